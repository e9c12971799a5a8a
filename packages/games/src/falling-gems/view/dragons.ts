import { at, range } from '@playloft/engine/rules';
import {
  arc,
  darken,
  disc,
  lighten,
  oval,
  type Pen,
  placed,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { type Hatchling, HATCHLINGS } from '../state';

export type Mood = 'calm' | 'roaring' | 'worried';

export interface Looks {
  hide: string;
  horns: number;
  isFierce?: boolean;
  isCrowned?: boolean;
}

const HORNS = [
  'M10-40Q12-56 22-58Q21-48 23-34z',
  'M12-40Q22-64 44-56Q28-52 26-32z',
  'M6-42L10-60 17-41 30-56 27-34 42-40 32-22z',
  'M14-38Q34-58 45-38Q48-22 36-22Q40-36 27-30z',
];
const RIVAL_HIDES = [
  '#8fb84a',
  '#a89a9f',
  '#ff7a3d',
  '#58a8e8',
  '#b58cff',
  '#f0a22e',
  '#4f9f5f',
  '#76809f',
  '#ff7f96',
  '#665a78',
  '#b8703f',
  '#9fe3f5',
  '#c2c9dc',
  '#e060d0',
  '#8a4fb8',
  '#e0402f',
  '#4a68d9',
  '#54408f',
  '#5f8f7a',
  '#ffc82e',
];

export const OWN_LOOKS: Record<Hatchling, Looks> = {
  pip: { hide: '#2fd0b5', horns: 0 },
  cinder: { hide: '#ff5a45', horns: 2 },
  opal: { hide: '#f5d9ff', horns: 3 },
  onyx: { hide: '#565078', horns: 1 },
};

export function rivalLooks(level: number): Looks {
  return {
    hide: at(RIVAL_HIDES, level - 1),
    horns: (level + 2) % HORNS.length,
    isFierce: level > 6,
    isCrowned: level % 5 === 0,
  };
}

function drawFace(pen: Pen, { hide, isFierce }: Looks, mood: Mood): void {
  mirrored(pen, (side) => {
    drawEye(
      pen,
      xy(15, -19),
      mood === 'worried' ? 10 : 8.6,
      xy(mood === 'worried' ? 0 : -0.2 * side, mood === 'worried' ? -0.7 : 0.2),
    );
    if (mood === 'worried') shape(pen, 'M7-36L24-30', { stroke: INK, width: 2.6 });
    else if (isFierce || mood === 'roaring')
      shape(pen, 'M4-24L26-33 24-36 4-33z', darken(hide, 0.4));
    oval(pen, xy(27, -4), 5, 3.4, '#ff7f9670');
  });
  oval(pen, xy(0, 1), 22, 14, lit(pen, lighten(hide, 0.3), 26, 1.4));
  mirrored(pen, () => oval(pen, xy(7, -5), 2.2, 3, darken(hide, 0.6)));
  if (mood === 'roaring')
    shape(pen, 'M-14 3H14Q12 21 0 21Q-12 21-14 3z', { fill: '#c22a4a', stroke: INK, width: 1.6 });
  else if (mood === 'calm')
    arc(pen, xy(0, -6), 15, [0.7, Math.PI - 0.7], { stroke: INK, width: 1.8 });
  else shape(pen, 'M-10 8q3-5 6.5 0t6.5 0t6.5 0', { stroke: INK, width: 1.8 });
  if (mood !== 'worried') mirrored(pen, () => shape(pen, 'M6 5L11 4 9 11z', '#ffffff'));
  else shape(pen, 'M33-36Q40-24 33-22Q26-24 33-36z', outlined('#9fe3ff', 1));
}

/** It sits on its gold, about 120 units wide and tall. */
export function drawDragon(pen: Pen, looks: Looks, mood: Mood): void {
  const { hide, horns, isCrowned } = looks;
  shape(pen, 'M18 48Q52 50 48 28L42 26 54 14 59 30 55 29Q58 58 16 56z', outlined(hide, 1.8));
  mirrored(pen, () => {
    placed(pen, { x: 18, y: 22, angle: mood === 'roaring' ? -0.4 : 0 }, () =>
      shape(
        pen,
        'M0 0Q12-34 42-32Q36-22 42-12Q31-13 31-1Q21-5 16 8z',
        lit(pen, darken(hide, 0.22), 36, 1.8),
      ),
    );
    shape(pen, at(HORNS, horns), outlined('#fff0c9', 1.8));
  });
  oval(pen, xy(0, 33), 26, 25, lit(pen, hide, 28, 2, xy(0, 33)));
  oval(pen, xy(0, 37), 15, 18, '#fff0c9');
  shape(pen, 'M-13 30H13M-14 38H14M-11 46H11', { stroke: '#d9b87a', width: 1.3 });
  for (const coin of range(9))
    oval(pen, xy((coin - 4) * 11, 60 - (coin % 2) * 4), 9, 4.5, outlined('#ffcf33', 1));
  mirrored(pen, () => {
    oval(pen, xy(19, 52), 11, 7, outlined(hide, 1.8));
    oval(pen, xy(20, mood === 'calm' ? 30 : 20), 6, 8, outlined(hide, 1.6));
  });
  oval(pen, xy(0, -14), 36, 30, lit(pen, hide, 38, 2, xy(0, -14)));
  for (const scale of [xy(0, -37), xy(-7, -34), xy(7, -34)])
    disc(pen, scale, 2.6, darken(hide, 0.2));
  if (isCrowned) shape(pen, 'M-13-41L-16-60-7-52 0-64 7-52 16-60 13-41z', outlined('#ffd52e', 1.6));
  drawFace(pen, looks, mood);
}

export function drawPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 0.78 }, () =>
    drawDragon(pen, OWN_LOOKS[HATCHLINGS.find((name) => name === value) ?? 'pip'], 'calm'),
  );
}
