/** A child's picture behind each page. It is pale and has no dark edge, so that nothing in it looks solid. */
import { at, PI, range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  clipped,
  disc,
  line,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  shape,
  xy,
} from '@playloft/engine/stage';

const RAINBOW = ['#ffb3b3', '#ffd9a3', '#fff0a0', '#c4efb0', '#b8dcff'];
const ROOFS = ['#ffa99a', '#c9b3f5', '#8fd9cf'];

function drawSun(pen: Pen): void {
  for (const ray of range(12))
    line(
      pen,
      [32, 42 + 7 * (ray % 2)].map((reach) => vec.fromAngle((ray * TAU) / 12, reach)),
      '#ffd96b',
      4,
    );
  disc(pen, ORIGIN, 25, '#ffe58a');
  shape(pen, 'M-9-6v3M9-6v3M-11 6q11 12 22 0', { stroke: '#e8a84a', width: 2.5 });
}

function drawCottage(pen: Pen, roof: string): void {
  shape(pen, 'M14-58v-22h10v32zM-28 0v-44h56v44z', '#ffe3bd');
  shape(pen, 'M-37-42L0-76L37-42zM-18 0v-26h15v26z', roof);
  shape(pen, 'M6-32h15v15h-15z', '#b8dcff');
  shape(pen, 'M19-86q-8-7 0-13t2-14', { stroke: '#d5d2e0', width: 3 });
}

function drawAppleTree(pen: Pen): void {
  line(pen, [ORIGIN, xy(0, -44)], '#dcb592', 9);
  shape(pen, 'M0-36C-40-30-42-70-20-72C-20-102 22-102 21-72C44-70 40-30 0-36z', '#aee39a');
  for (const apple of [xy(-16, -52), xy(3, -74), xy(15, -52)]) disc(pen, apple, 4.5, '#ffa99a');
}

function drawFlower(pen: Pen, color: string): void {
  line(pen, [ORIGIN, xy(0, 15)], '#8fd07f', 2);
  for (const petal of range(5)) disc(pen, vec.fromAngle((petal * TAU) / 5, 5), 3.6, color);
  disc(pen, ORIGIN, 2.8, '#ffe58a');
}

/** Neighbouring levels face opposite ways. */
export function drawCountryside(pen: Pen, area: Rect, level: number): void {
  const half = area.width / 2;
  placed(pen, { x: area.x + half, scale: xy(level % 2 ? 1 : -1, 1), opacity: 0.85 }, () => {
    for (const [band, color] of RAINBOW.entries())
      arc(pen, xy(-10, 370), 165 - 9 * band, [PI, TAU], { stroke: color, width: 9 });
    placed(pen, { x: 128, y: 196 }, () => drawSun(pen));
    shape(pen, 'M-150 196q8-9 14 0q8-9 14 0M-118 176q6-7 11 0q6-7 11 0', {
      stroke: '#a9b4d6',
      width: 2,
    });
    for (let x = -600; x < half; x += 400) {
      placed(pen, { x }, () => {
        shape(pen, 'M0 340Q90 290 200 345T401 340V490H0z', '#dcf3c4');
        shape(pen, 'M0 400Q110 420 220 385T401 400V490H0z', '#c8ecae');
      });
    }
    placed(pen, { x: -128, y: 330 }, () => drawCottage(pen, at(ROOFS, level % ROOFS.length)));
    placed(pen, { x: 132, y: 366 }, () => drawAppleTree(pen));
    for (const flower of range(9)) {
      const place = xy(42 * flower - 168, 392 + 22 * Math.sin(flower * 2.4));
      placed(pen, place, () => drawFlower(pen, at(ROOFS, flower % 2)));
    }
  });
  // The paper's grain shows through, as it does through crayon.
  clipped(pen, area, 0, () => {
    for (let x = area.x - 340; x < area.x + area.width; x += 5)
      line(pen, [xy(x, 490), xy(x + 340, 150)], '#fffaf070', 1.4);
  });
}
