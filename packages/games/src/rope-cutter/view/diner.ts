/** An axolotl in a soup bowl. Her mouth is at the origin. */
import { PI, TAU, type Vec } from '@playloft/engine/rules';
import {
  arc,
  fade,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  pulse,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

export type Mood = 'waiting' | 'eager' | 'chewing' | 'sad';

const SKINS: Record<string, readonly [skin: string, gills: string]> = {
  mochi: ['#ffb8cf', '#f5487f'],
  yuzu: ['#ffe07a', '#ff8a2b'],
  nori: ['#7fd6c2', '#7a5be0'],
};

function drawMouth(pen: Pen, mood: Mood, timeMs: number): void {
  const stroke = { stroke: INK, width: 2.2 };
  if (mood === 'eager') {
    shape(pen, 'M-16-5Q0-9 16-5Q16 16 0 16Q-16 16-16-5z', { ...stroke, fill: '#7c1638' });
    oval(pen, xy(0, 10), 9, 5, '#ff7b96');
  }
  if (mood === 'waiting') shape(pen, 'M-12 1Q0 11 12 1', stroke);
  if (mood === 'sad') shape(pen, 'M-9 8Q0-1 9 8', stroke);
  if (mood === 'chewing')
    placed(pen, { y: 3 * pulse(timeMs, 340) }, () =>
      shape(pen, 'M-10 1q5 6 10 0q5 6 10 0', stroke),
    );
}

export function drawDiner(
  pen: Pen,
  diner: string,
  mood: Mood,
  gaze: Vec = ORIGIN,
  timeMs = 0,
): void {
  const [skin, gills] = SKINS[diner] ?? [INK, INK];
  const flutter =
    0.1 * Math.sin(timeMs / 260) + { waiting: 0, eager: -0.25, chewing: -0.1, sad: 0.6 }[mood];
  mirrored(pen, () => {
    for (const tilt of [-0.95, -0.45, 0.05]) {
      placed(pen, { x: 24, y: -10, angle: tilt + flutter }, () => {
        shape(
          pen,
          'M0 0Q6-8 14-6Q18-10 22-5Q30-6 33 0Q30 6 22 5Q18 10 14 6Q6 8 0 0z',
          outlined(gills, 1.6),
        );
        line(pen, [ORIGIN, xy(25, 0)], skin, 2.4);
      });
    }
  });
  oval(pen, xy(0, -4), 36, 28, lit(pen, skin, 40, 2));
  shape(pen, 'M-22-21q7-7 16-7', { stroke: '#ffffffa0', width: 3 });
  for (const side of [-1, 1]) {
    oval(pen, xy(25 * side, 3), mood === 'chewing' ? 9 : 6, 4.5, fade(gills, 0.5));
    if (mood === 'chewing') arc(pen, xy(18 * side, -9), 5, [PI, TAU], { stroke: INK, width: 2.4 });
    else drawEye(pen, xy(18 * side, -13), 6.4, gaze);
  }
  drawMouth(pen, mood, timeMs);
  shape(
    pen,
    'M-44 19H44Q42 44 17 49V54H-17V49Q-42 44-44 19z',
    lit(pen, '#eef4ff', 50, 2, xy(0, 34)),
  );
  shape(pen, 'M-35 32q6-8 12 0t12 0t11 0t12 0t12 0t11 0M-17 48H17', {
    stroke: '#3d6fd6',
    width: 2.6,
  });
  mirrored(pen, () => oval(pen, xy(27, 20), 7, 5, outlined(skin, 1.6)));
}

export function drawDinerPortrait(pen: Pen, diner: string): void {
  placed(pen, { y: -6, scale: 0.85 }, () => drawDiner(pen, diner, 'waiting'));
}
