/** Comets and the gifts that they tow, drawn round the origin. */
import { at, TAU } from '@playloft/engine/rules';
import {
  arc,
  darken,
  disc,
  fade,
  glow,
  lighten,
  linear,
  ORIGIN,
  type Pen,
  placed,
  radial,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { HEART } from '../../kits/gauges/view/gauges';
import { lit } from '../../kits/arcade/view/toon';
import type { Comet, Gift } from '../comets';
import { COMET_RADIUS } from './layout';
import { HUES, ROCK } from './ring';

const ICE = 'M0-22L19-11V11L0 22L-19 11V-11z';
const ROCK_COLOR = '#b08f78';

type Looks = Pick<Comet, 'kind' | 'color' | 'other'>;

export function colorOf({ kind, color }: Looks): string {
  return kind === 'rock' ? ROCK_COLOR : kind === 'rainbow' ? '#ffffff' : at(HUES, color).color;
}

function drawOrb(pen: Pen, color: string, symbol = ''): void {
  const fill = radial(pen, xy(-4, -5), 20, [lighten(color, 0.6), color]);
  disc(pen, ORIGIN, COMET_RADIUS, { fill, stroke: '#ffffff', width: 1.6 });
  shape(pen, symbol, darken(color, 0.65));
}

function drawHue(pen: Pen, hue: number): void {
  drawOrb(pen, at(HUES, hue).color, at(HUES, hue).symbol);
}

function drawRock(pen: Pen): void {
  shape(pen, ROCK, lit(pen, ROCK_COLOR, 15, 2));
  disc(pen, xy(-5, -4), 3.6, '#6b4f45');
  disc(pen, xy(6, 5), 2.8, '#6b4f45');
  disc(pen, xy(5, -7), 1.8, '#6b4f45');
}

function drawRainbow(pen: Pen): void {
  drawOrb(pen, '#ffffff');
  HUES.forEach(({ color }, band) =>
    arc(pen, ORIGIN, 8, [(band * TAU) / 6, ((band + 0.7) * TAU) / 6], {
      stroke: color,
      width: 5.5,
    }),
  );
}

/** Its tail points along `angle`, and whatever on it spins has turned by `spin`. */
export function drawComet(pen: Pen, comet: Looks, angle: number, spin = 0): void {
  const { kind, color, other } = comet;
  const tint = colorOf(comet);
  placed(pen, { angle }, () =>
    shape(
      pen,
      'M0-13Q30-9 64 0 30 9 0 13z',
      linear(pen, ORIGIN, xy(64, 0), [fade(tint, 0.75), fade(tint, 0)]),
    ),
  );
  if (kind === 'rock') return placed(pen, { angle: spin }, () => drawRock(pen));
  if (kind === 'rainbow') return drawRainbow(pen);
  if (kind === 'icy') {
    shape(pen, ICE, { fill: '#bfeaff80', stroke: '#ffffff', width: 2 });
    shape(pen, 'M0-22L-19-11V11L-13 7V-8L0-15z', '#ffffff99');
  }
  if (kind === 'splitter' || kind === 'icy')
    placed(pen, { x: 13, y: -12, scale: kind === 'icy' ? 0.55 : 0.85 }, () => drawHue(pen, other));
  drawHue(pen, color);
  placed(pen, { angle: spin }, () => {
    if (kind === 'trickster')
      disc(pen, ORIGIN, COMET_RADIUS + 7, { stroke: '#ffffff', width: 2.5, dash: [0.1, 7] });
    if (kind === 'spiral')
      shape(pen, 'M0-15Q16-21 21-4M0 15Q-16 21-21 4', { stroke: lighten(tint, 0.5), width: 3 });
  });
}

const EMBLEMS: Record<Gift, (pen: Pen) => void> = {
  slow: (pen) =>
    shape(pen, 'M-6-8H6Q6-3 1 0Q6 3 6 8H-6Q-6 3-1 0Q-6-3-6-8z', lit(pen, '#7fe9ff', 9)),
  nova: (pen) => star(pen, ORIGIN, 11, lit(pen, '#ffd22e', 11), { points: 8, waist: 0.5 }),
  prism: (pen) =>
    shape(
      pen,
      'M0-10L9 0L0 10L-9 0z',
      linear(pen, xy(-7, -7), xy(7, 7), ['#ff7ad9', '#fff27a', '#5fe3ff']),
    ),
  mend: (pen) => placed(pen, { scale: 0.9 }, () => shape(pen, HEART, lit(pen, '#ff4d6d', 9))),
};

export function drawGift(pen: Pen, gift: Gift): void {
  glow(pen, ORIGIN, 26, '#fff3b8', 0.5);
  disc(pen, ORIGIN, 14, { fill: '#1b1450', stroke: '#ffe9a3', width: 2 });
  EMBLEMS[gift](pen);
}
