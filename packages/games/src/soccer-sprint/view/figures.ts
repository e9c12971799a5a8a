/** Footballers, cones and prizes, standing on the origin at 50 units to the metre. */
import { vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

export const UNITS_A_METRE = 50;

export interface Strip {
  shirt: string;
  shorts: string;
  skin: string;
  hair: string;
  hands?: string;
}

export const STRIPS = {
  runner: { shirt: '#ffd21f', shorts: '#2456d6', skin: '#c98a5a', hair: '#3a2230' },
  blocker: { shirt: '#e8392f', shorts: '#ffffff', skin: '#ffd2a8', hair: '#8a4a22' },
  slider: { shirt: '#e8392f', shorts: '#ffffff', skin: '#9a6240', hair: '#2b1d33' },
  marker: { shirt: '#a83fe0', shorts: '#ffffff', skin: '#f5cb9a', hair: '#ffd95e' },
  keeper: {
    shirt: '#ff6fb5',
    shorts: '#38324d',
    skin: '#e0a070',
    hair: '#2b1d33',
    hands: '#ffffff',
  },
} satisfies Record<string, Strip>;

/** The knee and the foot, or the elbow and the hand, of the limb on one side. */
type Limb = (side: number) => [Vec, Vec];

export interface Pose {
  leg: Limb;
  arm: Limb;
  face: 'away' | 'stern' | 'glad';
}

/** `stride` swings between -1 and 1. */
export function running(stride: number): Pose {
  const lift = (side: number): number => Math.max(0, stride * side);
  return {
    face: 'away',
    leg: (side) => [xy(8, -17 - 6 * lift(side)), xy(7 + 2 * lift(side), -3 - 19 * lift(side))],
    arm: (side) => [xy(21, -46 - 4 * lift(-side)), xy(19, -38 - 18 * lift(-side))],
  };
}

export const POSES = {
  guarding: {
    face: 'stern',
    leg: () => [xy(16, -19), xy(19, -3)],
    arm: () => [xy(25, -50), xy(34, -43)],
  },
  reaching: {
    face: 'stern',
    leg: () => [xy(12, -18), xy(15, -3)],
    arm: () => [xy(26, -64), xy(28, -82)],
  },
  sliding: {
    face: 'stern',
    leg: (side) => (side > 0 ? [xy(6, -15), xy(6, 2)] : [xy(19, -22), xy(11, -10)]),
    arm: () => [xy(24, -58), xy(30, -70)],
  },
  leaping: {
    face: 'away',
    leg: () => [xy(17, -27), xy(11, -16)],
    arm: () => [xy(26, -58), xy(37, -66)],
  },
  cheering: {
    face: 'away',
    leg: () => [xy(9, -17), xy(10, -3)],
    arm: () => [xy(24, -68), xy(27, -86)],
  },
} satisfies Record<string, Pose>;

function drawHead(pen: Pen, { skin, hair }: Strip, face: Pose['face']): void {
  mirrored(pen, () => disc(pen, xy(15, 2), 3.6, outlined(skin, 1.2)));
  disc(pen, ORIGIN, 15, lit(pen, skin, 18, 1.4));
  const cut =
    face === 'away'
      ? 'M-15 4Q-19-12-9-15L-7-21 0-17 6-22 9-15Q19-12 15 4Q0 17-15 4z'
      : 'M-15-1Q-19-12-9-15L-7-21 0-17 6-22 9-15Q19-12 15-1Q10-10 2-8Q-9-11-15-1z';
  shape(pen, cut, lit(pen, hair, 20, 1.3));
  if (face === 'away') return;
  for (const x of [-5.6, 5.6]) drawEye(pen, xy(x, 0), 3.5, xy(0, 0.5));
  if (face === 'glad')
    shape(pen, 'M-6 6Q0 8 6 6Q5 13 0 13T-6 6z', { fill: '#ffffff', stroke: INK, width: 1 });
  else shape(pen, 'M-10-6L-2-3.5M10-6L2-3.5M-4 9Q0 7 4 9', { stroke: INK, width: 1.8 });
}

export function drawFootballer(
  pen: Pen,
  strip: Strip,
  { leg, arm, face }: Pose,
  boots = '#38324d',
): void {
  const { shirt, shorts, skin, hands = skin } = strip;
  mirrored(pen, (side) => {
    const [knee, foot] = leg(side);
    const [elbow, hand] = arm(side);
    drawLimb(pen, [xy(6, -32), knee], skin, 8);
    drawLimb(pen, [knee, foot], shirt, 7.5);
    oval(pen, foot, 6.5, 5, outlined(boots, 1.2));
    drawLimb(pen, [xy(6.5, -34), vec.mix(xy(6.5, -32), knee, 0.35)], shorts, 12);
    drawLimb(pen, [xy(12, -56), elbow, hand], skin, 6);
    drawLimb(pen, [xy(12, -56), vec.mix(xy(12, -56), elbow, 0.45)], shirt, 8.5);
    disc(pen, hand, strip.hands ? 7 : 4.2, outlined(hands, 1.2));
  });
  shape(pen, 'M-14-59Q0-65 14-59L13-35Q0-31-13-35z', lit(pen, shirt, 22, 1.4, xy(0, -48)));
  if (face === 'away') text(pen, '9', xy(0, -46), { size: 20, weight: 700, color: shorts });
  else shape(pen, 'M-12-50L0-43 12-50', { stroke: shorts, width: 3.5 });
  placed(pen, { y: -74 }, () => drawHead(pen, strip, face));
}

export function drawCones(pen: Pen): void {
  for (const x of [-22, 22]) {
    placed(pen, { x }, () => {
      box(pen, rect(-16, -5, 32, 6), 3, outlined('#e0600f', 1.2));
      shape(pen, 'M-11-4L-3-33H3L11-4z', lit(pen, '#ff8a1f', 22, 1.2, xy(0, -16)));
      shape(pen, 'M-7.5-14L-5.5-22H5.5L7.5-14z', '#ffffff');
    });
  }
}

export function drawPrize(pen: Pen, isBoot: boolean): void {
  const gold = lit(pen, '#ffd21f', 18, 1.6);
  if (!isBoot) return star(pen, ORIGIN, 17, gold);
  glow(pen, ORIGIN, 46, '#fff3b0', 0.9);
  shape(pen, 'M-18-17Q-9-10-2-16Q4-3 20 2Q25 6 21 11H-19zM-14 11v5h4v-5M10 11v5h4v-5', gold);
}
