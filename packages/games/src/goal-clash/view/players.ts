/** Footballers and their ball. A figure is drawn around its hips, in metres. */
import { at, lerp, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  star,
  text,
} from '@playloft/engine/stage';
import { drawBall } from '../../kits/swipe/view/ball';
import { SKINS } from './stadium';

export interface Strip {
  shirt: string;
  trim: string;
  keeper: string;
  skin: string;
  hair: string;
}

export type Face = 'set' | 'glad' | 'glum';

export const HOME_STRIP: Strip = {
  shirt: '#e63950',
  trim: '#ffffff',
  keeper: '#ff5a6e',
  skin: at(SKINS, 1),
  hair: '#3a2216',
};
export const HIP_METRES = 0.8;

/** Shirt, trim and keeper's jersey, in the order of the teams. */
const COLORS = [
  ['#2fb6e8', '#ffffff', '#ff8a2b'],
  ['#ffc928', '#22223a', '#b56bff'],
  ['#ff8a2b', '#ffffff', '#35d5f0'],
  ['#dfe8f5', '#2a4a9c', '#ff5fa2'],
  ['#0e7a55', '#c6f542', '#ff8a2b'],
  ['#7a1f3d', '#ffd23f', '#35d5f0'],
  ['#2557d6', '#9fe8ff', '#c6f542'],
  ['#8b4df0', '#ffffff', '#ff5fa2'],
  ['#23233a', '#ffd23f', '#f5f5ff'],
] as const;
const HAIR = ['#e0a63a', '#1c1420', '#a8441f'];
const INK = '#16163a';
const TORSO = 'M-.2 0L-.27-.5Q-.25-.6-.1-.62H.1Q.25-.6.27-.5L.2 0z';
const MOUTHS: Record<Face, string> = {
  set: 'M-.05.12h.1',
  glad: 'M-.08.09Q0 .22.08.09z',
  glum: 'M-.06.15Q0 .08.06.15',
};
const EDGE = { stroke: INK, width: 0.025 };

export function stripOf(team: number): Strip {
  const [shirt, trim, keeper] = at(COLORS, team);
  return {
    shirt,
    trim,
    keeper,
    skin: at(SKINS, (team * 3) % SKINS.length),
    hair: at(HAIR, team % HAIR.length),
  };
}

function drawLimb(pen: Pen, joints: Vec[], color: string, width: number): void {
  line(pen, joints, INK, width + 0.045);
  line(pen, joints, color, width);
}

function drawLeg(
  pen: Pen,
  { skin, trim }: Strip,
  sock: string,
  hip: Vec,
  knee: Vec,
  foot: Vec,
): void {
  drawLimb(pen, [hip, knee, foot], skin, 0.14);
  line(pen, [vec.mix(knee, foot, 0.25), foot], sock, 0.14);
  drawLimb(pen, [hip, vec.mix(hip, knee, 0.5)], trim, 0.21);
  oval(pen, { x: foot.x + 0.03 * Math.sign(hip.x), y: foot.y + 0.02 }, 0.115, 0.075, INK);
}

function drawTorso(pen: Pen, color: string): void {
  const fill = linear(pen, { x: -0.25, y: -0.6 }, { x: 0.25, y: 0 }, [
    lighten(color, 0.25),
    color,
    darken(color, 0.25),
  ]);
  shape(pen, TORSO, { ...EDGE, fill });
}

function drawHead(pen: Pen, { skin, hair }: Strip, face: Face | 'turned'): void {
  placed(pen, { y: -0.83 }, () => {
    for (const x of [-0.235, 0.235]) disc(pen, { x, y: 0.03 }, 0.05, { ...EDGE, fill: skin });
    disc(pen, ORIGIN, 0.235, { ...EDGE, fill: skin });
    if (face === 'turned') {
      shape(pen, 'M-.24.02C-.3-.36.3-.36.24.02Q.2.14.1.17L0 .14-.1.17Q-.2.14-.24.02z', {
        ...EDGE,
        fill: hair,
      });
      return shape(pen, 'M-.14-.1q.04-.09.14-.1', { stroke: lighten(hair, 0.25), width: 0.035 });
    }
    shape(
      pen,
      'M-.24-.02C-.32-.3-.05-.36.2-.3L.16-.24Q.28-.16.24-.02Q.2-.12.12-.14Q-.05-.08-.17-.13z',
      { ...EDGE, fill: hair },
    );
    for (const side of [-1, 1]) {
      oval(pen, { x: 0.085 * side, y: 0.015 }, 0.05, 0.055, '#ffffff');
      disc(pen, { x: 0.08 * side, y: 0.02 }, 0.03, INK);
      const brow = [
        { x: 0.04 * side, y: face === 'set' ? -0.04 : -0.08 },
        { x: 0.14 * side, y: -0.065 },
      ];
      line(pen, brow, INK, 0.022);
    }
    shape(pen, MOUTHS[face], {
      fill: face === 'glad' ? '#ffffff' : undefined,
      stroke: INK,
      width: 0.022,
    });
  });
}

/** From the front. As `stretch` goes from 0 to 1 the crouch straightens and the arms go overhead. */
export function drawKeeper(pen: Pen, strip: Strip, stretch: number, face: Face): void {
  for (const side of [-1, 1]) {
    const joint = (crouched: [number, number], stretched: [number, number]): Vec => ({
      x: side * lerp(crouched[0], stretched[0], stretch),
      y: lerp(crouched[1], stretched[1], stretch),
    });
    const glove = joint([0.62, -0.38], [0.17, -1.25]);
    drawLeg(
      pen,
      { ...strip, trim: '#2a2a52' },
      strip.keeper,
      joint([0.1, 0], [0.1, 0]),
      joint([0.3, 0.33], [0.2 + 0.06 * side, 0.38]),
      joint([0.3, 0.72], [0.14 + 0.1 * side, 0.78]),
    );
    drawLimb(
      pen,
      [joint([0.22, -0.52], [0.22, -0.52]), joint([0.44, -0.26], [0.34, -0.88]), glove],
      strip.keeper,
      0.13,
    );
    placed(pen, { ...glove, angle: side * 0.5 * (1 - stretch), scale: { x: side, y: 1 } }, () => {
      shape(pen, 'M-.07.09L-.16-.03-.12-.06-.08-.02V-.15Q.01-.21.1-.15V.02L.07.09z', {
        ...EDGE,
        fill: '#ffffff',
      });
    });
  }
  drawTorso(pen, strip.keeper);
  shape(pen, 'M-.2-.42L0-.3.2-.42', { stroke: darken(strip.keeper, 0.45), width: 0.07 });
  drawHead(pen, strip, face);
}

/** From behind. `stride` swings from -1 to 1 as he runs, and `cheer` raises his arms. */
export function drawTaker(pen: Pen, strip: Strip, stride: number, cheer: number): void {
  for (const side of [-1, 1]) {
    const lift = Math.max(0, side * stride);
    const shoulder = { x: 0.24 * side, y: -0.52 };
    const elbow = {
      x: side * (0.36 + 0.08 * Math.abs(stride)),
      y: lerp(-0.28 + 0.06 * side * stride, -0.8, cheer),
    };
    const hand = {
      x: side * (0.36 + 0.2 * Math.abs(stride)),
      y: lerp(-0.04 + 0.12 * side * stride, -1.1, cheer),
    };
    drawLeg(
      pen,
      strip,
      strip.shirt,
      { x: 0.1 * side, y: 0 },
      { x: 0.14 * side, y: 0.38 - 0.06 * lift },
      { x: side * (0.15 + 0.14 * lift), y: 0.74 - 0.42 * lift },
    );
    drawLimb(pen, [shoulder, elbow, hand], strip.skin, 0.11);
    drawLimb(pen, [shoulder, vec.mix(shoulder, elbow, 0.45)], strip.shirt, 0.15);
  }
  box(pen, rect(-0.2, -0.04, 0.4, 0.16), 0.05, strip.trim);
  drawTorso(pen, strip.shirt);
  placed(pen, { y: -0.3, scale: 0.012 }, () =>
    text(pen, '10', ORIGIN, { size: 26, weight: 700, color: strip.trim }),
  );
  drawHead(pen, strip, 'turned');
}

export function drawFootball(pen: Pen, angle: number): void {
  const patch = (): void => star(pen, ORIGIN, 0.34, '#22254a', { waist: 0.81 });
  drawBall(pen, '#ffffff', angle, () => {
    patch();
    for (const corner of range(5)) {
      placed(pen, { angle: (corner * TAU) / 5 }, () => {
        shape(pen, 'M0-.3v-.3M0-.6l-.32-.2M0-.6l.32-.2', { stroke: '#22254a', width: 0.035 });
        placed(pen, { y: 0.92, scale: { x: 1, y: 0.72 } }, patch);
      });
    }
  });
}
