import { range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  fade,
  line,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  type Rect,
  rectAround,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { isWrapped, type Piece, type State } from '../state';
import { cornersOf, type Tan } from '../tans';
import { isGlued, isStiff, type TwistKind } from '../twists';

const SHADE = '#43264f';
const GOLD = '#ffc21f';
/** The side of the sketch, for each twist that has one. */
const SKETCH_SIDES: Partial<Record<TwistKind, number>> = { corners: 60, sketch: 88, mirror: 88 };

function fillIn(pen: Pen, shadow: readonly Tan[], color: string, width = 4): void {
  for (const tan of shadow) polygon(pen, cornersOf(tan), { fill: color, stroke: color, width });
}

/** As much of the shadow as the twist shows. `strength` falls to nought while a piece is carried. */
export function drawShadow(pen: Pen, { shadow, twist }: State, strength: number): void {
  const kind = twist?.kind;
  if (kind === 'sketch' || kind === 'mirror') return;
  if (kind === 'corners') {
    for (const corner of shadow.flatMap(cornersOf)) disc(pen, corner, 11, SHADE);
  } else if (kind === 'outline') {
    fillIn(pen, shadow, SHADE, 16);
    fillIn(pen, shadow, '#ffe9b8');
  } else fillIn(pen, shadow, kind === 'flicker' ? fade(SHADE, strength) : SHADE);
  if (kind === 'mist')
    for (const middle of twist?.marks ?? []) {
      const puffs = range(7).map((puff) =>
        vec.add(middle, vec.fromAngle((puff * TAU) / 6, puff < 6 ? 68 : 0)),
      );
      for (const puff of puffs) disc(pen, vec.add(puff, xy(3, 7)), 52, '#b8a8d8');
      for (const puff of puffs) disc(pen, puff, 50, '#f8f4ff');
    }
}

/** The star and the wire lie over the pieces. */
export function drawMarks(pen: Pen, { twist }: State): void {
  if (twist?.kind === 'star')
    for (const mark of twist.marks) star(pen, mark, 30, outlined(GOLD, 4));
  if (twist?.kind !== 'wire') return;
  line(pen, twist.marks, '#6a4208', 13);
  line(pen, twist.marks, GOLD, 8);
  for (const end of twist.marks) disc(pen, end, 11, outlined(GOLD, 3));
}

export function drawSketch(pen: Pen, { shadow, twist }: State, board: Rect): void {
  const side = twist && SKETCH_SIDES[twist.kind];
  if (!twist || !side) return;
  const isMirror = twist.kind === 'mirror';
  const reach = Math.max(
    ...shadow.flatMap(cornersOf).flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]),
  );
  const scale = (0.42 * side) / reach;
  placed(pen, vec.add(board, xy(side / 2 + 2, side / 2 + 2)), () => {
    box(pen, rectAround(ORIGIN, side), isMirror ? 24 : 5, {
      fill: isMirror ? '#cfeeff' : '#fffaf0',
      stroke: '#a8681a',
      width: 4,
    });
    placed(pen, { scale: xy(scale, isMirror ? -scale : scale) }, () =>
      fillIn(pen, shadow, SHADE, 8),
    );
  });
}

/** The seal, rivet or bow on a piece that lies at the origin, if it has one. */
export function drawFastening(pen: Pen, state: State, piece: Piece): void {
  if (isGlued(state.twist, piece.kind)) {
    star(pen, ORIGIN, 28, lit(pen, '#c8202f', 28, 3), { points: 10, waist: 0.82 });
    disc(pen, ORIGIN, 13, { stroke: '#ffb0a0', width: 4 });
  } else if (isStiff(state.twist, piece.kind)) {
    disc(pen, ORIGIN, 25, lit(pen, '#c0c8e0', 25, 4));
    shape(pen, 'M-12-12L12 12M12-12L-12 12', { stroke: '#38405f', width: 6 });
  } else if (isWrapped(state, piece)) {
    polygon(pen, cornersOf({ ...piece, ...ORIGIN }), outlined('#d8b080', 5));
    mirrored(pen, () => shape(pen, 'M0 0Q50-50 52-8T0 0L30 46', outlined('#e8303f', 5)));
    disc(pen, ORIGIN, 12, outlined('#e8303f', 4));
  }
}
