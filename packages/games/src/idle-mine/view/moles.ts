/** The crew. A mole stands on the origin, faces right, and is 50 units tall. */
import { darken, glow, lighten, oval, type Pen, placed, text, xy } from '@playloft/engine/stage';
import { drawLayers, inked, type Layer, round } from './ink';
import { PALETTE } from './palette';
import { drawNugget } from './props';

const { ink, gold, timber, steel } = PALETTE;
const PINK = '#ffa3a8';

/** Bramble, Tuck and Little Mo, who join a shaft in that order. */
const CREW = [
  { fur: '#7a6a8a', cloth: '#2f86e0', hat: gold },
  { fur: '#9a6b4f', cloth: '#e2482f', hat: '#f4f1e8' },
  { fur: '#62687a', cloth: '#36a852', hat: '#ff8a2b' },
] as const;

export type Deed = 'doze' | 'stand' | 'walk' | 'dig' | 'carry' | 'push';

export interface Pose {
  deed: Deed;
  /** In radians: one turn is one stride, swing or breath. */
  beat: number;
  /** Which of the crew. */
  who: number;
  ore?: string;
}

const BODIES = CREW.map(({ fur, cloth, hat }): Layer[] => [
  ['M-15-14c-2-16 3-28 15-28s16 12 15 28q-1 11-15 11t-15-11z', fur],
  ['M-12-22q-1-10 4-14q-1 8 0 14z', lighten(fur, 0.3), 'flat'],
  ['M-15-15h8v-4h17v4h5q0 12-15 12t-15-12z', cloth],
  ['M-13-10q12 7 26 0q-3 6-13 6t-13-6z', darken(cloth, 0.3), 'flat'],
  [round(-3, -15.5, 1.4) + round(7, -15.5, 1.4), gold, 'flat'],
  ['M6-25q0-4.5 6-4l10-1.5v4q-2 6-10 6q-6 0-6-4.5z', '#f3d2bd', 'flat'],
  ['M12.5-24v3.6h3.4v-4.2z', '#ffffff', 'flat'],
  ['M8.5-25.5q5 3.5 12-1', ink, 'line'],
  [round(22, -29, 3.8, 3.2), '#ff6f8b'],
  [round(21, -30, 1.2), '#ffffff', 'flat'],
  [round(0, -25, 3, 2), '#ff8fa088', 'flat'],
  ['M-14-38q0-13 14-13t14 13z', hat],
  ['M-10-41q1-6 7-7', '#ffffffb0', 'line'],
  ['M-16-39h34a2 2 0 0 1 0 4h-34a2 2 0 0 1 0-4z', darken(hat, 0.15)],
  [round(12, -44, 3.5, 4), '#fffbe0'],
]);

const OPEN_EYES: Layer[] = [
  [round(3, -30.5, 3.3, 3.6) + round(10.5, -31.5, 2.6, 3), '#ffffff', 'flat'],
  [round(4, -30.3, 1.9, 2.3) + round(11.2, -31.3, 1.5, 2), ink, 'flat'],
];
const SHUT_EYES: Layer[] = [['M0-31q3 3 6 0M9-32q2 2 4 0', ink, 'line']];

const PICK: Layer[] = [
  ['M-1.8 5v-31h3.6v31z', timber],
  ['M-14-21q14-14 28 0q-14-5-28 0z', lighten(steel, 0.35)],
];
const SACK: Layer[] = [
  ['M-8-10l-2-5h20l-2 5q7 7 5 15q-2 6-13 6t-13-6q-2-8 5-15z', '#dcb273'],
  ['M-8-9h16M-6 1h6v5h-6z', '#8a6030', 'line'],
];

/** The pick rises slowly and falls fast. */
function swingAt(beat: number): number {
  const share = (beat / (2 * Math.PI)) % 1;
  return share < 0.7 ? 1.25 - 2 * (share / 0.7) ** 0.7 : -0.75 + 2 * ((share - 0.7) / 0.3) ** 2;
}

const PAWS = {
  doze: xy(4, -11),
  stand: xy(-2, -12),
  walk: xy(-9, -19),
  dig: xy(15, -14),
  carry: xy(-9, -21),
  push: xy(18, -16),
};

/** Behind the mole, so that it never hides the face. */
function drawPick(pen: Pen, { deed, beat }: Pose): void {
  if (deed !== 'dig' && deed !== 'walk') return;
  const angle = deed === 'dig' ? 0.3 + swingAt(beat) * 0.85 : -0.85 + 0.08 * Math.sin(beat);
  placed(pen, { ...PAWS[deed], angle }, () => drawLayers(pen, PICK));
}

export function drawMole(pen: Pen, pose: Pose): void {
  const { deed, beat, who, ore = gold } = pose;
  const isWalking = deed === 'walk' || deed === 'carry' || deed === 'push';
  const stride = isWalking ? Math.sin(beat) : 0;
  const lean = {
    doze: -0.12,
    stand: 0,
    walk: 0.06,
    carry: 0.16,
    push: 0.2,
    dig: 0.16 * swingAt(beat),
  };
  const breath = isWalking ? 0 : 0.025 * Math.sin(beat);
  const isBlinking = deed === 'stand' && (beat + who) % 9 < 0.35;

  oval(pen, xy(0, 0), 16, 3, '#00000040');
  for (const side of [-1, 1]) {
    const lift = Math.max(0, side * Math.cos(beat)) * (isWalking ? 3 : 0);
    oval(pen, xy(side * (isWalking ? 8 * stride : 7) + 1, -2.5 - lift), 6, 3, inked(PINK));
  }
  const scale = xy(1 - breath, 1 + breath);
  placed(pen, { y: -2 * Math.abs(stride), angle: lean[deed], scale }, () => {
    if (deed === 'carry') {
      placed(pen, { x: -19, y: -22, angle: -0.3 }, () => {
        drawNugget(pen, xy(0, -17), 8, ore);
        drawLayers(pen, SACK);
      });
    }
    drawPick(pen, pose);
    drawLayers(pen, BODIES[who % CREW.length] ?? []);
    drawLayers(pen, deed === 'doze' || isBlinking ? SHUT_EYES : OPEN_EYES);
    oval(pen, PAWS[deed], 4.5, 4, inked(PINK));
    if (deed === 'dig') glow(pen, xy(18, -42), 16, '#fff6b0', 0.55);
  });
}

/** Apart from the mole, so that the letters are never mirrored. */
export function drawSnores(pen: Pen, timeMs: number): void {
  for (const offset of [0, 0.5]) {
    const share = (timeMs / 2200 + offset) % 1;
    const spot = xy(20 + 12 * share, -40 - 22 * share);
    const style = { size: 9 + 6 * share, outline: ink, weight: 700 };
    placed(pen, { opacity: Math.sin(share * Math.PI) }, () => text(pen, 'z', spot, style));
  }
}
