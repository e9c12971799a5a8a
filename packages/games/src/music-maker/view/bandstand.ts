/** The bandstand, and the whole song beneath it. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  divide,
  downward,
  line,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import { PLAYERS } from '../rules';
import { BAND } from './band';
import { drawSheet, sheetsOf } from './pages';

export const SCORE = rect(2, 52, 96, 46);

export const standOf = (player: number): Vec => xy(10 + 20 * player, 43);

export function drawBandstand(pen: Pen, isNight: boolean): void {
  const sky = rect(0, 0, 100, 44);
  box(pen, sky, 0, downward(pen, sky, isNight ? ['#1c1858', '#6a3aa0'] : ['#6fd0ff', '#d8f6ff']));
  if (isNight) sprinkle(sky, 26, (spot, roll) => disc(pen, spot, 0.2 + 0.3 * roll, '#ffffff'));
  drawHills(pen, rect(0, 27, 100, 17), isNight ? '#2c2a70' : '#9ae08a', 7, 2);
  for (const flag of range(12))
    placed(pen, { x: 8.6 * flag - 1, y: 2 * Math.abs(Math.sin((flag * Math.PI) / 5.5)) - 1 }, () =>
      shape(pen, 'M0 0H7L3.5 5z', at(BAND, flag % PLAYERS).color),
    );
  box(pen, rect(-1, 48, 102, 53), 0, '#8a2a5a');
  for (const pleat of divide(rect(0, 48, 100, 53), 20, 1, 0))
    box(pen, { ...pleat, width: 2 }, 0, '#a83a6a');
  box(pen, rect(-1, 41, 102, 8), 0, outlined('#d89050', 0.5));
  for (const lamp of range(10)) disc(pen, xy(5 + 10 * lamp, 47), 1.1, outlined('#fff3a8', 0.3));
  for (const sheet of sheetsOf(SCORE)) drawSheet(pen, sheet);
}

/** A spotlight falls on the chosen one. */
export function drawSpotlight(pen: Pen, x: number): void {
  polygon(pen, [xy(x - 3, 0), xy(x + 3, 0), xy(x + 11, 45), xy(x - 11, 45)], '#fff6b070');
}

export const SIGN_ART = {
  sun: (pen: Pen): void =>
    star(pen, ORIGIN, 23, lit(pen, '#ffc93c', 24, 1.5), { points: 10, waist: 0.7 }),
  pencil: (pen: Pen): void =>
    shape(
      pen,
      'M-19 19L-16 5L8-19L19-8L-5 16zM-16 5L-5 16M3-14L14-3',
      lit(pen, '#ffc93c', 30, 1.7),
    ),
  moon: (pen: Pen): void =>
    shape(pen, 'M4-20A20 20 0 1 0 19 8A16 16 0 0 1 4-20z', lit(pen, '#b8a8ff', 24, 1.5)),
};

export function drawMetronome(pen: Pen, tempo: number, swing: number): void {
  shape(pen, 'M-16 20L-6-20H6L16 20z', lit(pen, '#d89050', 24, 1.5));
  placed(pen, { y: 12, angle: 0.55 * swing }, () => {
    line(pen, [ORIGIN, xy(0, -32)], INK, 2);
    disc(pen, xy(0, -28 + 8 * tempo), 4.5, outlined('#ffe04f', 1.2));
  });
}
