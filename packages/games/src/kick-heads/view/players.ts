/** The cast, drawn facing right with their feet on the origin. */
import type { Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawEye, drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import { type Cup, type HeroId, knackOf, PLAYER } from '../tuning';

const HAIR = {
  quiff: 'M-24 6Q-32-22-8-27Q8-38 29-29Q24-14 2-14Q-9-13-11-2L-15-5-17 7z',
  curls:
    'M-20 10a9 9 0 0 1-8-15a10 10 0 0 1 5-17a11 11 0 0 1 17-9a11 11 0 0 1 19 3a9 9 0 0 1 9 14Q0-19-10-6z',
  crest: 'M-23-9L-33-19-20-21-23-34-9-28-5-41 4-29 15-37 15-19Q-6-25-23-9z',
  tail: 'M-22-12Q-44-22-40 12Q-30 6-25-3L-20 10Q-8 0-6-13Q10-8 23-13Q8-36-22-19z',
  beard: 'M-14-2Q-6 18 10 19Q20 19 24 11Q26 34 2 31Q-20 26-14-2zM-24 2Q-27-14-16-19L-13-3z',
};

export interface Character {
  name: string;
  skin: string;
  hair: keyof typeof HAIR;
  hairColor: string;
  shirt: string;
}

export const HERO: Character = {
  name: t('Rio'),
  skin: '#f7b985',
  hair: 'quiff',
  hairColor: '#5a2f1c',
  shirt: '#f5392f',
};
export const HEROES: Record<HeroId, Character> = {
  rio: HERO,
  juno: { name: t('Juno'), skin: '#8a5436', hair: 'tail', hairColor: '#7a3fd1', shirt: '#f5392f' },
  hops: { name: t('Hops'), skin: '#f5cb9a', hair: 'crest', hairColor: '#2fb5f5', shirt: '#f5392f' },
  boomer: {
    name: t('Boomer'),
    skin: '#c98a5a',
    hair: 'curls',
    hairColor: '#f4f1ea',
    shirt: '#f5392f',
  },
  moose: {
    name: t('Moose'),
    skin: '#ffc4a8',
    hair: 'beard',
    hairColor: '#b5451c',
    shirt: '#f5392f',
  },
};

const FRIEND: Character = {
  name: t('Zuri'),
  skin: '#a86a44',
  hair: 'curls',
  hairColor: '#2b1d33',
  shirt: '#ffc928',
};
/** One for each round. */
export const RIVALS: Record<Cup, readonly Character[]> = {
  friend: [FRIEND],
  playground: [
    { name: t('Tilly'), skin: '#ffd2a8', hair: 'tail', hairColor: '#d9542b', shirt: '#ff8fc7' },
    { name: t('Kofi'), skin: '#8a5436', hair: 'quiff', hairColor: '#2b1d33', shirt: '#3f9c3a' },
    { name: t('Grandad'), skin: '#f5cb9a', hair: 'beard', hairColor: '#e8ecf7', shirt: '#c98442' },
  ],
  legends: [
    { name: t('Comet'), skin: '#e0a070', hair: 'crest', hairColor: '#ffd95e', shirt: '#8b4fe8' },
    { name: t('The Wall'), skin: '#6e4229', hair: 'beard', hairColor: '#2b1d33', shirt: '#21b573' },
    {
      name: t('Queen Bea'),
      skin: '#a86a44',
      hair: 'curls',
      hairColor: '#ffc928',
      shirt: '#7a3fd1',
    },
  ],
  bronze: [
    { name: t('Pip'), skin: '#ffd2a8', hair: 'curls', hairColor: '#f07a24', shirt: '#21b573' },
    { name: t('Mei'), skin: '#f5cb9a', hair: 'tail', hairColor: '#2b1d33', shirt: '#b266ff' },
    { name: t('Big Olaf'), skin: '#ffc4a8', hair: 'beard', hairColor: '#e0a93b', shirt: '#2f8df5' },
  ],
  silver: [
    { name: t('Spike'), skin: '#e0a070', hair: 'crest', hairColor: '#3ddc97', shirt: '#574b90' },
    { name: t('Freya'), skin: '#ffd2a8', hair: 'tail', hairColor: '#ffd95e', shirt: '#18b5c9' },
    FRIEND,
  ],
  gold: [
    { name: t('Dante'), skin: '#c98a5a', hair: 'beard', hairColor: '#2b1d33', shirt: '#ff8a2b' },
    { name: t('Nova'), skin: '#8a5436', hair: 'crest', hairColor: '#ff6fb5', shirt: '#2f6df5' },
    {
      name: t('The Baron'),
      skin: '#f5cb9a',
      hair: 'quiff',
      hairColor: '#e8ecf7',
      shirt: '#38324d',
    },
  ],
};

const MOUTHS = {
  keen: 'M4 12Q12 15 19 10Q13 20 4 12z',
  joyful: 'M1 9Q11 11 20 7Q17 23 7 19Q2 16 1 9z',
  glum: 'M6 16Q12 9 18 15z',
};

export interface Pose {
  mood: keyof typeof MOUTHS;
  gaze: Vec;
  /** From -1 to 1 as it runs, and from 0 to 1 at the top of a kick. */
  stride: number;
  kick: number;
  headScale: number;
  boots: string;
}

function drawHead(pen: Pen, { skin, hair, hairColor }: Character, { mood, gaze }: Pose): void {
  disc(pen, ORIGIN, PLAYER.headRadius, lit(pen, skin, 30, 1.8));
  shape(pen, HAIR[hair], lit(pen, hairColor, 30, 1.6));
  oval(pen, { x: -13, y: 4 }, 4.5, 5.5, outlined(skin, 1.3));
  drawEye(pen, { x: 18, y: -3 }, 4.6, gaze);
  drawEye(pen, { x: 5, y: -3 }, 5.6, gaze);
  shape(pen, mood === 'keen' ? 'M-1-13L10-10M15-10L22-12' : 'M-1-10L9-13M15-13L22-10', {
    stroke: INK,
    width: 2.2,
  });
  shape(pen, 'M14 1Q24 2 21 6Q18 8 14 7', { fill: skin, stroke: darken(skin, 0.5), width: 1.3 });
  oval(pen, { x: -2, y: 8 }, 4, 2.4, '#ff6f6150');
  shape(pen, MOUTHS[mood], { fill: '#ffffff', stroke: INK, width: 1.4 });
}

function drawLeg(pen: Pen, skin: string, boots: string, x: number, angle: number): void {
  placed(pen, { x, y: -15, angle }, () => {
    drawLimb(pen, [ORIGIN, { x: 0, y: 9 }], skin, 5);
    shape(pen, 'M-5 7H3Q14 9 14 15H-6z', outlined(boots, 1.4));
    shape(pen, 'M3 9L1 12M7 10L5 13', { stroke: '#ffffff', width: 1 });
  });
}

export function drawPlayer(pen: Pen, character: Character, pose: Pose): void {
  const { skin, shirt } = character;
  const { stride, kick, headScale, boots } = pose;
  drawLeg(pen, skin, boots, -5, 0.7 * stride);
  box(pen, rect(-12, -32, 24, 18), 6, lit(pen, shirt, 14, 1.5, { x: 0, y: -22 }));
  drawLeg(pen, skin, boots, 4 + 12 * kick, -0.7 * stride * (1 - kick) - 1.5 * kick);
  box(pen, rect(-11, -17, 22, 7), 3, outlined('#ffffff', 1.3));
  const hand = pose.mood === 'joyful' ? { x: -27, y: -30 } : { x: -16 - 4 * stride, y: -16 };
  drawLimb(pen, [{ x: -10, y: -24 }, hand], skin, 4.5);
  const head = {
    y: -PLAYER.neck - 0.8 * PLAYER.headRadius * headScale,
    angle: 0.06 * stride - 0.25 * kick,
    scale: headScale,
  };
  placed(pen, head, () => drawHead(pen, character, pose));
}

export const drawHeroCard = cardsOf(HEROES, (pen, hero) =>
  placed(pen, { y: 46 }, () =>
    drawPlayer(pen, HEROES[hero], {
      mood: 'joyful',
      gaze: xy(1, 0),
      stride: 0,
      kick: 0.5,
      headScale: knackOf(hero).head,
      boots: '#38324d',
    }),
  ),
);
