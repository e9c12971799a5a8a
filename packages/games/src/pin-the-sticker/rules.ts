/**
 * Pin the Sticker: put each sticker on its shadow, then decorate the picture freely. It cannot be
 * lost, and ends when the player says so.
 */
import { type MoveOf, moves, range, type Rules, type Vec } from '@playloft/engine/rules';
import { placesOf, TRAY_SIZE } from './scenes';

export const MOST_DECORATIONS = 40;
const POINTS = { pinned: 100, decoration: 10 };

export interface Decoration extends Vec {
  /** The cell of the tray that it came from. */
  cell: number;
}

export interface State {
  level: number;
  /** For each cell of the tray, the place that its sticker belongs in. */
  tray: number[];
  /** The places that have been filled, in order. */
  pinned: number[];
  decorations: Decoration[];
  finished: boolean;
}

export type Cue =
  | { kind: 'pinned'; place: number }
  | { kind: 'stuck'; at: Vec; count: number }
  | { kind: 'peeled' };

const cell = moves.int(0, TRAY_SIZE - 1);
const index = moves.int(0, MOST_DECORATIONS - 1);
const spot = { x: moves.int(0, 100), y: moves.int(0, 100) };
const move = moves.union([
  moves.fields({ kind: moves.literal('pin'), cell, place: cell }),
  moves.fields({ kind: moves.literal('stick'), cell, ...spot }),
  moves.fields({ kind: moves.literal('shift'), index, ...spot }),
  moves.fields({ kind: moves.literal('peel'), index }),
  moves.fields({ kind: moves.literal('finish') }),
]);
export type Move = MoveOf<typeof move>;

export function isDecorating({ tray, pinned }: State): boolean {
  return pinned.length === tray.length;
}

/** The move that pins the first sticker left in the tray. */
export function nextPin({ tray, pinned }: State): Extract<Move, { kind: 'pin' }> | undefined {
  const place = tray.find((one) => !pinned.includes(one));
  return place === undefined ? undefined : { kind: 'pin', cell: tray.indexOf(place), place };
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const tray = rng.shuffled(range(placesOf({ level }).length));
    return { level, tray, pinned: [], decorations: [], finished: false };
  },

  play(state, played, { cue }) {
    const { decorations } = state;
    if ((played.kind === 'pin') === isDecorating(state)) return false;
    switch (played.kind) {
      case 'pin':
        if (state.tray[played.cell] !== played.place || state.pinned.includes(played.place))
          return false;
        state.pinned.push(played.place);
        cue({ kind: 'pinned', place: played.place });
        return true;
      case 'stick':
        if (decorations.length === MOST_DECORATIONS) return false;
        decorations.push({ cell: played.cell, x: played.x, y: played.y });
        cue({ kind: 'stuck', at: played, count: decorations.length });
        return true;
      case 'shift': {
        // A sticker that is moved goes on top of the others.
        const [lifted] = decorations.splice(played.index, 1);
        if (!lifted) return false;
        decorations.push({ ...lifted, x: played.x, y: played.y });
        cue({ kind: 'stuck', at: played, count: decorations.length });
        return true;
      }
      case 'peel':
        if (decorations.splice(played.index, 1).length === 0) return false;
        cue({ kind: 'peeled' });
        return true;
      case 'finish':
        state.finished = true;
        return true;
    }
  },

  status: ({ finished, pinned, decorations }) => ({
    phase: finished ? 'won' : 'waiting',
    score: POINTS.pinned * pinned.length + POINTS.decoration * decorations.length,
  }),
};
