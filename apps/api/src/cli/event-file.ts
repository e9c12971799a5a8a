/** Reads an event's YAML or JSON file. Each fault is named with its field and line. */
import { readFile } from 'node:fs/promises';
import type { EventPlan } from '@playloft/contracts';
import { type Document, isNode, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { eventPlan } from '../features/play/events/plan';
import { checkStorable } from '../platform/http/input';

function decode(file: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file} is not UTF-8 text. Save it as UTF-8, and try again.`);
  }
}

/** Where the field begins, or else the nearest thing that holds it. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

function explain(issue: z.core.$ZodIssue): { path: PropertyKey[]; words: string } {
  const { path } = issue;
  const noSeparators = 'must be a whole number with no commas or spaces, such as 1000';
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    // Between braces, the comma of 1,000 ends the number and makes 000 a field.
    if (/^\d+$/.test(key)) return { path: [...path, 'coins'], words: noSeparators };
    return { path: [...path, key], words: 'is not a field of an event' };
  }
  if (issue.code !== 'invalid_type') return { path, words: issue.message };
  if (issue.input === undefined) return { path, words: 'is required' };
  return { path, words: ['number', 'int'].includes(issue.expected) ? noSeparators : issue.message };
}

export async function readEventFile(file: string): Promise<EventPlan> {
  const lineCounter = new LineCounter();
  const document = parseDocument(decode(file, await readFile(file)), { lineCounter });
  const [syntaxError] = document.errors;
  if (syntaxError) throw new Error(`${file}: ${syntaxError.message}`);
  const fields: unknown = document.toJS();
  checkStorable(fields);

  const checked = eventPlan.safeParse(fields, { reportInput: true });
  if (checked.success) return checked.data;
  const faults = checked.error.issues.map(explain).map(({ path, words }) => {
    const { line } = lineCounter.linePos(offsetOf(document, path));
    return `${path.join('.') || 'The file'}: ${words} (${file}, line ${line})`;
  });
  throw new Error([...new Set(faults)].join('\n'));
}
