/** Small plates that count something, and can be read over any scenery. */
import type { Vec } from '@playloft/engine/rules';
import { box, type Pen, placed, rectAround, text, xy } from '@playloft/engine/stage';
import { drawHearts } from '../../gauges/view/gauges';

const PLATE = { fill: '#1d1440b8', stroke: '#ffffff40', width: 1.5 };
const HEIGHT = 28;
const HEART_GAP = 23;

export function drawTallyPlate(pen: Pen, centre: Vec, width: number): void {
  box(pen, rectAround(centre, width, HEIGHT), HEIGHT / 2, PLATE);
}

/** `drawIcon` paints round the origin, with a radius of about 16. */
export function drawTally(pen: Pen, centre: Vec, words: string, drawIcon: () => void): void {
  drawTallyPlate(pen, centre, 84);
  placed(pen, { x: centre.x - 27, y: centre.y, scale: 0.72 }, drawIcon);
  text(pen, words, xy(centre.x + 12, centre.y + 1), { size: 17, weight: 700, maxWidth: 50 });
}

export function drawLives(pen: Pen, centre: Vec, left: number, total: number): void {
  drawTallyPlate(pen, centre, HEART_GAP * total + 12);
  drawHearts(pen, xy(centre.x - (HEART_GAP * (total - 1)) / 2, centre.y), left, total);
}
