/** Translates the fields of an answer that its schema marks as `worded`. */
import type { CallPath } from '@playloft/contracts';
import { calls, WORDED } from '@playloft/contracts/schemas';
import * as z from 'zod';
import { AS_WRITTEN, type Words } from './words';

function mapFields(value: object, change: (field: unknown, name: string) => unknown): object {
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, change(field, name)]),
  );
}

function optionFor(union: z.ZodDiscriminatedUnion, value: object): z.core.$ZodType | undefined {
  const { discriminator, options } = union.def;
  const mark: unknown = Reflect.get(value, discriminator);
  return options.find(
    (option) =>
      option instanceof z.ZodObject && z.safeParse(option.shape[discriminator], mark).success,
  );
}

/** It copies what it changes, since answers share their parts with caches. */
function translated(schema: z.core.$ZodType | undefined, value: unknown, words: Words): unknown {
  if (!schema || !value) return value;
  const sense = WORDED.get(schema)?.sense;
  if (sense && typeof value === 'string') return words.say(value, sense);
  const { def } = schema._zod;
  if ('innerType' in def) return translated(def.innerType as z.core.$ZodType, value, words);
  if (typeof value !== 'object') return value;
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item) => translated(schema.element, item, words));
  if (schema instanceof z.ZodObject)
    return mapFields(value, (field, name) => translated(schema.shape[name], field, words));
  if (schema instanceof z.ZodRecord)
    return mapFields(value, (field) => translated(schema.valueType, field, words));
  if (schema instanceof z.ZodDiscriminatedUnion)
    return translated(optionFor(schema, value), value, words);
  return value;
}

export function translateAnswer<Body>(words: Words, path: CallPath, body: Body): Body {
  return words === AS_WRITTEN ? body : (translated(calls[path].response, body, words) as Body);
}
