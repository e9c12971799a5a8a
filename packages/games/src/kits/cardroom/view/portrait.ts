/** A card player from the chest up, round the middle of the face. */
import {
  darken,
  disc,
  fade,
  type Fill,
  lighten,
  linear,
  oval,
  type Paint,
  type Pen,
  placed,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import type { Looks, Piece } from './wardrobe';

export type Mood = 'calm' | 'blinking' | 'thinking' | 'happy' | 'sad' | 'shocked';

export const PORTRAIT = rect(-48, -48, 96, 132);

const INK = '#2a1b3d';
const HEAD = 'M0-23C14-23 21-13 21 0C21 15 12 24 0 24S-21 15-21 0C-21-13-14-23 0-23z';
const BODY = 'M-42 82L-40 48Q-38 30-12 25H12Q38 30 40 48L42 82z';

const BROWS: Record<Mood, string> = {
  calm: 'M4.5-7.5Q9-10 13-7.5',
  blinking: 'M4.5-7Q9-9.5 13-7',
  thinking: 'M4-6.5L13-9',
  happy: 'M4.5-8Q9-11.5 13-8',
  sad: 'M4-10L13-6.5',
  shocked: 'M4.5-10Q9-13.5 13-10',
};
const MOUTHS: Record<Mood, [outline: string, isOpen?: true]> = {
  calm: ['M-5.5 14Q0 18 5.5 14'],
  blinking: ['M-5.5 14Q0 18 5.5 14'],
  thinking: ['M-3 15.5L4.5 14.5'],
  happy: ['M-7 13Q0 14.5 7 13Q5 21 0 21T-7 13z', true],
  sad: ['M-5 17Q0 13 5 17'],
  shocked: ['M0 12.5a3.6 4.4 0 1 0 .1 0z', true],
};

function lit(pen: Pen, color: string): Paint {
  const fill: Fill = linear(pen, xy(-26, -30), xy(26, 50), [
    lighten(color, 0.2),
    color,
    darken(color, 0.16),
  ]);
  return { fill, stroke: darken(color, 0.62), width: 1.3 };
}

/** Outlines in colours, each shaded and edged. Furniture is drawn so too. */
export function drawPieces(pen: Pen, pieces: readonly Piece[]): void {
  for (const [outline, color] of pieces) shape(pen, outline, lit(pen, color));
}

function bothSides(pen: Pen, paint: (side: number) => void): void {
  for (const side of [-1, 1]) placed(pen, { scale: xy(side, 1) }, () => paint(side));
}

function drawEye(pen: Pen, side: number, mood: Mood): void {
  const lash = { stroke: INK, width: 1.6 };
  if (mood === 'blinking') return shape(pen, 'M4.5 0Q8.5 2.5 12.5 0', lash);
  if (mood === 'happy') return shape(pen, 'M4.5 1Q8.5-4 12.5 1', lash);
  const isWide = mood === 'shocked';
  const pupil = xy(8.2, mood === 'thinking' ? 1 : -0.2);
  oval(pen, xy(8.5, -0.6), 4.2, isWide ? 5.2 : 4.2, '#ffffff');
  disc(pen, pupil, isWide ? 1.9 : 2.8, INK);
  disc(pen, xy(pupil.x - side, pupil.y - 1.1), 0.9, '#ffffff');
  if (!isWide) shape(pen, 'M4.2-1.5Q8.5-7 13-1.5', { ...lash, width: 1.3 });
}

export function drawEyes(pen: Pen, mood: Mood, brows = INK): void {
  bothSides(pen, (side) => {
    drawEye(pen, side, mood);
    shape(pen, BROWS[mood], { stroke: brows, width: 1.8 });
  });
}

export function drawMouth(pen: Pen, mood: Mood, lips: { stroke: string; width: number }): void {
  const [mouth, isOpen] = MOUTHS[mood];
  shape(pen, mouth, { ...lips, fill: isOpen && '#7a1f3a' });
}

function drawLenses(pen: Pen, { lenses }: Looks): void {
  const rim = {
    fill: fade('#ffffff', 0.16),
    stroke: lenses === 'monocle' ? '#d99a1f' : '#5c3a2e',
    width: 1.5,
  };
  if (lenses) disc(pen, xy(8.8, 0), 6.8, rim);
  if (lenses === 'monocle') shape(pen, 'M15 3Q22 18 16 30', { stroke: rim.stroke, width: 0.9 });
  if (lenses !== 'glasses') return;
  disc(pen, xy(-8.8, 0), 6.8, rim);
  shape(pen, 'M-2-1Q0-2.5 2-1M15.5-1L21-3M-15.5-1L-21-3', { stroke: rim.stroke, width: 1.4 });
}

export function drawPortrait(pen: Pen, looks: Looks, mood: Mood): void {
  const { skin, hair, coat, locks, fringe, whiskers, lipstick, earrings } = looks;
  if (locks) shape(pen, locks, lit(pen, hair));
  shape(pen, BODY, lit(pen, coat));
  shape(pen, 'M-28 48L-29 82M28 48L29 82', { stroke: darken(coat, 0.35), width: 1.3 });
  shape(pen, 'M-8 16V27Q0 35 8 27V16z', darken(skin, 0.16));
  drawPieces(pen, looks.neckwear);
  bothSides(pen, () => {
    oval(pen, xy(21, 3), 3.8, 5, lit(pen, skin));
    if (earrings) disc(pen, xy(22, 10), 2.6, lit(pen, earrings));
  });
  shape(pen, HEAD, lit(pen, skin));
  bothSides(pen, () => oval(pen, xy(13, 9), 4.4, 2.8, fade('#ff4d6d', 0.25)));
  drawEyes(pen, mood, darken(hair, 0.45));
  drawMouth(pen, mood, { stroke: lipstick ?? darken(skin, 0.7), width: lipstick ? 2.1 : 1.5 });
  if (whiskers) shape(pen, whiskers, lit(pen, hair));
  shape(pen, 'M-2.8 6.5Q0 9.5 2.8 6.5', { stroke: darken(skin, 0.42), width: 1.4 });
  if (fringe) shape(pen, fringe, lit(pen, hair));
  drawLenses(pen, looks);
  drawPieces(pen, looks.headwear ?? []);
}

/** Whoever sits across a card table. */
export interface Rival extends Pick<Looks, 'name' | 'skin' | 'groan' | 'gloat'> {
  draw(this: void, pen: Pen, mood: Mood): void;
}

export function person(looks: Looks): Rival {
  return { ...looks, draw: (pen, mood) => drawPortrait(pen, looks, mood) };
}
