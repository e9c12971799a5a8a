/** A cup, and where the balls lie in it. The origin is the middle of its brim. */
import { range, type Vec } from '@playloft/engine/rules';
import {
  fade,
  lighten,
  linear,
  oval,
  type Pen,
  placed,
  polygon,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK } from '../../kits/arcade/view/toon';
import { BALL_RADIUS } from '../balls';
import { ROOM } from '../glass';
import type { Colour } from '../plan';
import { drawEmblem, tintOf } from './pieces';

export type Mood = 'hopeful' | 'glad' | 'wrecked';

export const CUP = { brim: 57, base: 47, height: ROOM.floor - ROOM.brim };
/** So many fit at their true size. A cup that is to hold more shows them smaller. */
const CAPACITY = 60;
const MOUTHS = {
  hopeful: 'M-5 31Q0 38 5 31z',
  glad: 'M-9 29Q0 47 9 29z',
  wrecked: 'M-8 38Q0 27 8 38z',
};

export const cupColor = (colour: Colour): string =>
  colour === 'bright' ? '#2fd0c0' : tintOf(colour, 0);
export const packingOf = (goal: number): number => Math.min(1, Math.sqrt(CAPACITY / goal));

/** Row by row from the bottom, and each row from the middle out. */
export function placesInCup(count: number, packing: number): Vec[] {
  const radius = BALL_RADIUS * packing;
  const places: Vec[] = [];
  for (let row = 0; places.length < count; row += 1) {
    const rise = radius * (1 + 1.76 * row) + 2;
    const room = CUP.base + ((CUP.brim - CUP.base) * rise) / CUP.height - radius - 1;
    const pitch = (2 * (CUP.base - radius - 1)) / Math.floor((CUP.base - radius - 1) / radius);
    for (const step of range(12)) {
      const x = pitch * (step + (row % 2) / 2);
      const y = CUP.height - rise + ((step * 7 + row * 3) % 4) * 0.4;
      if (x <= room) places.push(xy(x, y));
      if (x <= room && x > 0) places.push(xy(-x, y));
    }
  }
  return places;
}

export function drawCup(pen: Pen, colour: Colour, mood: Mood): void {
  const { brim, base, height } = CUP;
  const color = cupColor(colour);
  const outline = [xy(-brim, 0), xy(-base, height), xy(base, height), xy(brim, 0)];
  polygon(
    pen,
    outline,
    linear(pen, xy(-brim, 0), xy(brim, 0), ['#ffffff58', '#ffffff00', fade(color, 0.2)]),
  );
  drawLimb(pen, outline, color, 5);
  drawLimb(pen, [xy(-brim - 2, 0), xy(brim + 2, 0)], lighten(color, 0.3), 6.5);
  oval(pen, xy(0, 26), 30, 19, fade(lighten(color, 0.75), 0.85));
  for (const x of [-12, 12]) {
    drawEye(pen, xy(x, 21), 6.5, xy(0, mood === 'hopeful' ? -1 : 0));
    oval(pen, xy(x * 1.75, 31), 4, 2.5, '#ff7a9c90');
  }
  shape(pen, MOUTHS[mood], { fill: '#e0456f', stroke: INK, width: 1.6 });
  if (colour === 'bright') return;
  placed(pen, xy(-brim + 2, 1), () => {
    oval(pen, xy(0, 0), 12, 12, { fill: color, stroke: INK, width: 1.5 });
    drawEmblem(pen, colour, 0.8);
  });
}
