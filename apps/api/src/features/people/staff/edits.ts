/** Comparing two states of one thing: to catch an edit that would undo another, and for the log. */
import { isDeepStrictEqual } from 'node:util';
import { type AuditEntry, MESSAGES } from '@playloft/contracts';
import { refusal } from '../../../platform/failure';
import { plainText } from '../../../platform/text';

const MAX_LOGGED_CHARACTERS = 300;
const CONTEXT_CHARACTERS = 40;

export function fieldsThatDiffer(one: object, other: object): string[] {
  return Object.keys(one).filter(
    (field) => !isDeepStrictEqual(Reflect.get(one, field), Reflect.get(other, field)),
  );
}

export function checkUnchanged(was: object, now: object): void {
  if (fieldsThatDiffer(was, now).length > 0) throw refusal(MESSAGES.editedMeanwhile);
}

function asText(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(asText).join('; ');
  if (typeof value === 'object') return Object.values(value).map(asText).filter(Boolean).join(' ');
  return typeof value === 'string' ? value.trim() : JSON.stringify(value);
}

/** Of two long texts, the part from where they begin to differ. */
function excerpts(from: string, to: string): { from: string; to: string } {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared += 1;
  const isLong = Math.max(from.length, to.length) > MAX_LOGGED_CHARACTERS;
  const start = isLong ? Math.max(0, shared - CONTEXT_CHARACTERS) : 0;
  const excerpt = (text: string): string =>
    (start > 0 ? '…' : '') +
    plainText(text.slice(start), MAX_LOGGED_CHARACTERS) +
    (text.length > start + MAX_LOGGED_CHARACTERS ? '…' : '');
  return { from: excerpt(from), to: excerpt(to) };
}

export function changesBetween(before: object, after: object): AuditEntry['changes'] {
  return fieldsThatDiffer(before, after)
    .map((field) => ({
      field,
      ...excerpts(asText(Reflect.get(before, field)), asText(Reflect.get(after, field))),
    }))
    .filter(({ from, to }) => from !== to);
}
