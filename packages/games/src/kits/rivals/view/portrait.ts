/** The animals that sit across the table. A portrait is drawn round the origin, 48 units wide. */
import {
  darken,
  disc,
  fade,
  lighten,
  linear,
  oval,
  type Pen,
  placed,
  shape,
} from '@playloft/engine/stage';

export type Animal = 'cat' | 'fox' | 'bear' | 'panda' | 'rabbit' | 'frog' | 'owl' | 'tiger';
export type Mood = 'calm' | 'thinking' | 'happy' | 'sad';

interface Looks {
  fur: string;
  ears: string;
  earColor?: string;
  /** Cheeks, patches or stripes, on the right half of the face. */
  marking?: [outline: string, color: string];
  nose?: string;
}

const INK = '#2a1b3d';
const CREAM = '#fff4e2';
const POINTED_EAR = 'M5-15Q13-27 20-25Q23-17 19-5z';
const ROUND_EAR = 'M7-14a8 8 0 1 1 11 8z';
const MUZZLE = 'M0 1C7 1 11 6 11 11S6 18 0 18z';
const NOSE = 'M-3 4Q0 2.5 3 4Q2 7.5 0 7.5T-3 4z';
const HEAD = 'M0-17C14-17 22-8 22 3S13 19 0 19-22 14-22 3-14-17 0-17z';

const LOOKS: Record<Animal, Looks> = {
  cat: { fur: '#8fa3c7', ears: POINTED_EAR, marking: [MUZZLE, CREAM] },
  fox: { fur: '#ff8a3d', ears: POINTED_EAR, marking: ['M0 6Q9-1 22 4C21 14 13 19 0 19z', CREAM] },
  bear: { fur: '#a8703f', ears: ROUND_EAR, marking: [MUZZLE, '#f0cf9f'] },
  panda: {
    fur: '#fbf7f0',
    ears: ROUND_EAR,
    earColor: '#3d3552',
    marking: ['M3-3C4-10 13-9 16-2S11 9 7 5 3 1 3-3z', '#3d3552'],
  },
  rabbit: {
    fur: '#f7d9e6',
    ears: 'M3-14C1-26 7-33 12-32S18-22 13-11z',
    marking: [MUZZLE, '#ffffff'],
  },
  frog: {
    fur: '#63cf5b',
    ears: 'M2-13a8 8 0 1 1 15 3z',
    marking: ['M0 7Q12 8 20 6C18 15 10 19 0 19z', '#d9f7a8'],
    nose: 'M-2 4h.8v.8h-.8zM1.2 4h.8v.8h-.8z',
  },
  owl: {
    fur: '#8a63d2',
    ears: 'M6-16L22-23Q23-13 19-6z',
    marking: ['M0-4C3-14 19-12 19-1S4 12 0 6z', '#eadfff'],
    nose: 'M-3.5 3Q0 1 3.5 3L0 10z',
  },
  tiger: {
    fur: '#ffb02e',
    ears: ROUND_EAR,
    marking: ['M22 0l-7 2 7 3zM21 8l-7 0 5 4zM0-17h4l-4 8zM8-16l4 1-5 5z', '#5a3217'],
  },
};

const MOUTHS: Record<Mood, string> = {
  calm: 'M-5 10Q-2.5 13 0 10Q2.5 13 5 10',
  thinking: 'M-3 12L4 11',
  happy: 'M-5 10Q0 19 5 10z',
  sad: 'M-4 14Q0 9.5 4 14',
};

function bothSides(pen: Pen, paint: (side: number) => void): void {
  for (const side of [-1, 1]) placed(pen, { scale: { x: side, y: 1 } }, () => paint(side));
}

function drawEye(pen: Pen, side: number, mood: Mood): void {
  const glance = mood === 'thinking' ? 1.3 : 0;
  const pupil = { x: 8.5 + glance * side, y: -1.5 - glance };
  oval(pen, { x: 8.5, y: -2 }, 4.3, 4.8, '#ffffff');
  oval(pen, pupil, 2.9, 3.4, INK);
  disc(pen, { x: pupil.x - side, y: pupil.y - 1.3 }, 1.1, '#ffffff');
  if (mood === 'sad') shape(pen, 'M5-10L13-7', { stroke: INK, width: 1.4 });
}

export function drawPortrait(pen: Pen, animal: Animal, mood: Mood = 'calm'): void {
  const { fur, ears, earColor = darken(fur, 0.12), marking, nose = NOSE } = LOOKS[animal];
  const edge = { stroke: darken(fur, 0.65), width: 1.5 };
  bothSides(pen, () => {
    shape(pen, ears, { ...edge, fill: earColor });
    placed(pen, { x: 6, y: -8.5, scale: 0.52 }, () => shape(pen, ears, fade('#ff7d9c', 0.55)));
  });
  shape(
    pen,
    HEAD,
    linear(pen, { x: -14, y: -17 }, { x: 10, y: 19 }, [lighten(fur, 0.3), fur, darken(fur, 0.12)]),
  );
  bothSides(pen, (side) => {
    if (marking) shape(pen, ...marking);
    oval(pen, { x: 14, y: 7 }, 3.2, 2, fade('#ff6f91', 0.4));
    drawEye(pen, side, mood);
  });
  shape(pen, HEAD, edge);
  shape(pen, MOUTHS[mood], {
    fill: mood === 'happy' ? '#e0456f' : undefined,
    stroke: INK,
    width: 1.3,
  });
  shape(pen, nose, { fill: animal === 'owl' ? '#ffb02e' : INK, stroke: INK, width: 0.8 });
}
