/** Paints a land: its sky, two ranges that scroll by, the air and the floor. */
import { createRng, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  drawBackdrop,
  fade,
  inset,
  line,
  type Pen,
  placed,
  polygon,
  rect,
  type Size,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawStrip } from '../../kits/arcade/view/scenery';
import type { LandId } from '../lands';
import type { FlightStage } from './camera';
import { type Look, LOOKS } from './looks';

const RANGE = rect(0, -290, 720, 290);
const LANDMARKS_A_RANGE = 4;

export function drawSky(pen: Pen, size: Size, { sky, heavens }: Look): void {
  const area = inset(wholeOf(size), -10);
  box(pen, area, 0, downward(pen, area, [sky[0], [0.6, sky[1]], sky[2]]));
  heavens(pen, area, xy(size.width * 0.74, size.height * 0.2));
}

/** A strip that stands on y = 0, and whose two ends meet. */
export function drawRange(pen: Pen, { landmark, ranges }: Look, depth: number): void {
  const rng = createRng(20 + depth);
  for (const index of range(LANDMARKS_A_RANGE)) {
    const middle = ((index + rng.range(0.3, 0.7)) * RANGE.width) / LANDMARKS_A_RANGE;
    const height = rng.range(0.72, 1) * (250 - 90 * depth);
    for (const lap of [-1, 0, 1]) {
      const placement = { x: middle + lap * RANGE.width, y: -height, scale: xy(1, height / 200) };
      placed(pen, placement, () => landmark(pen, ranges[depth ? 1 : 0], index % 2 === depth));
    }
  }
}

/** Tints what is painted already with the sky, so that the far range keeps behind the hoops. */
function drawHaze(pen: Pen, { sky }: Look): void {
  pen.globalCompositeOperation = 'source-atop';
  box(pen, RANGE, 0, downward(pen, RANGE, [fade(sky[1], 0.5), fade(sky[2], 0.4)]));
}

function drawMotes({ size, timeMs }: FlightStage, pen: Pen, { motes }: Look, flown: number): void {
  const { width, height } = size;
  for (const mote of range(22)) {
    const gone = ((timeMs / 1000) * Math.abs(motes.fall) * (0.7 + mote / 40) + mote * 0.37) % 1;
    const x = width - ((mote * 211 + flown * 0.6 + 14 * Math.sin(gone * 9) + 400) % width);
    const y = height * (motes.fall > 0 ? gone : 1 - 0.8 * gone);
    const color = fade(motes.color, 0.8 * (1 - gone));
    if (motes.fall > 1) line(pen, [xy(x, y), xy(x - 5, y + 18)], color, 1.2);
    else disc(pen, xy(x, y), 1 + (mote % 3) * 0.6, color);
  }
}

export function drawLand(stage: FlightStage, pen: Pen, land: LandId, flown: number): void {
  const { size } = stage;
  const look = LOOKS[land];
  drawBackdrop(stage, pen, (picture) => drawSky(picture, size, look), land);
  for (const depth of range(2)) {
    const scroll = xy(flown * (0.12 + 0.2 * depth), size.height - 14);
    drawStrip(stage, pen, `${land} ${depth}`, RANGE, scroll, (picture) => {
      drawRange(picture, look, depth);
      if (depth === 0) drawHaze(picture, look);
    });
  }
  drawMotes(stage, pen, look, flown);
}

/** `from` is the left end of its crest. */
export function drawFloor(
  pen: Pen,
  colors: readonly string[],
  from: { x: number; y: number; width: number },
  timeMs: number,
): void {
  colors.forEach((color, layer) => {
    const sunk = 4 * layer * (layer + 0.75);
    const crest = range(Math.ceil(from.width / 14) + 2).map((step) => {
      const x = from.x + 14 * step;
      return xy(x, from.y + sunk + 3.5 * Math.sin(x / 26 + timeMs / 500 + sunk));
    });
    const bottom = from.y + 60;
    polygon(pen, [...crest, xy(from.x + from.width + 30, bottom), xy(from.x, bottom)], color);
  });
}
