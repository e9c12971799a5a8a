/** A jointed figure in a team's strip, at 50 units to the metre. */
import { vec, type Vec } from '@playloft/engine/rules';
import {
  darken,
  disc,
  line,
  linear,
  type Pen,
  placed,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { mirrored, outlined } from '../../arcade/view/toon';
import { drawHead, type Face, type Features } from './head';
import type { Limb, Pose } from './poses';

export const UNITS_A_METRE = 50;

export interface Strip extends Features {
  shirt: string;
  trim: string;
  shorts: string;
  pattern: keyof typeof PATTERNS;
  boots?: string;
  /** Gloves come with long sleeves. */
  gloves?: string;
  number?: string;
}

const TORSO = 'M-5-31L-13-28Q-15-18-11-8L-12 1Q0 4 12 1L11-8Q15-18 13-28L5-31Q0-28-5-31z';
const PATTERNS = {
  stripes: 'M-9-29.5l4-1.5V2l-4-.5zM9-29.5l-4-1.5V2l4-.5zM-2-29.5h4V2.5h-4z',
  hoops: 'M-13.5-24h27l-.5 6h-26zM-12-12h24l-1 6h-22z',
  sash: 'M-13-28l6-2.5L11-7l1 8-5 1z',
  halves: 'M0-29.5L5-31 13-28Q15-18 11-8L12 1 0 2.5z',
  chevron: 'M-13.5-24L0-16 13.5-24 13-17 0-9-13-17z',
};
const GLOVE = 'M-4 5L-9-1-7-4-4-2V-8Q1-11 6-8V1L4 5z';
const BOOT = 'M-4.5-3H3.5Q10 0 9 4H-5z';
const EDGE = 2.4;

function jointsOf(root: Vec, [jointX, jointY, endX, endY]: Limb): [Vec, Vec] {
  return [vec.add(root, xy(jointX, jointY)), vec.add(root, xy(endX, endY))];
}

function drawBone(pen: Pen, joints: Vec[], color: string, width: number): void {
  line(pen, joints, darken(color, 0.68), width + EDGE);
  line(pen, joints, color, width);
}

function drawLeg(pen: Pen, { skin, shirt, shorts, boots = '#322a52' }: Strip, limb: Limb): void {
  const hip = xy(6, 0);
  const [knee, foot] = jointsOf(hip, limb);
  drawBone(pen, [hip, knee, foot], skin, 7);
  drawBone(pen, [hip, vec.mix(hip, knee, 0.42)], shorts, 11.5);
  drawBone(pen, [vec.mix(knee, foot, 0.35), foot], shirt, 7);
  const angle = 0.6 * Math.atan2(knee.x - foot.x, foot.y - knee.y);
  placed(pen, { ...foot, angle }, () => shape(pen, BOOT, outlined(boots, 1.2)));
}

function drawArm(pen: Pen, { skin, shirt, gloves }: Strip, limb: Limb): void {
  const shoulder = xy(11, -25);
  const [elbow, hand] = jointsOf(shoulder, limb);
  drawBone(pen, [shoulder, elbow, hand], gloves ? shirt : skin, gloves ? 6.5 : 5.4);
  if (!gloves) {
    drawBone(pen, [shoulder, vec.mix(shoulder, elbow, 0.42)], shirt, 8);
    return disc(pen, hand, 3.9, outlined(skin, 1.2));
  }
  const angle = Math.atan2(hand.x - elbow.x, elbow.y - hand.y);
  placed(pen, { ...hand, angle }, () => shape(pen, GLOVE, outlined(gloves, 1.2)));
}

function drawShirt(pen: Pen, { shirt, trim, pattern, number }: Strip, face: Face): void {
  const stroke = darken(shirt, 0.68);
  const light = ['#ffffff50', [0.4, '#ffffff00'], '#120a2e48'] as const;
  shape(pen, TORSO, shirt);
  shape(pen, PATTERNS[pattern], trim);
  shape(pen, TORSO, { fill: linear(pen, xy(-14, -26), xy(13, -4), light), stroke, width: 1.3 });
  if (face === 'away' && number)
    text(pen, number, xy(0, -14), { size: 16, weight: 700, outline: stroke });
}

/** Around the hips, which is what a dive or a somersault turns about. */
export function drawBody(pen: Pen, strip: Strip, pose: Pose, face: Face): void {
  const { arms, legs, lean, nod } = pose;
  mirrored(pen, (side) => drawLeg(pen, strip, legs[side < 0 ? 0 : 1]));
  placed(pen, { angle: lean }, () => {
    mirrored(pen, (side) => drawArm(pen, strip, arms[side < 0 ? 0 : 1]));
    drawShirt(pen, strip, face);
    placed(pen, { y: nod - 43, angle: -lean / 2 }, () => drawHead(pen, strip, face));
  });
}

/** Standing on the origin, and turned by `angle` about the hips. */
export function drawAthlete(pen: Pen, strip: Strip, pose: Pose, face: Face, angle = 0): void {
  placed(pen, { y: -pose.hips, angle }, () => drawBody(pen, strip, pose, face));
}
