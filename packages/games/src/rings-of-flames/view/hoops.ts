/** Hoops are painted in halves: the far one goes behind the phoenix and the near one in front. */
import { range } from '@playloft/engine/rules';
import {
  downward,
  fade,
  finish,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { mirrored } from '../../kits/arcade/view/toon';
import type { Hoop } from '../course';
import { FLAME, PALETTE } from './palette';

const FLATNESS = 0.24;
const WING = 'M0 0C6-16 20-22 36-20Q33-13 27-12Q31-8 29-4Q24-3 20-5Q21 1 17 4Q8 6 0 0z';
const METALS = {
  fire: { edge: '#7a2a10', shine: '#fff3b8', body: '#ffab1f', halo: PALETTE.ember },
  ice: { edge: '#1b4f94', shine: '#ffffff', body: '#6fd0f7', halo: PALETTE.ice },
  winged: { edge: '#0d5a55', shine: '#e3fff7', body: '#2fd6b0', halo: '#ffffff' },
};

type Shape = Pick<Hoop, 'kind' | 'reach'>;

/** Flames stand on a burning hoop, and icicles hang from a frozen one. */
function drawFringe(pen: Pen, { kind, reach }: Shape, near: boolean, timeMs: number): void {
  const start = near ? 0 : Math.PI;
  const count = Math.round(reach / 7);
  for (const index of range(count + 1)) {
    const around = start + (Math.PI * index) / count;
    const root = xy(Math.cos(around) * reach, Math.sin(around) * reach * FLATNESS - 2);
    if (kind === 'ice') {
      const scale = xy(1, 0.7 + 0.3 * ((index * 2) % 3));
      if (near) placed(pen, { ...root, scale }, () => shape(pen, 'M-4 2H4L0 22z', PALETTE.ice));
      continue;
    }
    const flicker = 0.85 + 0.22 * Math.sin(timeMs / 95 + 2.3 * index + start);
    placed(pen, { ...root, scale: xy(near ? 0.75 : 1, flicker * (near ? 0.6 : 1.15)) }, () => {
      shape(pen, FLAME, near ? PALETTE.ember : PALETTE.plume);
      placed(pen, { scale: 0.58 }, () => shape(pen, FLAME, PALETTE.flame));
    });
  }
}

function drawWings(pen: Pen, reach: number, timeMs: number): void {
  mirrored(pen, () =>
    placed(pen, { x: reach + 2, angle: 0.3 * Math.sin(timeMs / 170) }, () =>
      shape(pen, WING, { fill: '#ffffff', stroke: METALS.winged.edge, width: 1.6 }),
    ),
  );
  for (const arrow of range(3)) {
    const risen = (timeMs / 1400 + arrow / 3) % 1;
    placed(pen, { y: 62 - 90 * risen, opacity: 1.6 * Math.sin(Math.PI * risen) - 0.6 }, () => {
      shape(pen, 'M-14 7L0-6L14 7', { stroke: METALS.winged.edge, width: 8 });
      shape(pen, 'M-14 7L0-6L14 7', { stroke: '#ffffff', width: 5 });
    });
  }
}

export function drawHoopHalf(pen: Pen, hoop: Shape, near: boolean, timeMs: number): void {
  const { kind, reach } = hoop;
  const { edge, shine, body, halo } = METALS[kind];
  const start = near ? 0 : Math.PI;
  const depth = reach * FLATNESS;
  if (!near) glow(pen, ORIGIN, reach * 1.7, halo, 0.35);
  if (kind !== 'winged') drawFringe(pen, hoop, near, timeMs);
  else if (!near) drawWings(pen, reach, timeMs);
  if (kind === 'ice' && !near) {
    oval(pen, ORIGIN, reach, depth, fade('#dff8ff', 0.85));
    shape(pen, 'M-30 4L-18-6M-18 6L-4-6M18 4L28-4', { stroke: '#ffffff', width: 3 });
  }
  pen.beginPath();
  pen.ellipse(0, 0, reach, depth, 0, start, start + Math.PI);
  finish(pen, { stroke: edge, width: 10 });
  const stroke = near ? downward(pen, rect(0, 0, 1, depth + 4), [shine, body]) : body;
  finish(pen, { stroke, width: 7 });
}
