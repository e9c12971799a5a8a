/** The bandstand, and the grid of notes beneath it. */
import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  divide,
  downward,
  fade,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { BAR, PITCHES, PLAYERS, type Work } from '../rules';
import { BAND } from './band';

export const GRID = rect(0, 37, 100, 63);

export const standOf = (player: number): Vec => xy(11 + 19.5 * player, 33);

export function noteSpot(step: number, note: number): Vec {
  return xy(
    ((step % BAR) + 0.5) * (GRID.width / BAR),
    GRID.y + (PITCHES - note + 0.5) * (GRID.height / PITCHES),
  );
}

export function drawBandstand(pen: Pen, isNight: boolean): void {
  const sky = rect(0, 0, 100, GRID.y);
  box(pen, sky, 0, downward(pen, sky, isNight ? ['#1c1858', '#6a3aa0'] : ['#6fd0ff', '#d8f6ff']));
  if (isNight) sprinkle(sky, 26, (spot, roll) => disc(pen, spot, 0.2 + 0.3 * roll, '#ffffff'));
  drawHills(pen, rect(0, 20, 100, 17), isNight ? '#2c2a70' : '#9ae08a', 7, 2);
  for (const flag of range(12))
    placed(pen, { x: 8.6 * flag - 1, y: 2 * Math.abs(Math.sin((flag * Math.PI) / 5.5)) - 1 }, () =>
      shape(pen, 'M0 0H7L3.5 5z', at(BAND, flag % PLAYERS).color),
    );
  box(pen, rect(-1, 31, 102, 6), 0, outlined('#d89050', 0.5));
  divide(GRID, BAR, 1, 0).forEach((column, step) =>
    box(pen, column, 0, step % 4 < 2 ? '#33246a' : '#3e2e7c'),
  );
  for (const cell of divide(GRID, BAR, PITCHES, 0)) disc(pen, centreOf(cell), 0.8, '#ffffff40');
}

/** The chosen creature's notes are large, with faces. The others' are beads beside them. */
export function drawNotes(
  pen: Pen,
  { parts }: Work,
  bar: number,
  chosen: number,
  swell: (step: number) => number,
): void {
  for (const player of range(PLAYERS).toSorted(
    (one, other) => Number(one === chosen) - Number(other === chosen),
  )) {
    const { color } = at(BAND, player);
    const notes = range(BAR)
      .map((place) => ({ step: bar * BAR + place, note: at(at(parts, player), bar * BAR + place) }))
      .filter(({ note }) => note > 0);
    if (player === chosen)
      line(
        pen,
        notes.map(({ step, note }) => noteSpot(step, note)),
        fade(color, 0.45),
        1.2,
      );
    for (const { step, note } of notes)
      placed(pen, { ...noteSpot(step, note), scale: swell(step) }, () => {
        if (player !== chosen)
          return disc(pen, vec.fromAngle((player * TAU) / PLAYERS, 2.6), 1.7, color);
        disc(pen, ORIGIN, 4.8, lit(pen, color, 6, 0.4));
        mirrored(pen, () => oval(pen, xy(1.6, -0.8), 0.6, 0.85, INK));
        oval(pen, xy(0, 1.7), 1, 0.5 + 3 * (swell(step) - 1), INK);
      });
  }
}

export const SIGN_ART = {
  sun: (pen: Pen): void =>
    star(pen, ORIGIN, 23, lit(pen, '#ffc93c', 24, 1.5), { points: 10, waist: 0.7 }),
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
