import { arc, disc, line, oval, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Character } from '../../kits/couch/view/scoreboard';
import { NAMES } from '../meta';
import { type Dumpling, DUMPLINGS } from '../state';

export type Mood = 'calm' | 'trying' | 'glad' | 'hurt';

export const COLORS: Record<Dumpling, string> = {
  bao: '#4fc3ff',
  momo: '#ff7fae',
  gyo: '#ffc02e',
  tama: '#7fdc5a',
};

const BODIES: Record<Dumpling, (pen: Pen) => void> = {
  bao(pen) {
    shape(
      pen,
      'M-29 8Q-30-16-8-23L-6-30 0-27 6-30 8-23Q30-16 29 8Q28 24 0 24Q-28 24-29 8z',
      lit(pen, '#fff6e6', 40, 2),
    );
    shape(pen, 'M-6-22Q-14-18-17-12M0-22V-14M6-22Q14-18 17-12', { stroke: '#cdb79a', width: 1.6 });
  },
  momo(pen) {
    shape(
      pen,
      'M-28 5Q-28-16-8-22Q-2-25 2-32Q8-22 14-20Q28-13 28 5Q27 24 0 24Q-27 24-28 5z',
      lit(pen, '#ffc2d1', 34, 2),
    );
    shape(pen, 'M-6-23Q-18-34-27-24Q-17-15-6-23z', outlined('#62c94f', 1.4));
  },
  gyo(pen) {
    shape(
      pen,
      'M-32 14Q-37 2-28-4Q-29-17-18-17Q-15-29-5-25Q0-31 5-25Q15-29 18-17Q29-17 28-4Q37 2 32 14Q24 24 0 24Q-24 24-32 14z',
      lit(pen, '#ffd98a', 34, 2),
    );
    mirrored(pen, () =>
      shape(pen, 'M5-24L4-16M18-16L13-11M27-4L21-1', { stroke: '#c98f3c', width: 1.6 }),
    );
  },
  tama(pen) {
    shape(
      pen,
      'M-29 10Q-22-12-10-25Q0-33 10-25Q22-12 29 10Q31 24 14 24H-14Q-31 24-29 10z',
      lit(pen, '#d9f5bd', 36, 2),
    );
    shape(pen, 'M-16-17Q0-11 16-17L10-25Q0-33-10-25z', outlined('#24523f', 1.4));
  },
};

function drawFace(pen: Pen, mood: Mood): void {
  const stroke = { stroke: INK, width: 2 };
  for (const side of [-1, 1]) {
    oval(pen, xy(side * 18, 6), 4.5, 3, '#ff7f8a80');
    if (mood === 'calm') drawEye(pen, xy(side * 10, -2), 4.4, xy(0, -0.4));
    else if (mood === 'glad') arc(pen, xy(side * 10, 0), 4, [Math.PI, 0], stroke);
    else if (mood === 'trying')
      line(pen, [xy(side * 14, -6), xy(side * 6, -2), xy(side * 14, 1)], INK, 2);
    else disc(pen, xy(side * 10, -2), 4.5, { fill: '#ffffff', ...stroke });
  }
  if (mood === 'glad')
    shape(pen, 'M-6 4H6Q5 12 0 12Q-5 12-6 4z', { fill: '#e8455c', stroke: INK, width: 1.4 });
  else if (mood === 'calm')
    arc(pen, xy(0, 4), 4, [0.3, Math.PI - 0.3], { stroke: INK, width: 1.6 });
  else if (mood === 'trying') disc(pen, xy(0, 7), 2.6, INK);
  else shape(pen, 'M-6 9q2-4 4 0t4 0t4 0', { stroke: INK, width: 1.6 });
}

/** About 60 units wide, with her feet at 28. */
export function drawDumpling(pen: Pen, name: Dumpling, mood: Mood): void {
  const color = COLORS[name];
  mirrored(pen, () => oval(pen, xy(12, 25), 7.5, 4.5, outlined(color, 1.6)));
  BODIES[name](pen);
  shape(pen, 'M-27 13Q0 20 27 13L23 20Q0 27-23 20z', outlined(color, 1.4));
  mirrored(pen, () => oval(pen, xy(29, mood === 'glad' ? -10 : 8), 5, 5, outlined(color, 1.5)));
  drawFace(pen, mood);
}

export function drawPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 1.4 }, () =>
    drawDumpling(pen, DUMPLINGS.find((name) => name === value) ?? 'bao', 'calm'),
  );
}

export function characterOf(name: Dumpling): Character {
  return { name: NAMES[name], color: COLORS[name], draw: (pen) => drawPortrait(pen, name) };
}
