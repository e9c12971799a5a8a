/** Requests made from a call's own schema: mostly well formed, so that they reach its handler. */
import fc, { type Arbitrary } from 'fast-check';
import * as z from 'zod';

type Schema = z.core.JSONSchema._JSONSchema;

/** Values that exist on the site, by the name of their field. */
export type KnownValues = Record<string, unknown[]>;

const AWKWARD_TEXT = [
  '',
  ' ',
  '%',
  '\\',
  "'; --",
  '<b>',
  '__proto__',
  'a\0',
  '\ud800',
  '😀'.repeat(50),
  '0',
];
const AWKWARD_NUMBERS = [-1, 0, 1, 2, 1.5, 2 ** 31 - 1, 2 ** 31, 2 ** 53];
const TIMES = [
  '2000-01-01T00:00:00Z',
  '2030-03-06T13:00:00+14:00',
  '2031-01-01T00:00:00Z',
  '2999-12-31T23:59:59Z',
];

/** The one address is on loopback, so that no call can be led to fetch from another host. */
const FORMATS: Record<string, Arbitrary<string>> = {
  uuid: fc.uuid({ version: 4 }),
  uri: fc.constant('https://localhost:1/game'),
  'date-time': fc.constantFrom(...TIMES),
};

const wild = fc.oneof(
  fc.constantFrom<unknown>(...AWKWARD_TEXT, ...AWKWARD_NUMBERS),
  fc.jsonValue({ maxDepth: 2 }),
);

function fitting(schema: Schema | undefined, known: KnownValues): Arbitrary<unknown> {
  if (typeof schema !== 'object') return wild;
  const { type, anyOf, items, prefixItems, properties, additionalProperties, format = '' } = schema;
  const inner = (part: Schema | undefined): Arbitrary<unknown> => fitting(part, known);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (anyOf) return fc.oneof(...anyOf.map(inner));
  if (prefixItems) return fc.tuple(...prefixItems.map(inner));
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => {
      const usual = known[name] ? fc.constantFrom(...known[name]) : inner(field);
      return [
        name,
        fc.oneof({ arbitrary: usual, weight: 16 }, { arbitrary: inner(field), weight: 3 }, wild),
      ];
    });
    return fc.record<Record<string, unknown>, string>(Object.fromEntries(fields), {
      requiredKeys: schema.required ?? [],
    });
  }

  const { minimum = 0, maximum = 100, maxLength = 200 } = schema;
  switch (type) {
    case 'string':
      return (
        FORMATS[format] ??
        fc.oneof(
          fc.lorem({ maxCount: 2 }),
          fc.string({ unit: 'binary' }),
          fc.constant('x'.repeat(maxLength)),
        )
      );
    case 'integer':
      return fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constantFrom(minimum, maximum));
    case 'boolean':
      return fc.boolean();
    case 'null':
      return fc.constant(null);
    case 'array':
      return fc.array(inner([items].flat()[0]), { maxLength: 3 });
    case 'object':
      return fc.dictionary(fc.string(), inner(additionalProperties), { maxKeys: 2 });
    default:
      return wild;
  }
}

export function requestsFor(request: z.ZodObject, known: KnownValues): Arbitrary<unknown> {
  return fitting(z.toJSONSchema(request, { io: 'input' }), known);
}

/** How many cases a fuzz tries, and from which seed. `npm run fuzz` raises the first. */
export function fuzzing(timesUsual = 1): { seed: number; numRuns: number } {
  const { FUZZ_SEED = 1, FUZZ_RUNS = process.env.LONG_TESTS ? 20 : 8 } = process.env;
  return { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS) * timesUsual };
}
