/** Makes up well-formed moves from a game's own schema. Most of them are illegal. */
import * as z from 'zod/mini';
import { type Bot, clone, range, type Rng, type Rules } from '../rules';

type Schema = z.core.JSONSchema.JSONSchema;

const TRIES_FOR_A_LEGAL_MOVE = 400;
/** How often a random player touches the controls of a running game, for each tick. */
const FIDGET = 0.1;

function sample(schema: Schema, rng: Rng): unknown {
  const { type, minimum, maximum, maxItems, properties = {} } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return sample(rng.pick(choices), rng);
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return rng.pick(schema.enum);
  if (type === 'boolean') return rng.chance(0.5);
  if (type === 'integer' && minimum !== undefined && maximum !== undefined) {
    return rng.int(minimum, maximum);
  }
  if (type === 'array' && maxItems !== undefined) {
    return range(rng.int(0, maxItems)).map(() => sample(schema.items as Schema, rng));
  }
  if (type === 'object') {
    const fields = Object.entries(properties);
    return Object.fromEntries(fields.map(([name, field]) => [name, sample(field as Schema, rng)]));
  }
  throw new Error(
    `Moves may hold only bounded integers, enums and booleans: ${JSON.stringify(schema)}`,
  );
}

export function moveSampler(rules: Rules): (rng: Rng) => unknown {
  const schema = z.toJSONSchema(rules.move) as Schema;
  return (rng) => sample(schema, rng);
}

/** The range of each named integer in a game's moves. */
export function boundsOf(rules: Rules): Map<string, { least: number; most: number }> {
  const bounds = new Map<string, { least: number; most: number }>();
  function visit(schema: Schema, name: string): void {
    const { anyOf = [], oneOf = [], properties = {}, minimum: least, maximum: most } = schema;
    if (least !== undefined && most !== undefined) bounds.set(name, { least, most });
    for (const choice of [...anyOf, ...oneOf]) visit(choice, name);
    for (const [field, inner] of Object.entries(properties)) visit(inner as Schema, field);
  }
  visit(z.toJSONSchema(rules.move) as Schema, '');
  return bounds;
}

export function randomBot(rules: Rules): Bot {
  const sampleMove = moveSampler(rules);
  return (state, rng) => {
    if (rules.status(state).phase === 'running') {
      return rng.chance(FIDGET) ? sampleMove(rng) : undefined;
    }
    // An illegal move changes nothing, so one copy serves for every try.
    const scratch = clone(state);
    for (let tries = 0; tries < TRIES_FOR_A_LEGAL_MOVE; tries += 1) {
      const move = sampleMove(rng);
      if (rules.play(scratch, move, { rng, cue() {} })) return move;
    }
    return undefined;
  };
}
