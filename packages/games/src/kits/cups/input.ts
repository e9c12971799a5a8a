/** A stick and two buttons, as a move that is played whenever they change. */
import { clamp, type MoveOf, moves, vec, type Vec } from '@playloft/engine/rules';

export const FULL_LEAN = 3;

export const inputMove = moves.fields({
  seat: moves.int(0, 1),
  leanX: moves.int(-FULL_LEAN, FULL_LEAN),
  leanY: moves.int(-FULL_LEAN, FULL_LEAN),
  main: moves.flag(),
  other: moves.flag(),
});
export type InputMove = MoveOf<typeof inputMove>;
export type Input = Omit<InputMove, 'seat'>;

export function noInput(): Input {
  return { leanX: 0, leanY: 0, main: false, other: false };
}

export function inputOf(lean: Vec, main = false, other = false): Input {
  const stepped = (share: number): number => Math.round(FULL_LEAN * clamp(share, -1, 1)) || 0;
  return { leanX: stepped(lean.x), leanY: stepped(lean.y), main, other };
}

/** At most 1 long. */
export function leanOf({ leanX, leanY }: Input): Vec {
  const lean = { x: leanX / FULL_LEAN, y: leanY / FULL_LEAN };
  return vec.length(lean) > 1 ? vec.normalize(lean) : lean;
}

/** The move that takes a seat from the input that it holds to the one that it wants, if they differ. */
export function changeOf(seat: number, held: Input, wanted: Input): InputMove | undefined {
  const isSame =
    held.leanX === wanted.leanX &&
    held.leanY === wanted.leanY &&
    held.main === wanted.main &&
    held.other === wanted.other;
  return isSame ? undefined : { seat, ...wanted };
}

/** A lean that eases off over the last `slowing` of the way. */
export function leanTowards(from: Vec, to: Vec, slowing: number): Vec {
  const way = vec.subtract(to, from);
  return vec.scale(way, 1 / Math.max(slowing, vec.length(way)));
}
