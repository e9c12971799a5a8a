/** The snakes, eels and dragons, the ladders, and the climbers. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  darken,
  disc,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { BoardId } from '../boards';

export const CLIMBERS = ['#ff4560', '#2f8bff', '#ffc21f', '#b06bff'] as const;
const SCALES = ['#ff7a2b', '#a855f7', '#f43f7a', '#14b8a6', '#facc15', '#3b82f6', '#ef4444'];
const RAILS: Record<BoardId, string> = { jungle: '#c98443', reef: '#ff9fb0', sky: '#ffd23f' };
const SEGMENTS = 22;

/** The middle of a body from head to tail, which ripples with time. */
export function spineOf(head: Vec, tail: Vec, timeMs: number, girth: number): Vec[] {
  const across = vec.normalize(xy(tail.y - head.y, head.x - tail.x));
  const waves = vec.distance(head, tail) / (girth * 1.3);
  return range(SEGMENTS + 1).map((segment) => {
    const share = segment / SEGMENTS;
    const sway = Math.sin(share * waves + head.x - timeMs / 700) * Math.sin(Math.PI * share) ** 0.6;
    return vec.add(vec.mix(head, tail, share), vec.scale(across, girth * 0.95 * (sway || 0)));
  });
}

/** Face on, with a radius of about 13. */
export function drawHead(pen: Pen, board: BoardId, color: string, isHungry: boolean): void {
  if (board === 'sky') mirrored(pen, () => shape(pen, 'M4-9l7-11 1 14z', outlined('#fff3d6', 1)));
  if (board === 'reef')
    mirrored(pen, () => shape(pen, 'M11-2l9-6q2 8-1 14z', outlined(lighten(color, 0.45), 1)));
  oval(pen, ORIGIN, 13.5, 11.5, lit(pen, color, 16, 1.3));
  mirrored(pen, () => drawEye(pen, xy(5.6, -4.5), 4.2, xy(0, 0.5)));
  if (isHungry) {
    oval(pen, xy(0, 6), 7, 6, outlined('#a8203f', 1));
    return;
  }
  if (board === 'jungle') shape(pen, 'M0 7v7l-3 3M0 14l3 3', { stroke: '#e0203f', width: 1.8 });
  shape(pen, 'M-7 4q7 6 14 0', { stroke: INK, width: 1.4 });
}

export function drawSerpent(
  pen: Pen,
  board: BoardId,
  spine: Vec[],
  kind: number,
  girth: number,
  isHungry: boolean,
): void {
  const color = at(SCALES, kind % SCALES.length);
  const [thick, thin] = [spine.slice(0, 15), spine.slice(14)];
  if (board === 'sky')
    placed(pen, { ...at(spine, 6), scale: girth / 11 }, () =>
      mirrored(pen, () =>
        shape(
          pen,
          'M2 0q8-16 22-12q-5 4-3 10q-5-2-7 4q-5-3-10 3z',
          outlined(lighten(color, 0.5), 1),
        ),
      ),
    );
  for (const [paint, extra] of [
    [darken(color, 0.6), 2.4],
    [color, 0],
  ] as const) {
    line(pen, thick, paint, girth + extra);
    line(pen, thin.slice(0, 5), paint, girth * 0.75 + extra);
    line(pen, thin.slice(4), paint, girth * 0.45 + extra);
  }
  line(
    pen,
    spine.slice(0, 18),
    lighten(color, 0.65),
    girth * 0.42,
    board === 'reef' ? [girth * 0.6, girth] : [0.1, girth * 0.9],
  );
  placed(pen, { ...at(spine, 0), scale: (girth / 11) * (isHungry ? 1.3 : 1) }, () =>
    drawHead(pen, board, color, isHungry),
  );
}

export function drawLadder(pen: Pen, board: BoardId, foot: Vec, top: Vec, width: number): void {
  const length = vec.distance(foot, top);
  const rungs = range(Math.round(length / (width * 0.8))).map((rung) => (rung + 0.5) * width * 0.8);
  placed(pen, { ...foot, angle: vec.angleOf(vec.subtract(top, foot)) }, () => {
    for (const [color, thickness] of [
      [darken(RAILS[board], 0.6), 0.34],
      [RAILS[board], 0.2],
    ] as const) {
      for (const x of rungs)
        line(pen, [xy(x, -width / 2), xy(x, width / 2)], color, width * thickness * 0.85);
      for (const y of [-width / 2, width / 2])
        line(pen, [xy(0, y), xy(length, y)], color, width * thickness);
    }
  });
}

/** About 40 tall. Each wears a different badge. */
export function drawClimber(pen: Pen, side: number): void {
  const color = at(CLIMBERS, side);
  shadow(pen, xy(1, 17), 16, 6, 0.5);
  shape(pen, 'M-14 16q0-10 8-16h12q8 6 8 16q-14 5-28 0z', { stroke: '#ffffff', width: 5 });
  disc(pen, xy(0, -8), 14, '#ffffff');
  shape(pen, 'M-14 16q0-10 8-16h12q8 6 8 16q-14 5-28 0z', lit(pen, color, 24, 1.3));
  disc(pen, xy(0, -8), 11.5, lit(pen, color, 20, 1.3));
  mirrored(pen, () => drawEye(pen, xy(4.4, -10), 3.2, xy(0, -0.4)));
  shape(pen, 'M-3.5-3.5q3.5 3.5 7 0', { stroke: INK, width: 1.3 });
  star(pen, xy(0, 10), 5.5, '#ffffff', { points: side + 3, waist: 0.5 });
}

/** For the choice of board. */
export function drawResident(pen: Pen, value: string): void {
  const kind = ['jungle', 'reef', 'sky'].indexOf(value);
  drawSerpent(pen, value as BoardId, spineOf(xy(-8, -18), xy(22, 46), 0, 17), 3 * kind, 17, false);
}
