/** The big top, and what is thrown in it. Targets are drawn round the origin. */
import { createRng, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  inset,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  radial,
  rect,
  shape,
  type Size,
  sphere,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import type { Wood } from '../levels';

export const PALETTE = {
  canvas: '#9c1740',
  stripe: '#6d0f35',
  night: '#22091f',
  gold: '#ffc93d',
  steel: '#dfe8f5',
};
export const RADIUS = 84;
export const KNIFE_AREA = rect(-14, -2, 28, 88);

export const WOODS: Record<Wood, { rind: string; flesh: string }> = {
  oak: { rind: '#7a4420', flesh: '#f0b968' },
  birch: { rind: '#e9e4da', flesh: '#f7dca0' },
  cherry: { rind: '#4d2320', flesh: '#dd8a5a' },
  cheese: { rind: '#e8502f', flesh: '#ffd84a' },
  melon: { rind: '#2c9c48', flesh: '#ff5468' },
  cookie: { rind: '#b9772f', flesh: '#e3a957' },
  shield: { rind: '#8792ab', flesh: '#3566c9' },
};

export function drawTent(pen: Pen, size: Size, spotlight: Vec): void {
  const { width, height } = size;
  const whole = inset(wholeOf(size), -10);
  const peak = { x: width / 2, y: -height * 0.55 };
  const floor = height * 0.86;
  box(pen, whole, 0, PALETTE.canvas);
  for (let x = width / 2 - 30 - 120 * Math.ceil(width / 120); x < 2 * width; x += 120) {
    polygon(pen, [peak, { x, y: height }, { x: x + 60, y: height }], PALETTE.stripe);
  }
  box(
    pen,
    whole,
    0,
    radial(pen, spotlight, Math.max(width, height) * 0.72, [
      fade(PALETTE.night, 0),
      fade(PALETTE.night, 0.88),
    ]),
  );
  oval(pen, { x: width / 2, y: floor + 70 }, width * 0.8, 95, {
    fill: '#3a1230',
    stroke: PALETTE.gold,
    width: 3,
  });
  oval(pen, { x: width / 2, y: floor + 42 }, 120, 34, fade('#ffe2a8', 0.2));
  glow(pen, spotlight, 235, '#ffd98a', 0.55);
  for (let x = 14; x < width; x += 34) {
    const bulb = { x, y: 8 + 20 * Math.abs(Math.sin((x / width) * Math.PI * 2)) };
    glow(pen, bulb, 14, PALETTE.gold, 0.5);
    disc(pen, bulb, 3.2, '#fff3c4');
  }
}

function drawFlesh(pen: Pen, wood: Wood): void {
  const { flesh } = WOODS[wood];
  const rng = createRng(12);
  const scatter = (count: number, paint: () => void): void => {
    for (const index of range(count)) {
      placed(
        pen,
        {
          ...vec.fromAngle(index * 2.4, 20 + 44 * Math.sqrt(index / count)),
          angle: index * 2.4,
          scale: rng.range(0.75, 1.2),
        },
        paint,
      );
    }
  };
  if (wood === 'cheese')
    return scatter(10, () =>
      disc(pen, ORIGIN, 8, { fill: darken(flesh, 0.2), stroke: lighten(flesh, 0.4), width: 1.5 }),
    );
  if (wood === 'melon') return scatter(20, () => shape(pen, 'M-5 0Q3-5 5 0 3 5-5 0z', '#3b1420'));
  if (wood === 'cookie') return scatter(13, () => shape(pen, 'M-6-4l7-3 6 5-2 8-9 1z', '#4d2713'));
  if (wood === 'shield')
    return star(
      pen,
      ORIGIN,
      66,
      { fill: PALETTE.gold, stroke: '#8a5a10', width: 2.5 },
      { points: 8, waist: 0.5 },
    );
  for (const ring of [62, 50, 38, 26, 14])
    arc(pen, { x: ring / 30 - 2, y: 0 }, ring, [ring, ring + TAU - 0.5], {
      stroke: darken(flesh, 0.2),
      width: 2.2,
    });
  shape(pen, 'M74 6l-22-5 8-4-16-2M-40-62l10 18-6-1 8 14M-44 60l12-18', {
    stroke: darken(flesh, 0.45),
    width: 2,
  });
}

export function drawTarget(pen: Pen, wood: Wood): void {
  const { rind, flesh } = WOODS[wood];
  disc(pen, ORIGIN, RADIUS, { fill: rind, stroke: darken(rind, 0.55), width: 2.5 });
  for (const notch of range(22))
    placed(pen, { angle: (notch * TAU) / 22 }, () =>
      oval(pen, { x: RADIUS - 5, y: 0 }, 2.6, 1.4 + (notch % 3), darken(rind, 0.35)),
    );
  disc(pen, ORIGIN, RADIUS - 10, {
    fill: radial(pen, ORIGIN, RADIUS, [lighten(flesh, 0.25), flesh]),
    stroke: lighten(flesh, 0.5),
    width: 3,
  });
  drawFlesh(pen, wood);
}

/** A boss glares back, and stays upright while it spins. */
export function drawGlare(pen: Pen): void {
  for (const side of [-1, 1]) {
    placed(pen, { scale: { x: side, y: 1 } }, () => {
      oval(pen, { x: 20, y: -8 }, 14, 15, { fill: '#ffffff', stroke: PALETTE.night, width: 2.5 });
      disc(pen, { x: 17, y: -3 }, 6.5, PALETTE.night);
      shape(pen, 'M4-17L37-30', { stroke: PALETTE.night, width: 7 });
    });
  }
  shape(pen, 'M-17 30Q0 14 17 30z', { fill: '#ffffff', stroke: PALETTE.night, width: 3 });
}

export function drawApple(pen: Pen): void {
  shape(pen, 'M0-10q0-6 3-8', { stroke: '#5b3516', width: 2.5 });
  sphere(pen, ORIGIN, 14, '#7ddc3a');
  shape(pen, 'M2-14q7-8 13-3q-5 7-13 3z', { fill: '#2f9e44', stroke: '#175a28', width: 1 });
}

/** On the rim, straight below the origin. */
export function drawPlate(pen: Pen, halfAngle: number): void {
  const span: [number, number] = [TAU / 4 - halfAngle, TAU / 4 + halfAngle];
  arc(pen, ORIGIN, RADIUS - 3, span, { stroke: '#2b2440', width: 19 });
  arc(pen, ORIGIN, RADIUS - 3, span, {
    stroke: downward(pen, rect(0, RADIUS - 14, 1, 22), ['#c3cde0', '#6d7894']),
    width: 15,
  });
  for (const angle of [span[0], TAU / 4, span[1]])
    disc(pen, vec.fromAngle(angle, RADIUS - 3), 2.6, '#2b2440');
}

export function drawHeart(pen: Pen, full: boolean): void {
  shape(pen, 'M0 10C-18-2-8-15 0-6C8-15 18-2 0 10z', {
    fill: full ? '#ff5470' : fade('#000000', 0.35),
    stroke: fade('#ffffff', full ? 0.9 : 0.3),
    width: 1.8,
  });
}
