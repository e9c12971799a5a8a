import { tableBot } from '@playloft/engine/rules';
import { match } from './match';
import { puttOf } from './opponent';
import { ALL_ROUND } from './rivals';

export const bot = tableBot(match, (state, strength, rng) =>
  puttOf(state, strength, ALL_ROUND, rng),
);
