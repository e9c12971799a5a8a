import type { Vec } from '@playloft/engine/rules';
import {
  arc,
  disc,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

export type Mood = 'calm' | 'glad' | 'sorry';

const FUR = '#a3a6bd';
const MASK = '#3b3654';
const BANDANNAS: Record<string, string> = { red: '#e5484d', teal: '#19b5a5', gold: '#ffb81f' };
const SUDS = [xy(-36, -36), xy(-24, -39), xy(-9, -36), xy(6, -37), xy(22, -39), xy(36, -36)];

function drawHead(pen: Pen, look: string, mood: Mood): void {
  shape(pen, 'M-22 16h44L0 36z', outlined(BANDANNAS[look] ?? INK, 1.8));
  mirrored(pen, () => {
    shape(pen, 'M10-19Q20-38 29-33Q33-22 26-9z', lit(pen, FUR, 40, 2));
    shape(pen, 'M17-19Q22-30 26-28Q28-22 24-14z', MASK);
  });
  shape(pen, 'M-37 7Q-28-24 0-24T37 7Q20 24 0 24T-37 7z', lit(pen, FUR, 36, 2));
  mirrored(pen, () => {
    shape(pen, 'M2-8Q18-20 32 5Q20 18 2 8z', '#ffffff');
    shape(pen, 'M3-4Q17-14 30 6Q18 14 3 4z', MASK);
    if (mood === 'glad') shape(pen, 'M9 2q5-7 10 0', { stroke: '#ffffff', width: 2.4 });
    else drawEye(pen, xy(14, 0), 5.4, xy(-0.2, mood === 'sorry' ? 0.7 : -0.3));
  });
  oval(pen, xy(0, 13), 12, 9, '#ffffff');
  oval(pen, xy(0, 9), 4.6, 3.4, INK);
  shape(pen, mood === 'sorry' ? 'M-5 19q5-5 10 0' : 'M-6 15q6 6 12 0', { stroke: INK, width: 1.7 });
}

/** Behind his tub, which stands on the origin. `scrub` runs from -1 to 1. */
export function drawRaccoon(pen: Pen, look: string, mood: Mood, scrub: number): void {
  shadow(pen, ORIGIN, 54, 7);
  placed(pen, { x: -38, y: -22, angle: -0.55 + scrub * 0.08 }, () => {
    oval(pen, xy(0, -24), 12, 28, lit(pen, FUR, 50, 2));
    shape(pen, 'M-11-16h22l1-8h-24zM-11-32h22l-2-8h-18zM-7-46Q0-58 7-46z', MASK);
  });
  oval(pen, xy(0, -40), 26, 24, lit(pen, FUR, 60, 2));
  placed(pen, { y: -78 + scrub, angle: scrub * 0.04 }, () => drawHead(pen, look, mood));
  shape(pen, 'M-44-34h88l-7 34h-74z', lit(pen, '#c98a4b', 60, 2));
  shape(pen, 'M-22-33l3 32M0-33v32M22-33l-3 32', { stroke: '#8a5628', width: 1.3 });
  shape(pen, 'M-41-22h82M-38-8h76', { stroke: '#5d6680', width: 4 });
  for (const sud of SUDS) disc(pen, sud, 8.5, { fill: '#ffffff', stroke: '#b5dcf5', width: 1.2 });
  mirrored(pen, (side) => oval(pen, xy(24, -42 + 2.5 * scrub * side), 7, 6, outlined(MASK, 1.5)));
}

export function drawBubble(pen: Pen, centre: Vec, radius: number): void {
  disc(pen, centre, radius, { fill: '#8fd8ffd0', stroke: '#ffffff', width: 2 });
  arc(pen, centre, radius * 0.72, [0.2, 1.5], { stroke: '#ff9fe0', width: radius * 0.16 });
  arc(pen, centre, radius * 0.66, [3.4, 4.5], { stroke: '#ffffff', width: radius * 0.2 });
}

export function drawLookPortrait(pen: Pen, look: string): void {
  placed(pen, { scale: 1.2 }, () => drawHead(pen, look, 'calm'));
}
