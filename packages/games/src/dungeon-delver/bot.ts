/** Explores everything, steps out of marked squares, and spends an item only when pressed. */
import { minBy, sum } from '@playloft/engine/rules';
import { monsterToward } from './blows';
import { besides, stepsBetween, WAYS } from './map';
import type { Move } from './rules';
import {
  attackOf,
  type Monster,
  monsterAt,
  monstersInSight,
  mostHealthOf,
  type State,
} from './state';
import { exploringRoute, routeTo, wayTo } from './travel';

function fight(state: State, foes: Monster[]): Move['act'] | undefined {
  const { hero, open, health, pack } = state;
  const marked = foes.flatMap(({ aim }) => aim);
  const refuge = besides(hero).find(
    (square) => open[square] && !marked.includes(square) && !monsterAt(state, square),
  );
  if (marked.includes(hero) && refuge !== undefined) return wayTo(state, refuge);
  if (pack.potion > 0 && health <= mostHealthOf(state) * 0.4) return 'potion';
  const lively = foes.filter(({ frozenTurns }) => frozenTurns === 0);
  const pressed = sum(lively.map((foe) => foe.health)) > 5 * attackOf(state);
  const adjacent = minBy(
    foes.filter(({ square }) => stepsBetween(square, hero) === 1),
    (foe) => foe.health,
  );
  if (pressed && pack.fire > 0) return 'fire';
  if (pressed && pack.frost > 0 && adjacent) return 'frost';
  const shot = WAYS.find((way) => monsterToward(state, way));
  if (shot && !adjacent) return shot;
  if (adjacent) return wayTo(state, adjacent.square);
  const comesByItself = ({ square, species }: Monster): boolean =>
    stepsBetween(square, hero) === 2 &&
    species !== 'archer' &&
    species !== 'dragon' &&
    species !== 'lich';
  if (lively.some(comesByItself) && state.turns % 4 !== 0) return 'wait';
  return wayTo(state, routeTo(state, (square) => foes.some((foe) => foe.square === square))?.[0]);
}

export function bot(state: State): Move {
  const foes = monstersInSight(state);
  return {
    act:
      (foes.length > 0 ? fight(state, foes) : undefined) ??
      wayTo(state, exploringRoute(state)?.[0]) ??
      'wait',
  };
}
