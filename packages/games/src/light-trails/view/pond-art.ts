import { range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  disc,
  fade,
  glow,
  inset,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  shadow,
  shape,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, lit, mirrored } from '../../kits/arcade/view/toon';
import { type Gift, POND, type Stone } from '../state';
import { drawMoonlight, drawPondBed } from './depths';

/** The water's two colours change every five levels, from dusk to dawn. */
export const WATERS = [
  ['#17507a', '#0b2447'],
  ['#3a2f86', '#151244'],
  ['#11605f', '#082c3a'],
  ['#642a6e', '#22123f'],
] as const;

const PAD = 'M0 0L17-7A18 18 0 1 0 18 3z';

export function drawMeadow(pen: Pen, area: Rect): void {
  box(pen, area, 0, '#0b2226');
  sprinkle(area, 260, (spot, roll) =>
    placed(pen, { ...spot, angle: roll * 40, scale: 0.7 + roll }, () =>
      shape(pen, 'M0 0Q9-8 22 0Q9 8 0 0z', roll > 0.5 ? '#1a5546' : '#123c3a'),
    ),
  );
  sprinkle(area, 70, (spot, roll) => {
    const color = roll > 0.5 ? '#8fd4ff' : '#e8a8ff';
    glow(pen, spot, 16, color, 0.3);
    star(pen, spot, 4 + 3 * roll, fade(color, 0.8), { waist: 0.62 });
    disc(pen, spot, 1.5, '#fff6c9');
  });
}

export function drawWater(pen: Pen, area: Rect, colors: readonly string[]): void {
  box(pen, area, 14, linear(pen, area, xy(area.width * 0.7, area.height), colors));
  drawPondBed(pen, area);
  drawMoonlight(pen, xy(area.width * 0.68, area.height * 0.3));
  sprinkle(inset(area, 14), 70, (spot, roll) =>
    star(pen, spot, 1 + roll * 1.8, fade('#dff1ff', 0.1 + roll * 0.2), { points: 4 }),
  );
  sprinkle(inset(area, 50), 9, (spot, roll) => {
    for (const ring of [1, 1.7])
      disc(pen, spot, (10 + roll * 16) * ring, { stroke: '#bfe3ff0f', width: 1.5 });
  });
}

function drawReeds(pen: Pen, roll: number): void {
  for (const blade of [-1, 0, 1]) {
    placed(pen, { angle: blade * 0.6 + roll - 0.5, scale: 0.8 + roll * 0.5 }, () =>
      shape(pen, 'M-3 0Q-4-12 1-20Q4-10 3 0z', blade ? '#1f7a55' : '#35a066'),
    );
  }
  if (roll > 0.8)
    star(pen, xy(0, -5), 6, { fill: '#ffd9f0', stroke: '#c76aa5', width: 1 }, { waist: 0.6 });
}

/** Pebbles and reeds mark a bank that she can hit, and a dotted line one that she cannot. */
export function drawBanks(pen: Pen, isOpen: boolean): void {
  const pond = wholeOf(POND);
  if (isOpen) return box(pen, pond, 14, { stroke: '#9fe8ff90', width: 2.5, dash: [2, 10] });
  box(pen, inset(pond, -4), 14, { stroke: '#1b5a48', width: 9 });
  const corners = [xy(0, 0), xy(POND.width, 0), xy(POND.width, POND.height), xy(0, POND.height)];
  corners.forEach((from, side) => {
    const to = corners[side + 1] ?? ORIGIN;
    const count = Math.round(vec.distance(from, to) / 17);
    for (const step of range(count)) {
      const roll = (step * 0.618 + side * 0.3) % 1;
      placed(pen, { ...vec.mix(from, to, step / count), angle: (side * TAU) / 4 }, () => {
        oval(
          pen,
          xy(0, -4),
          7 + roll * 3,
          4.5 + roll,
          lit(pen, roll > 0.5 ? '#5a7a94' : '#46647e', 8, 1),
        );
        if (step % 2) placed(pen, { y: -5 }, () => drawReeds(pen, roll));
      });
    }
  });
}

export function drawStone(pen: Pen, { x, y, radius }: Stone): void {
  placed(pen, { x, y, scale: radius / 20 }, () => {
    disc(pen, ORIGIN, 24, { stroke: '#bfe3ff30', width: 1 });
    shadow(pen, xy(3, 4), 25, 25, 0.5);
    shape(
      pen,
      'M-20-3Q-18-18-3-20Q14-21 19-7Q23 10 10 18Q-4 23-15 14Q-21 7-20-3z',
      lit(pen, '#7a8db0', 20, 1.2),
    );
    shape(pen, 'M-17-6Q-13-18 0-17Q9-17 8-10Q2-9 0-4Q-7-6-10 0Q-16 1-17-6z', '#4fae6e');
    shape(pen, 'M3 6L9 4 13 8M-7 10L-3 12', { stroke: '#46527a', width: 1 });
    for (const cap of [xy(-7, -10), xy(-1, -12)])
      disc(pen, cap, 2.4, { fill: '#ff8a7a', stroke: '#fff0e0', width: 0.6 });
  });
}

export function drawFrog(pen: Pen, gaze: Vec): void {
  placed(pen, { scale: 1.1, angle: 1 }, () => shape(pen, PAD, lit(pen, '#1f8a5a', 18, 1.2)));
  mirrored(pen, () => oval(pen, xy(10, 7), 5.5, 6, lit(pen, '#f08a2e', 12, 1)));
  oval(pen, xy(0, 1), 12, 11, lit(pen, '#ffa13d', 12, 1.2));
  oval(pen, xy(0, 7), 7, 4, '#ffeec2');
  for (const x of [-6, 6]) drawEye(pen, xy(x, -8), 4.2, gaze);
  arc(pen, xy(0, -6), 8, [0.7, Math.PI - 0.7], { stroke: '#6b2c10', width: 1.2 });
}

export const GIFT_COLORS: Record<Gift, string> = {
  nectar: '#ffb03b',
  rain: '#5cc8ff',
  gust: '#b6ffd9',
  moon: '#e4d7ff',
};

export function drawGift(pen: Pen, gift: Gift): void {
  const color = GIFT_COLORS[gift];
  glow(pen, ORIGIN, 28, color, 0.5);
  disc(pen, ORIGIN, 16, { fill: '#141a4acc', stroke: color, width: 2 });
  if (gift === 'moon') return shape(pen, 'M3-10A10 10 0 1 0 10 4A8.5 8.5 0 0 1 3-10z', color);
  if (gift === 'gust')
    return shape(pen, 'M-10-3H3A3.5 3.5 0 1 0 0-8M-10 2H7A3.5 3.5 0 1 1 4 7M-8 7H-2', {
      stroke: color,
      width: 2.2,
    });
  if (gift === 'rain') {
    shape(pen, 'M-7 2A4 4 0 0 1-6-6A6 6 0 0 1 5-5A3.5 3.5 0 0 1 7 2z', '#e9f7ff');
    for (const x of [-5, 0, 5]) line(pen, [xy(x, 5), xy(x - 1.5, 10)], color, 2);
    return;
  }
  for (const petal of range(5)) disc(pen, vec.fromAngle((petal * TAU) / 5, 6.5), 4.5, color);
  disc(pen, ORIGIN, 4, '#fff6c9');
}
