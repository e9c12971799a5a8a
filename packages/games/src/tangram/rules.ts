/** Seven pieces are laid on a shadow. Any way that covers it wins. */
import { at, type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { scoreFor } from '../kits/puzzles/par';
import { FIGURES } from './figures';
import {
  type Cue,
  isSnug,
  isWrapped,
  laidBesides,
  type Options,
  type Piece,
  REACH,
  type State,
} from './state';
import { snapped, tansOf } from './tans';
import { isGlued, isStiff, twistFor } from './twists';

const piece = moves.int(0, 6);
const reach = moves.int(-REACH, REACH);
const move = moves.union([
  moves.fields({ piece, x: reach, y: reach }),
  moves.fields({ piece, do: moves.oneOf(['left', 'right', 'flip', 'lift']) }),
]);
export type Move = MoveOf<typeof move>;

/** Until this level, the pieces come turned the right way. */
const TURNED_FROM = 3;
const PAR = 10;
/** The last level draws a figure from this one on. */
const SURPRISES_FROM = 10;

function handle(one: Piece, deed: 'left' | 'right' | 'flip' | 'lift'): boolean {
  if ((deed === 'lift' && !one.isLaid) || (deed === 'flip' && one.kind !== 'slant')) return false;
  if (deed === 'lift') one.isLaid = false;
  else if (deed === 'flip') one.isFlipped = !one.isFlipped;
  else one.turn = (one.turn + (deed === 'right' ? 1 : 7)) % 8;
  return true;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const figure = level > FIGURES.length ? rng.int(SURPRISES_FROM, FIGURES.length - 1) : level - 1;
    const shadow = tansOf(at(FIGURES, figure)[1]);
    const twist = twistFor(level, shadow);
    const pieces = rng.shuffled(shadow).map((tan) =>
      isGlued(twist, tan.kind)
        ? { ...tan, isLaid: true }
        : {
            ...tan,
            ...(level >= TURNED_FROM &&
              !isStiff(twist, tan.kind) && { turn: rng.int(0, 7), isFlipped: false }),
            x: 0,
            y: 0,
            isLaid: false,
          },
    );
    return {
      ...options,
      level,
      figure,
      shadow,
      pieces,
      ...(twist && { twist }),
      last: null,
      moves: 0,
      par: PAR,
      isSolved: false,
    };
  },
  play(state, played, { cue }) {
    const one = at(state.pieces, played.piece);
    if (isGlued(state.twist, one.kind) || isWrapped(state, one)) return false;
    if ('do' in played) {
      if (played.do !== 'lift' && isStiff(state.twist, one.kind)) return false;
      if (!handle(one, played.do)) return false;
    } else {
      Object.assign(one, { x: played.x, y: played.y, isLaid: true });
      if (state.last !== played.piece) state.moves += 1;
      state.last = played.piece;
    }
    if (one.isLaid) Object.assign(one, snapped(one, state.shadow, laidBesides(state, one)));
    cue(
      'do' in played
        ? { kind: 'turned' }
        : { kind: 'laid', piece: played.piece, fits: isSnug(state, one) },
    );
    state.isSolved =
      state.pieces.every(({ isLaid }) => isLaid) &&
      state.pieces.every((each) => isSnug(state, each));
    if (state.isSolved) cue({ kind: 'solved', slips: Math.max(0, state.moves - state.par) });
    return true;
  },
  undoable: () => true,
  status: (state) =>
    state.isSolved ? { phase: 'won', score: scoreFor(state) } : { phase: 'waiting', score: 0 },
};
