/** Turns what a stranger sent into a checked request, or into a 400 that names the cause. */
import * as z from 'zod';
import { Failure } from '../failure';

const MAX_DEPTH = 12;

/** Postgres stores neither NUL nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

export function isStorable(text: string): boolean {
  return !UNSTORABLE.test(text);
}

export function checkStorable(value: unknown, depth = 0): void {
  if (typeof value === 'string' && !isStorable(value)) {
    throw new Failure(400, 'Text must not contain a NUL or a broken Unicode character');
  }
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw new Failure(400, `JSON must not nest deeper than ${MAX_DEPTH}`);
  if (Array.isArray(value)) {
    for (const item of value) checkStorable(item, depth + 1);
    return;
  }
  for (const key in value) {
    checkStorable(key);
    checkStorable(Object(value)[key], depth + 1);
  }
}

/** Where a rule has no message of its own, zod's is given with the field's name in front. */
const nameTheField: z.core.$ZodErrorMap = (issue) => {
  const field = issue.path?.join('.') || 'The request body';
  if (issue.input === undefined) return `${field} is required`;
  const standard = z.config().localeError?.(issue);
  return `${field}: ${typeof standard === 'string' ? standard : standard?.message}`;
};

export function checkRequest<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  checkStorable(input);
  const checked = schema.safeParse(input, { error: nameTheField });
  if (checked.success) return checked.data;
  throw new Failure(400, checked.error.issues[0]?.message ?? 'The request is not valid');
}

/** A query string holds only text. This reads it as numbers and booleans where the schema has them. */
export function queryReader(schema: z.ZodObject): (query: object) => object {
  const { properties = {} } = z.toJSONSchema(schema, { io: 'input' });
  const read = (name: string, text: unknown): unknown => {
    const field = properties[name];
    const type = typeof field === 'object' ? field.type : undefined;
    if (type === 'integer' && /^-?\d+$/.test(String(text))) return Number(text);
    if (type === 'boolean' && (text === 'true' || text === 'false')) return text === 'true';
    return text;
  };
  return (query) =>
    Object.fromEntries(Object.entries(query).map(([name, text]) => [name, read(name, text)]));
}
