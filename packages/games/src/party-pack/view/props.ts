/** The things of the night market. Each is drawn round the origin, to the dumplings' scale. */
import {
  arc,
  box,
  disc,
  glow,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

export function drawLantern(pen: Pen, color: string): void {
  glow(pen, ORIGIN, 46, color, 0.45);
  line(pen, [xy(0, 18), xy(0, 29)], '#ffd76b', 3);
  box(pen, rect(-8, -19, 16, 38), 3, outlined('#ffd76b', 1));
  oval(pen, ORIGIN, 20, 16, lit(pen, color, 20, 1.2));
  glow(pen, ORIGIN, 15, '#fff3b8', 0.8);
  for (const radius of [6, 14]) oval(pen, ORIGIN, radius, 16, { stroke: '#5a102050', width: 1 });
}

export function drawSteamer(pen: Pen): void {
  box(pen, rect(-25, -10, 50, 20), 5, lit(pen, '#e8b765', 24, 1.5));
  shape(pen, 'M-25-4H25M-25 5H25M-12-4V5M0-4V5M12-4V5', { stroke: '#9a6a2c', width: 1.2 });
}

export function drawBowl(pen: Pen, color: string): void {
  oval(pen, ORIGIN, 33, 8, outlined('#ffd98a', 1.4));
  shape(pen, 'M-22 0q5-9 11 0t11 0t11 0t11 0', { stroke: '#fff3cf', width: 3 });
  shape(pen, 'M-34 0Q0 14 34 0Q32 24 13 29V33H-13V29Q-32 24-34 0z', lit(pen, color, 34, 1.6));
  shape(pen, 'M-24 15q4-5 8 0t8 0t8 0t8 0t8 0t8 0', { stroke: '#ffffffc0', width: 1.8 });
}

/** Its spout ends at (-33, -8). */
export function drawTeapot(pen: Pen, color: string): void {
  arc(pen, xy(19, -1), 11, [-1.6, 1.6], { stroke: color, width: 4.5 });
  shape(pen, 'M-16 8Q-28 6-35-9L-29-10Q-24-2-16-3z', outlined(color, 1.4));
  disc(pen, xy(0, -19), 4, outlined('#ffd76b', 1.2));
  oval(pen, ORIGIN, 21, 17, lit(pen, color, 21, 1.6));
  shape(pen, 'M-13-12Q0-8 13-12M-8 4q4-6 8 0t8 0', { stroke: '#ffffffc0', width: 1.8 });
}

export function drawChilli(pen: Pen): void {
  shape(pen, 'M-6-10Q6-14 8-4Q9 10-8 17Q-1 6-6-10z', lit(pen, '#ff3030', 14, 1.4));
  shape(pen, 'M-7-9Q-3-15 0-13L2-19 5-18 3-13Q8-12 7-8z', outlined('#3fae4a', 1.2));
}

export function drawPea(pen: Pen): void {
  disc(pen, ORIGIN, 11, lit(pen, '#7fe04a', 11, 1.4));
  oval(pen, xy(-4, -4), 3, 2, '#ffffffc0');
}

export function drawLuckyCoin(pen: Pen): void {
  glow(pen, ORIGIN, 26, '#ffd23f', 0.7);
  disc(pen, ORIGIN, 13, lit(pen, '#ffc21f', 13, 1.5));
  box(pen, rectAround(ORIGIN, 8), 1, outlined('#c22a35', 1.2));
}

/** Its head and paws, looking over a ledge at 40. */
export function drawCat(pen: Pen, state: 'asleep' | 'stirring' | 'watching'): void {
  const fur = state === 'watching' ? '#ff8a3d' : '#f5a85c';
  mirrored(pen, () =>
    placed(pen, { x: 30, y: -22, angle: state === 'asleep' ? 0.55 : 0.1 }, () => {
      shape(pen, 'M-17 0L6-32 17 6z', outlined(fur, 2));
      shape(pen, 'M-7-3L5-21 10 0z', '#ffb3b8');
    }),
  );
  oval(pen, ORIGIN, 54, 40, lit(pen, fur, 54, 2.2));
  shape(pen, 'M-12-38L-9-24M0-40V-22M12-38L9-24', { stroke: '#b8622a', width: 4 });
  oval(pen, xy(0, 17), 22, 15, '#fff3e0');
  for (const side of [-1, 1]) {
    if (state === 'watching' || (state === 'stirring' && side > 0))
      drawEye(pen, xy(side * 23, -4), state === 'watching' ? 13 : 9, xy(0, 0.8));
    else arc(pen, xy(side * 23, -5), 9, [0.3, Math.PI - 0.3], { stroke: INK, width: 2.5 });
  }
  mirrored(pen, () => {
    shape(pen, 'M0 13Q4 22 11 17M30 12L64 6M30 18L62 22', { stroke: INK, width: 1.5 });
    oval(pen, xy(52, 38), 17, 11, outlined('#fff3e0', 2));
  });
  shape(pen, 'M-6 7H6L0 14z', outlined('#ff7f96', 1.2));
}

export function drawSteamPuffs(pen: Pen, time: number, color: string): void {
  for (const wisp of [0, 1, 2, 3]) {
    const age = (time / 40 + wisp / 4) % 1;
    placed(pen, { opacity: 0.8 * (1 - age) }, () =>
      disc(pen, xy((wisp - 1.5) * 13 + 5 * Math.sin(age * 6), -age * 50), 6 + age * 9, color),
    );
  }
}
