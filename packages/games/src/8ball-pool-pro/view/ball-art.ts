/** Balls that really turn: the number and the stripe are patches on a sphere. */
import { at, createRng, range, TAU, vec, type Vec, wrapAngle } from '@playloft/engine/rules';
import {
  box,
  disc,
  fade,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  radial,
  rectAround,
  text,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { CUE } from '../../kits/billiards/table';
import { ART_RADIUS } from '../../kits/billiards/view/hall';
import { PALETTE } from '../../kits/billiards/view/table-art';
import type { Options } from '../meta';
import { EIGHT } from '../table';

const COLORS = [
  '#ffc21f',
  '#1f5fe0',
  '#ee2b3b',
  '#7d35c9',
  '#ff7a1a',
  '#12913f',
  '#92202f',
  '#17131f',
];

export const CLOTHS: Record<Options['cloth'], string> = {
  teal: '#11a3ad',
  green: '#1f9d55',
  claret: '#a83258',
  midnight: '#3a4670',
};
const RIM_STEPS = 36;

type Axis = Vec & { z: number };

/** Where the number faces, and where the stripe's pole does. +z is towards the viewer. */
export interface Attitude {
  face: Axis;
  pole: Axis;
}

export const UPRIGHT: Attitude = { face: { x: 0, y: 0, z: 1 }, pole: { x: 0, y: -1, z: 0 } };

export function colorOf(number: number): string {
  return number === CUE ? PALETTE.ivory : at(COLORS, (number - 1) % EIGHT);
}

/** After rolling by `travel`, measured in radii. */
export function rolled({ face, pole }: Attitude, travel: Vec): Attitude {
  const angle = vec.length(travel);
  const heading = vec.normalize(travel);
  const turn = (axis: Axis): Axis => {
    const ahead = vec.dot(axis, heading);
    const gained = ahead * (Math.cos(angle) - 1) + axis.z * Math.sin(angle);
    return {
      ...vec.add(axis, vec.scale(heading, gained)),
      z: axis.z * Math.cos(angle) - ahead * Math.sin(angle),
    };
  };
  return { face: turn(face), pole: turn(pole) };
}

/** A ball at rest turns, by `share` of the way, until its number can be read. */
export function righted({ face, pole }: Attitude, share: number): Attitude {
  const side = face.z < 0 ? -1 : 1;
  const tipped = rolled({ face, pole }, vec.scale(face, -side * share));
  const shown =
    side < 0 ? { x: -tipped.face.x, y: -tipped.face.y, z: -tipped.face.z } : tipped.face;
  const twist = share * wrapAngle(-Math.PI / 2 - vec.angleOf(tipped.pole));
  const turned = (axis: Axis): Axis => ({ ...vec.rotate(axis, twist), z: axis.z });
  return { face: turned(shown), pole: turned(tipped.pole) };
}

export function restingAttitude(number: number): Attitude {
  const rng = createRng(number);
  return rolled(UPRIGHT, vec.fromAngle(rng.range(0, TAU), 0.35));
}

/** A round patch about `centre`. What lies beyond the horizon is pressed onto the rim. */
function drawPatch(pen: Pen, centre: Axis, spread: number, color: string): void {
  const [sine, cosine] = [Math.sin(spread), Math.cos(spread)];
  if (centre.z < -sine) return;
  const tilt = vec.length(centre);
  const outline = range(RIM_STEPS).map((step) => {
    const around = (step / RIM_STEPS) * TAU;
    const flat = {
      x: tilt * cosine + centre.z * sine * Math.cos(around),
      y: sine * Math.sin(around),
    };
    const hidden = centre.z * cosine - tilt * sine * Math.cos(around) < 0;
    return vec.scale(hidden ? vec.normalize(flat) : flat, ART_RADIUS);
  });
  placed(pen, { angle: Math.atan2(centre.y, centre.x) }, () => polygon(pen, outline, color));
}

function drawNumber(pen: Pen, number: number, face: Axis, pole: Axis): void {
  if (face.z < 0.35) return;
  const right = { x: pole.z * face.y - pole.y * face.z, y: pole.x * face.z - pole.z * face.x };
  pen.save();
  pen.transform(
    right.x,
    right.y,
    -pole.x,
    -pole.y,
    face.x * ART_RADIUS * 0.9,
    face.y * ART_RADIUS * 0.9,
  );
  text(pen, String(number), ORIGIN, { size: number > 9 ? 21 : 26, weight: 700, color: '#17131f' });
  pen.restore();
}

export function drawMarkings(pen: Pen, number: number, { face, pole }: Attitude): void {
  const ends = (axis: Axis): Axis[] => [axis, { x: -axis.x, y: -axis.y, z: -axis.z }];
  disc(pen, ORIGIN, ART_RADIUS, colorOf(number));
  if (number > EIGHT) for (const end of ends(pole)) drawPatch(pen, end, 0.82, PALETTE.ivory);
  for (const end of ends(face)) {
    drawPatch(pen, end, number === CUE ? 0.17 : 0.66, number === CUE ? '#ee2b3b' : PALETTE.ivory);
    if (number !== CUE) drawNumber(pen, number, end, pole);
  }
}

/** The light on a ball, which stays put as the ball turns under it. */
export function drawGloss(pen: Pen): void {
  const lit = { x: -7, y: -8 };
  const shade = radial(
    pen,
    ORIGIN,
    ART_RADIUS,
    [fade('#ffffff', 0.2), [0.5, fade('#0a0618', 0)], fade('#0a0618', 0.5)],
    lit,
  );
  disc(pen, ORIGIN, ART_RADIUS, shade);
  glow(pen, lit, 9, '#ffffff', 0.6);
  placed(pen, { x: -8.5, y: -10, angle: -0.7 }, () =>
    oval(pen, ORIGIN, 3.6, 2, fade('#ffffff', 0.95)),
  );
}

export function drawBall(
  pen: Pen,
  number: number,
  centre: Vec,
  radius: number,
  attitude = UPRIGHT,
): void {
  placed(pen, { ...centre, scale: radius / ART_RADIUS }, () => {
    drawMarkings(pen, number, attitude);
    drawGloss(pen);
  });
}

export const drawClothCard = cardsOf(CLOTHS, (pen, cloth) => {
  box(pen, rectAround(ORIGIN, 84), 14, { fill: CLOTHS[cloth], stroke: '#7a4a2a', width: 8 });
  drawBall(pen, EIGHT, ORIGIN, 20);
});
