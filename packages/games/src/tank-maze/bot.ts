/** Gets out of the way of shells, and otherwise drives until it has a line on a foe. */
import { at, type Bot, minBy, range, sum, vec, type Vec } from '@playloft/engine/rules';
import { along, headingOf } from '../kits/arcade/compass';
import { lineOn } from './foes';
import { BLAST_RADIUS } from './harm';
import { fitted, stepTowards } from './maze';
import type { Move } from './rules';
import { advance, HIT_RADIUS } from './shells';
import type { Perk, State, Tank } from './state';

const FORESIGHT_TICKS = 36;
const PARTS: readonly Perk[] = [
  'bark',
  'heart',
  'rapid',
  'heavy',
  'thorn',
  'seek',
  'burst',
  'fan',
  'speed',
  'bounce',
];

function dangerOf(state: State, hero: Tank, heading: number): number {
  const threats = state.shells
    .filter((shell) => shell.side !== hero.side && vec.distance(shell, hero) < 4.5)
    .map((shell) => ({ ...shell }));
  const bombs = state.bombs.filter(({ side }) => side !== hero.side);
  let [place, danger]: [Vec, number] = [hero, 0];
  for (const tick of threats.length + bombs.length > 0 ? range(FORESIGHT_TICKS) : []) {
    if (heading >= 0) place = fitted(state.tiles, along(place, heading, hero.pace));
    for (const shell of threats)
      if (!advance(state.tiles, shell) && vec.distance(shell, place) < HIT_RADIUS + 0.12)
        danger += FORESIGHT_TICKS - tick;
  }
  const depths = bombs.map((bomb) => Math.max(0, BLAST_RADIUS + 0.15 - vec.distance(bomb, place)));
  return danger + 100 * sum(depths);
}

function wishOf(state: State, hero: Tank, liking: readonly Perk[]): Omit<Move, 'seat'> {
  const targets =
    state.step === 'choice'
      ? []
      : state.tanks.filter(({ side, hearts }) => side !== hero.side && hearts > 0);
  const foe = minBy(targets, (tank) => vec.distance(tank, hero) - (tank.kind === 'nurse' ? 6 : 0));
  if (dangerOf(state, hero, -1) > 0)
    return {
      heading:
        minBy(
          range(8).map((eighth) => 15 * eighth),
          (way) => dangerOf(state, hero, way),
        ) ?? -1,
      isAiming: false,
    };
  const line = foe && lineOn(state, hero, foe, [hero.heading, headingOf(vec.subtract(foe, hero))]);
  if (line !== undefined)
    return {
      heading: line,
      isAiming: !hero.isAiming || hero.heading !== line || hero.reloadTicks > 0,
    };
  const goal = foe ?? minBy(state.offers, ({ perk }) => [...liking, ...PARTS].indexOf(perk));
  const heading = goal ? headingOf(vec.subtract(stepTowards(state.tiles, hero, goal), hero)) : -1;
  return { heading: dangerOf(state, hero, heading) > 0 ? -1 : heading, isAiming: false };
}

/** It fits the parts that it likes before any others. */
export function createBot(liking: readonly Perk[]): Bot<State, Move> {
  return (state) =>
    state.ticks % 6 === 0 ? { seat: 0, ...wishOf(state, at(state.tanks, 0), liking) } : undefined;
}

export const bot = createBot([]);
