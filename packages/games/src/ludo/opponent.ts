import type { Opponent } from '@playloft/engine/rules';
import type { Act, Played } from './match';
import { chooseToken } from './tactics';

export const opponent: Opponent<Played, Act> = ({ step, tokens, seat, roll }, strength, rng) =>
  step.kind === 'to-roll'
    ? { roll: true }
    : { token: chooseToken(tokens, seat, roll, strength, rng) };
