/** Routes over the squares that the hero has seen. */
import { besides, pathTo, STEPS, type Way, WAYS } from './map';
import { BOSSES, type State } from './state';

export function wayTo({ hero }: State, square: number | undefined): Way | undefined {
  return WAYS.find((way) => hero + STEPS[way] === square);
}

/** It never crosses the stairs by accident. */
export function routeTo(state: State, isWanted: (square: number) => boolean): number[] | undefined {
  const { hero, open, known, stairs } = state;
  return pathTo(
    hero,
    isWanted,
    (square) =>
      known[square] === 1 && open[square] === 1 && (square !== stairs || isWanted(square)),
  );
}

/** To the nearest treasure or unseen corner, and when there is none, to the stairs or the boss. */
export function exploringRoute(state: State): number[] | undefined {
  const { items, known, stairs } = state;
  const isNew = (square: number): boolean =>
    square !== stairs &&
    (items.some((lying) => lying.square === square) ||
      besides(square).some((next) => !known[next]));
  const boss = state.monsters.find(({ species }) => species === (BOSSES[state.depth] ?? 'dragon'));
  return routeTo(state, isNew) ?? routeTo(state, (square) => square === (stairs ?? boss?.square));
}
