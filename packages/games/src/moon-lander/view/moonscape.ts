/** The sky, the rock and what stands on it. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  contains,
  darken,
  disc,
  downward,
  glow,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  pulse,
  type Rect,
  rect,
  shape,
  sphere,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { pointsIn } from '../../kits/arcade/curves';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import { drawStars } from '../../kits/sports/view/horizons';
import { CELL, markAt, middleOf, placesOf, slabAt, windAt } from '../caves';
import type { State } from '../state';
import { drawRabbit } from './craft';

/** The rock and its dust, for each five rounds. */
const STONES = [
  ['#7f7bb5', '#d9d6f7'],
  ['#b0687a', '#ffc9b0'],
  ['#3f8c9c', '#b5f5e0'],
  ['#5a569c', '#b0b8ff'],
] as const;
/** A slab's sides and the way that each faces. The dusty top is painted last. */
const FACES = [...pointsIn('0,-1 1,0 0,1 -1,0').entries()].toReversed();
const PAD_COLORS: Record<string, string> = { S: '#8fb4ff', D: '#5ff0a0', F: '#ffc23f' };

function stoneOf(level: number): (typeof STONES)[number] {
  return at(STONES, Math.floor((level - 1) / 5) % STONES.length);
}

export function drawSky(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, ['#0d0c30', '#2f2068']));
  glow(pen, xy(area.width * 0.2, area.height * 0.55), 300, '#c04ab0', 0.25);
  drawStars(pen, area);
  placed(pen, { x: area.width * 0.74, y: area.height * 0.24 }, () => {
    glow(pen, ORIGIN, 80, '#6fc0ff', 0.4);
    sphere(pen, ORIGIN, 36, '#3f8fe8');
    shape(
      pen,
      'M-24-18q10-12 20-8q4 8-6 12q2 10-6 10q-10-2-8-14zM6-2q14-8 22 4q-2 18-14 22q-2-12-8-14z',
      '#7fd88a',
    );
  });
}

function drawFace(
  pen: Pen,
  level: number,
  column: number,
  row: number,
  slab: readonly Vec[],
): void {
  const [stone, dust] = stoneOf(level);
  const roll = Math.abs(Math.sin(column * 12.9 + row * 7.3));
  placed(
    pen,
    { ...vec.add(middleOf(column, row), vec.fromAngle(roll * 40, 16)), scale: 0.5 + roll * 0.6 },
    () => {
      oval(pen, xy(1, 2), 19, 14, lighten(stone, 0.14));
      oval(pen, ORIGIN, 18, 13, darken(stone, 0.2));
      disc(pen, xy(30 * roll - 4, 27), 4, darken(stone, 0.16));
    },
  );
  for (const [side, { x, y }] of FACES) {
    if (markAt(level, column + x, row + y) === '#') continue;
    const edge = [at(slab, side), at(slab, (side + 1) % 4)];
    const tone = [dust, darken(stone, 0.25), darken(stone, 0.4), lighten(stone, 0.25)];
    placed(pen, xy(-4 * x, -4 * y), () => line(pen, edge, at(tone, side), 11));
    if (side === 0 && roll > 0.55)
      oval(pen, vec.mix(at(edge, 0), at(edge, 1), roll - 0.2), 8, 5, outlined(dust, 1));
  }
}

export function drawRock(pen: Pen, level: number, sight: Rect): void {
  const [stone] = stoneOf(level);
  const span = (from: number, length: number): number[] =>
    range(Math.ceil(length / CELL) + 3).map((index) => Math.floor(from / CELL) - 1 + index);
  const cells = span(sight.y, sight.height)
    .flatMap((y) => span(sight.x, sight.width).map((x) => xy(x, y)))
    .filter(({ x, y }) => markAt(level, x, y) === '#')
    .map(({ x, y }) => ({ x, y, slab: slabAt(level, x, y) }));
  for (const { slab } of cells) polygon(pen, slab, { fill: stone, stroke: stone, width: 2 });
  for (const { x, y, slab } of cells) drawFace(pen, level, x, y, slab);
}

export function drawPad(pen: Pen, mark: string, timeMs: number): void {
  const color = PAD_COLORS[mark] ?? INK;
  if (mark === 'D') {
    shape(pen, 'M-44 0A44 50 0 0 1 44 0zM18-44V-60H29V-36', lit(pen, '#f2e2d0', 60, 2));
    shape(pen, 'M-16 0V-18A16 16 0 0 1 16-18V0z', outlined('#ffd97a', 2));
    placed(pen, { y: -9 - 3 * pulse(timeMs, 800) }, () => drawRabbit(pen, '#d9b08c'));
  }
  if (mark === 'F') {
    shape(pen, 'M-24-26q12 0 10 16', { stroke: INK, width: 3 });
    box(pen, rect(-46, -40, 24, 40), [7, 7, 0, 0], lit(pen, color, 60, 2));
    shape(pen, 'M-34-32q10 14 0 16q-10-2 0-16z', '#ffffff');
  }
  shape(pen, 'M-52 0H52V10L44 24H-44L-52 10z', lit(pen, '#4a5178', 50, 2));
  box(pen, rect(-52, 0, 104, 5), 2, color);
  for (const lamp of range(5))
    disc(pen, xy(lamp * 18 - 36, 13), 3, lamp === Math.floor(timeMs / 350) % 5 ? '#ffffff' : color);
}

export function drawCrystal(pen: Pen): void {
  glow(pen, ORIGIN, 34, '#6ff0ff', 0.5);
  shape(pen, 'M0-17L12-5L0 18L-12-5z', lit(pen, '#5fe6ff', 17, 1.5));
  shape(pen, 'M-12-5H12M0-17L-4-5L0 18', { stroke: '#ffffffb0', width: 1.2 });
}

export function drawWinds(pen: Pen, state: State, sight: Rect, timeMs: number): void {
  for (const place of placesOf(state.level, '<>^~')) {
    if (!contains(inset(sight, -CELL), place)) continue;
    const angle = vec.angleOf(windAt(state, place) ?? ORIGIN);
    const stroke = place.mark === '~' ? '#ffb3f0' : '#bfefff';
    for (const lane of [-1, 1]) {
      const share = (timeMs / 1000 + lane * 0.27 + place.y / 230 + place.x / 410) % 1;
      placed(pen, { ...place, angle, opacity: 0.6 * thereAndBack(share) }, () =>
        placed(pen, xy(CELL * (share - 0.5), 24 * lane), () =>
          shape(pen, 'M-24 0H14q9-1 7-8q-5-5-9 1M-12 6H8', { stroke, width: 2.2 }),
        ),
      );
    }
  }
}
