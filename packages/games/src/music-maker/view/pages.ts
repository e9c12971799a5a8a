/** The song's four pages: as small sheets, and one at a time as clouds, large enough for any finger. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  divide,
  downward,
  fade,
  inset,
  line,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { PAPER } from '../../kits/playroom/view/gallery';
import { PITCHES, PLAYERS, STEPS, type Work } from '../rules';
import { BAND, drawJelly } from './band';

export const PAGES = 4;
export const PAGE_STEPS = STEPS / PAGES;
const CLOUD =
  'M-7 2.4A2.6 2.6 0 0 1-6.6-2.4A3.6 3.6 0 0 1-.6-3.4A3.4 3.4 0 0 1 5.6-2A2.4 2.4 0 1 1 7 2.4z';
/** From the lowest note up. */
const CLOUD_COLORS = ['#ffc9d6', '#ffe0b0', '#fff8c0', '#cdf7d4', '#e0d8ff'];

/** What is being heard, and by whom it is being written. */
export interface Playing {
  player: number;
  /** In steps from the start of the song, or below nought in silence. */
  head: number;
}

export const sheetsOf = (area: Rect): Rect[] => divide(area, PAGES, 1, 1.5);

export function noteSpot(area: Rect, step: number, note: number): Vec {
  return xy(
    area.x + (((step % PAGE_STEPS) + 0.5) * area.width) / PAGE_STEPS,
    area.y + ((PITCHES - note + 0.5) * area.height) / PITCHES,
  );
}

function notesOn({ parts }: Work, page: number, player: number): { step: number; note: number }[] {
  return range(PAGE_STEPS)
    .map((place) => page * PAGE_STEPS + place)
    .map((step) => ({ step, note: at(at(parts, player), step) }))
    .filter(({ note }) => note > 0);
}

/** How wide the mouth of a note is, which closes as its step goes by. */
const voiceAt = (head: number, step: number): number =>
  Math.floor(head) === step ? 1 - (head - step) : 0;

function drawHead(pen: Pen, area: Rect, page: number, head: number, color: string): void {
  const width = area.width / PAGE_STEPS;
  if (Math.floor(head / PAGE_STEPS) !== page) return;
  box(
    pen,
    rect(area.x + Math.floor(head % PAGE_STEPS) * width, area.y, width, area.height),
    2,
    color,
  );
}

export function drawSheet(pen: Pen, area: Rect): void {
  box(pen, area, 2.5, outlined('#fffaf0', 0.4));
  divide(inset(area, 0.7), 1, PITCHES, 0.5).forEach((row, index) =>
    box(pen, row, 2, at(CLOUD_COLORS, PITCHES - 1 - index)),
  );
}

/** The chosen creature sits on its own notes, and hops as it sings them. The others' are beads. */
export function drawSmallNotes(
  pen: Pen,
  area: Rect,
  song: Work,
  page: number,
  { player, head }: Playing,
): void {
  drawHead(pen, area, page, head, '#ffd84d90');
  const radius = 0.07 * area.width;
  for (const who of range(PLAYERS).filter((one) => one !== player))
    for (const { step, note } of notesOn(song, page, who)) {
      const { x, y } = noteSpot(area, step, note);
      disc(
        pen,
        xy(x, y + 0.9 * radius * (who - 2.5)),
        radius,
        outlined(at(BAND, who).color, radius / 6),
      );
    }
  for (const { step, note } of notesOn(song, page, player)) {
    const { x, y } = noteSpot(area, step, note);
    const voice = voiceAt(head, step);
    placed(pen, { x, y: y + radius * (2 - voice), scale: area.width / 150 }, () =>
      drawJelly(pen, player, voice, note),
    );
  }
}

export function drawClouds(pen: Pen, isNight: boolean): void {
  box(
    pen,
    PAPER,
    0,
    downward(pen, PAPER, isNight ? ['#1c1858', '#6a3aa0'] : ['#3fa8f5', '#b8ecff']),
  );
  if (isNight) sprinkle(PAPER, 60, (spot, roll) => disc(pen, spot, 0.2 + 0.3 * roll, '#ffffff'));
  drawHills(pen, rect(0, 80, 100, 21), isNight ? '#2c2a70' : '#8fd87f', 7, 2);
  divide(PAPER, PAGE_STEPS, PITCHES, 0).forEach((cell, index) => {
    const color = at(CLOUD_COLORS, PITCHES - 1 - Math.floor(index / PAGE_STEPS));
    box(pen, inset(cell, 0.7), 3, '#ffffff1c');
    placed(pen, { x: centreOf(cell).x, y: centreOf(cell).y + 6, scale: 1.1 }, () =>
      shape(pen, CLOUD, { fill: color, stroke: '#ffffff', width: 0.4 }),
    );
  });
}

/** The chosen creature sits on each of its notes. The others' are beads in the cloud. */
export function drawLargeNotes(
  pen: Pen,
  song: Work,
  page: number,
  { player, head }: Playing,
  grown: (name: string) => number,
): void {
  const own = notesOn(song, page, player);
  drawHead(pen, PAPER, page, head, '#ffffff40');
  line(
    pen,
    own.map(({ step, note }) => noteSpot(PAPER, step, note)),
    fade(at(BAND, player).color, 0.6),
    1.2,
  );
  for (const { step, note } of own) {
    const { x, y } = noteSpot(PAPER, step, note);
    const voice = voiceAt(head, step);
    placed(pen, { x, y: y + 6.5, scale: 0.31 * grown(`note ${player} ${step} ${note}`) }, () =>
      drawJelly(pen, player, voice, note),
    );
  }
  for (const who of range(PLAYERS).filter((one) => one !== player))
    for (const { step, note } of notesOn(song, page, who)) {
      const { x, y } = noteSpot(PAPER, step, note);
      disc(pen, xy(x + 3.4 * (who - 2), y + 7.6), 1.4, outlined(at(BAND, who).color, 0.3));
    }
}
