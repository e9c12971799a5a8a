/** Cars from above. Each is drawn nose to the east, 44 by 20 units, then scaled to its model. */
import { range } from '@playloft/engine/rules';
import {
  box,
  clipped,
  darken,
  disc,
  fade,
  lighten,
  linear,
  type Look,
  lookIn,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
} from '@playloft/engine/stage';
import type { Pose } from '../hull';
import { type Model, MODELS } from '../models';

export interface Livery {
  model: Model;
  color: string;
  /** It is the player's, and has the paint that she wears. */
  isOwn?: true;
}

/** A body's outline, and where its glass and its roof begin and end. */
interface Coachwork {
  outline: string;
  glass: [rear: number, front: number];
  roof: [rear: number, front: number];
}

const ROUND = 'M-17-9.6H13C19-9.6 22-7 22 0S19 9.6 13 9.6H-17C-21 9.6-22 7-22 0S-21-9.6-17-9.6z';
const SQUARE = 'M-20-9.7H16Q22-9.7 22-4V4Q22 9.7 16 9.7H-20Q-22 9.7-22 7V-7Q-22-9.7-20-9.7z';
const WAISTED =
  'M-16-10C-9-10.4-6-8.8 0-8.8S9-10 14-9.6C20-9 22-5 22 0S20 9 14 9.6C9 10 6 8.8 0 8.8' +
  'S-9 10.4-16 10C-21 9.6-22 7-22 0S-21-9.6-16-10z';
const SALOON: Coachwork = { outline: ROUND, glass: [-15, 10], roof: [-10, 3] };
const COACHWORK: Record<Model, Coachwork> = {
  saloon: SALOON,
  taxi: SALOON,
  police: SALOON,
  hatch: { outline: ROUND, glass: [-20, 11], roof: [-15.5, 3] },
  sports: { outline: WAISTED, glass: [-14, 9], roof: [-9, 1] },
  muscle: { outline: SQUARE, glass: [-17, 4], roof: [-12, -3] },
  pickup: { outline: SQUARE, glass: [-4, 12], roof: [-2.5, 6] },
  van: { outline: SQUARE, glass: [-2, 16], roof: [-21, 9.5] },
};

const BODY = rectAround(ORIGIN, 44, 20);
const INK = '#1b1b2b';
const SIDES = [-1, 1];

function onBothSides(pen: Pen, paint: () => void): void {
  for (const side of SIDES) placed(pen, { scale: { x: 1, y: side } }, paint);
}

/** Runs `paint` in a model's drawing units, with the pen at the car's centre in metres. */
function inUnits(pen: Pen, model: Model, paint: () => void): void {
  const { length, width } = MODELS[model];
  placed(pen, { scale: { x: length / 44, y: width / 20 } }, paint);
}

function across(pen: Pen, reach: number, stops: string[]): CanvasGradient {
  return linear(pen, { x: 0, y: -reach }, { x: 0, y: reach }, stops);
}

function drawCabin(pen: Pen, { model, color }: Livery, paint?: Look): void {
  const { glass, roof } = COACHWORK[model];
  const [rear, front] = glass;
  const pane = `M${rear + 2}-7.2L${front - 3}-7.7Q${front + 2} 0 ${front - 3} 7.7L${rear + 2} 7.2Q${rear - 1.5} 0 ${rear + 2}-7.2z`;
  const tint = across(pen, 8, ['#5f8fb8', '#24395c', '#16203a']);
  shape(pen, pane, { fill: tint, stroke: darken(color, 0.6), width: 0.6 });
  shape(pen, `M${front - 4}-5.5q1.6 2.5 1.7 5`, { stroke: fade('#ffffff', 0.6), width: 1 });
  onBothSides(pen, () => {
    const pillars = `M${roof[1] - 1} 5.4L${front - 3} 7.7M${Math.max(rear, roof[0]) + 1} 5.4L${rear + 2} 7.2`;
    shape(pen, pillars, { stroke: color, width: 1.2 });
    box(pen, rect(front - 5.5, 8.6, 2, 3), 1, { fill: color, stroke: INK, width: 0.4 });
  });
  const reach = model === 'van' ? 8.2 : 5.8;
  const top = across(pen, reach, [lighten(color, 0.42), lighten(color, 0.16), color]);
  const lid = rect(roof[0], -reach, roof[1] - roof[0], 2 * reach);
  box(pen, lid, 2.4, { fill: top, stroke: darken(color, 0.25), width: 0.4 });
  if (paint) clipped(pen, lid, 2.4, () => paint.paint(pen, BODY));
}

const TRIM: Record<Model, (pen: Pen, color: string) => void> = {
  hatch: (pen) => box(pen, rect(-6, -3.6, 6, 7.2), 1.2, '#2c4468'),
  saloon: (pen, color) => shape(pen, 'M-19-6v12', { stroke: darken(color, 0.3), width: 0.5 }),
  sports(pen, color) {
    onBothSides(pen, () => {
      shape(pen, 'M9 .7h12.6v2.2H8.6zM-9 .7H1v2.2H-9zM-21.5 .7h7.6v2.2h-7.6z', '#fffaf0');
      shape(pen, 'M12 5l4-.4M-8 8l-3.5 .5', { stroke: INK, width: 1 });
    });
    const wing = rect(-21.6, -9.4, 3.4, 18.8);
    box(pen, wing, 1.2, { fill: '#2a2a3c', stroke: darken(color, 0.7), width: 0.5 });
  },
  muscle(pen) {
    onBothSides(pen, () => {
      shape(pen, 'M21 1V4Q15 9 5 8 11 7 12 5.5 9 6.5 6 5 11 4.5 12 2.5z', '#ffc82e');
      shape(pen, 'M-9 10.4H3', { stroke: '#e8edf5', width: 1.3 });
    });
    box(pen, rect(-12, -5.8, 9, 11.6), 2.4, '#2a2a3c');
    box(pen, rect(8, -2.8, 8, 5.6), 1.2, { fill: '#e8edf5', stroke: INK, width: 0.6 });
    for (const y of [-1.5, 0, 1.5]) disc(pen, { x: 14.4, y }, 0.6, INK);
  },
  taxi(pen) {
    box(pen, rect(-5, -3.6, 3.2, 7.2), 1, { fill: '#fffaf0', stroke: INK, width: 0.5 });
    for (const check of range(8))
      box(pen, rect(13 + (check % 2) * 1.5, check * 1.5 - 6, 1.5, 1.5), 0, INK);
  },
  police(pen) {
    box(pen, rect(-10, -5.8, 13, 11.6), 2.4, '#f4f7ff');
    onBothSides(pen, () => shape(pen, 'M-9 8.7H6', { stroke: '#f4f7ff', width: 1.6 }));
    disc(pen, { x: 15, y: 0 }, 2.6, { fill: '#ffd23f', stroke: '#f4f7ff', width: 0.7 });
    box(pen, rect(-4.5, -6, 3.4, 6), 1.2, '#ff3b4e');
    box(pen, rect(-4.5, 0, 3.4, 6), 1.2, '#2f8bff');
  },
  pickup(pen, color) {
    box(pen, rect(-20.3, -7.6, 15.3, 15.2), 1, darken(color, 0.55));
    shape(pen, 'M-19-5h13M-19-1.7h13M-19 1.7h13M-19 5h13', {
      stroke: darken(color, 0.35),
      width: 0.9,
    });
    box(pen, rect(-13, -6, 6.5, 6.5), 0.6, { fill: '#d9a566', stroke: '#8a5a2b', width: 0.6 });
  },
  van(pen, color) {
    shape(pen, 'M-18-4.5H2M-18 0H2M-18 4.5H2', { stroke: darken(color, 0.14), width: 1.1 });
    box(pen, rect(4, -2.6, 3.6, 5.2), 1, {
      fill: '#eef2f7',
      stroke: darken(color, 0.4),
      width: 0.4,
    });
  },
};

/** The room that a body needs, mirrors included, for keeping it as a sprite. */
export function spriteArea(model: Model): Rect {
  return rectAround(ORIGIN, MODELS[model].length + 0.3, MODELS[model].width + 0.6);
}

export function drawBody(pen: Pen, livery: Livery): void {
  const look = livery.isOwn && lookIn('paint');
  const { model, color } = look ? { ...livery, color: INK } : livery;
  inUnits(pen, model, () => {
    const paint = [darken(color, 0.2), lighten(color, 0.25), color, color, darken(color, 0.4)];
    const outline = { fill: across(pen, 10, paint), stroke: darken(color, 0.68), width: 0.8 };
    shape(pen, COACHWORK[model].outline, outline);
    if (look) {
      placed(pen, {}, () => {
        pen.clip(new Path2D(COACHWORK[model].outline));
        look.paint(pen, BODY);
      });
      shape(pen, COACHWORK[model].outline, { stroke: INK, width: 0.8 });
    }
    onBothSides(pen, () => {
      shape(pen, 'M11 6.4Q17 6 20 3.6', { stroke: fade(INK, 0.22), width: 0.5 });
      shape(pen, 'M17.6 8Q20.4 7 21.2 4.2L19.4 4.6z', {
        fill: '#fffbe0',
        stroke: '#fffbe0',
        width: 0.9,
      });
      shape(pen, 'M-20.6 7.7L-21.4 4.4', { stroke: '#e01e37', width: 1.4 });
    });
    drawCabin(pen, { model, color }, look);
    if (!look) TRIM[model](pen, color);
  });
}

export function drawWheels(pen: Pen, model: Model, wheelAngle = 0): void {
  const { length, width } = MODELS[model];
  for (const axle of SIDES) {
    for (const side of SIDES) {
      const hub = { x: axle * length * 0.3, y: side * (width / 2 - 0.1) };
      placed(pen, { ...hub, angle: axle > 0 ? wheelAngle : 0 }, () => {
        box(pen, rectAround(ORIGIN, 0.86, 0.36), 0.12, INK);
      });
    }
  }
}

/** It falls to the south-east however the car is turned. */
export function drawCarShadow(pen: Pen, { x, y, angle }: Pose, model: Model): void {
  const { length, width } = MODELS[model];
  for (const drop of [0.14, 0.34]) {
    placed(pen, { x: x + drop * 0.8, y: y + drop, angle }, () => {
      box(pen, rectAround(ORIGIN, length + 0.1, width + 0.15), 0.65, fade('#120a2e', 0.2));
    });
  }
}

/** `body` may stamp a kept sprite in place of painting afresh. */
export function drawCar(
  pen: Pen,
  pose: Pose & { wheelAngle?: number },
  livery: Livery,
  body = drawBody,
): void {
  drawCarShadow(pen, pose, livery.model);
  placed(pen, { x: pose.x, y: pose.y, angle: pose.angle }, () => {
    drawWheels(pen, livery.model, pose.wheelAngle);
    body(pen, livery);
  });
}
