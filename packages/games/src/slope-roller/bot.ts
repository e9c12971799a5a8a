/** Keeps to the road's safe line. */
import { type Bot, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { changeOf, keyOf, notchOf } from '../kits/racing/wheel';
import { GRIP, SIDE_SPEED, slabUnder, TILT_SPEED } from './rules';
import type { Move, State } from './state';

const steeredBy =
  (hand: (turn: number) => number): Bot<State, Move> =>
  (state) => {
    const { orb, road, controls } = state;
    const slab = slabUnder(state);
    const lane = road.line.find(({ along }) => along > orb.along)?.side ?? 0;
    const coasting = orb.sideSpeed / (GRIP[slab?.surface ?? 'stone'] * TICKS_PER_SECOND);
    const wanted = 6 * (lane - orb.side - coasting) - (slab?.tilt ?? 0) * TILT_SPEED;
    return changeOf({ steer: hand(wanted / SIDE_SPEED) }, controls);
  };

export const bot = steeredBy(notchOf);
export const shortSighted = steeredBy(keyOf);
