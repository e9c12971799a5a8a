/** The hero, the monsters and the loot, each drawn round the origin for a square 40 units wide. */
import { line, ORIGIN, type Pen, placed, rectAround, shape, xy } from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawEye, INK, lit, mirrored } from '../../kits/arcade/view/toon';
import type { Calling, Item, Species } from '../state';
import { CHAMPIONS } from './champions';
import { BONE, type Figure, GOLD, type Part, STEEL, WOOD } from './parts';
import { RELIC_FIGURES } from './relics';

export type Name = Species | Item | Calling;

const SCROLL: Part[] = [
  ['M-9-10H9V10H-9z', BONE],
  ['M-11-13H11V-8H-11zM-11 8H11V13H-11z', '#d9b77e'],
];

const FIGURES: Record<Name, Figure> = {
  ...CHAMPIONS,
  ...RELIC_FIGURES,
  knight: {
    paired: [['M2 10H8V17H2z', WOOD]],
    parts: [
      ['M0-17Q2-27 12-23Q6-21 5-15z', '#ff4d6d'],
      ['M-9 0H9L10 13H-10z', '#3d7bf0'],
      ['M-11-7a11 11 0 0 1 22 0V1Q0 6-11 1z', STEEL],
      ['M-8-9H8V-1Q0 2-8-1z', '#ffd2ad'],
      ['M13 4V-14L15-18L17-14V4z', '#ffffff'],
      ['M10 4H20V7H10z', GOLD],
      ['M-19 0H-7V7Q-9 13-13 14Q-17 13-19 7z', GOLD],
    ],
    eyes: [3.8, -4.5, 2.4],
  },
  rat: {
    paired: [['M3-3a6 6 0 1 1 7 4z', '#f5a8b8']],
    parts: [
      ['M9 12Q20 13 18 2L20 2Q23 16 9 15z', '#f5a8b8'],
      ['M-12 14Q-13-4 0-4T12 14Q0 18-12 14z', '#9a93b0'],
      ['M-2.5 8H2.5L0 11.5z', '#ff7d9c'],
    ],
    eyes: [4.5, 3.5, 2.6],
  },
  bat: {
    paired: [
      ['M5-5Q14-14 21-5Q17-4 17 2Q12-1 11 5Q7 2 5 5z', '#7a4bc4'],
      ['M2-8L7-16L8-5z', '#a673f0'],
    ],
    parts: [
      ['M-9-1a9 9 0 1 0 18 0a9 9 0 1 0-18 0', '#a673f0'],
      ['M-4 4L-2.5 8L-1 4zM1 4L2.5 8L4 4z', '#ffffff'],
    ],
    eyes: [3.8, -2, 2.7],
  },
  slime: {
    parts: [
      ['M-16 13Q-17-2-6-7Q-1-10 1-14Q4-9 8-6Q17 0 16 13Q0 18-16 13z', '#4fdc7a'],
      ['M-4 9Q0 13 4 9z', '#1d6b45'],
    ],
    eyes: [5.5, 3, 3.3],
  },
  goblin: {
    paired: [
      ['M8-9L20-13L10-1z', '#7fc241'],
      ['M2 11H8V17H2z', '#5d9a2c'],
    ],
    parts: [
      ['M-8 2H8L10 13H-10z', WOOD],
      ['M-11-5a11 10 0 1 0 22 0a11 10 0 1 0-22 0', '#8fd44f'],
      ['M-5 0H5L3 3L1 1L-1 3L-3 1z', '#ffffff'],
      ['M12 11L13 0L17-3L16 11z', STEEL],
    ],
    eyes: [4.6, -6, 2.8, true],
  },
  archer: {
    paired: [['M2 10H6V17H2z', BONE]],
    parts: [
      ['M-7 1H7L5 11H-5z', BONE],
      ['M-10-8a10 10 0 0 1 20 0Q10-2 6-1V3H-6V-1Q-10-2-10-8z', BONE],
      ['M-11-10Q0-24 11-10Q0-14-11-10z', '#c2364f'],
      ['M12-12Q25 2 12 16Q20 2 12-12z', WOOD],
    ],
    eyes: [4.3, -6, 2.8, true],
  },
  ghost: {
    paired: [['M10-2Q20-2 18 6Q14 4 10 6z', '#cfeaff']],
    parts: [
      ['M-13 15V-4a13 13 0 0 1 26 0V15L8 11L4 16L0 11L-4 16L-8 11z', '#dff2ff'],
      ['M-3 4a3 4 0 1 0 6 0a3 4 0 1 0-6 0', '#3b3470'],
    ],
    eyes: [5, -5, 3.2],
  },
  ogre: {
    scale: 1.15,
    paired: [
      ['M2 11H10V17H2z', '#b5643a'],
      ['M4-14L8-21L10-11z', BONE],
    ],
    parts: [
      ['M-15 12Q-19-4-8-5H8Q19-4 15 12z', '#e08a52'],
      ['M-11 8H11V13H-11z', '#5a3a6b'],
      ['M-10-7a10 9 0 1 0 20 0a10 9 0 1 0-20 0', '#eb9a62'],
      ['M-6 0L-5-4L-3 0zM3 0L5-4L6 0z', '#ffffff'],
      ['M14 10L13-10Q18-17 22-9L17 10z', WOOD],
    ],
    eyes: [4, -9, 2.3, true],
  },
  dragon: {
    scale: 1.45,
    paired: [
      ['M6-2L14-18L24-8L21 6L16 1L13 8z', '#b52a4a'],
      ['M3-14L8-23L9-11z', GOLD],
      ['M3 9H11V15H3z', '#d63447'],
    ],
    parts: [
      ['M-11 12Q-13-4 0-4T11 12Q0 16-11 12z', '#f0483e'],
      ['M-6 13Q-6 2 0 2T6 13z', '#ffd98a'],
      ['M-10-9Q-9-17 0-17T10-9L7 0Q0 4-7 0z', '#ff5a45'],
      ['M-5 0L-3.5 4L-2 1zM2 1L3.5 4L5 0z', '#ffffff'],
    ],
    eyes: [4.4, -9, 2.5, true],
  },
  potion: {
    parts: [
      ['M-3-13H3V-8H-3z', WOOD],
      ['M-4-9H4V-4Q11-1 11 5T0 13-11 5-4-4z', '#dff2ff'],
      ['M-9 3H9Q10 11 0 11T-9 3z', '#ff3d6e'],
    ],
  },
  fire: { parts: [...SCROLL, ['M0-7Q7 0 5 4T-5 4Q-6 0-2-2Q0 0 0-7z', '#ff7a1f']] },
  frost: { parts: [...SCROLL, ['M0-7L2-2L6 0L2 2L0 7L-2 2L-6 0L-2-2z', '#35b6ff']] },
  gold: {
    parts: [
      ['M-13 7a7 5 0 1 0 14 0a7 5 0 1 0-14 0', GOLD],
      ['M-1 8a7 5 0 1 0 14 0a7 5 0 1 0-14 0', GOLD],
      ['M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0', '#ffd84d'],
      ['M0-4L3 0L0 4L-3 0z', '#fff3b0'],
    ],
  },
  sword: {
    parts: [
      ['M-3 5V-12L0-17L3-12V5z', '#ffffff'],
      ['M-2 8H2V15H-2z', WOOD],
      ['M-8 5H8V9H-8z', GOLD],
    ],
  },
  shield: {
    parts: [
      ['M-11-10Q0-14 11-10V1Q8 11 0 14Q-8 11-11 1z', STEEL],
      ['M-7-7Q0-10 7-7V1Q5 7 0 10Q-5 7-7 1z', '#3d7bf0'],
    ],
  },
};

export const FIGURE_AREA = rectAround(ORIGIN, 76);

export function drawFigure(pen: Pen, name: Name): void {
  const { paired = [], parts, eyes, scale = 1 } = FIGURES[name];
  const paint = ([outline, color]: Part): void => shape(pen, outline, lit(pen, color, 20, 1.2));
  placed(pen, { scale }, () => {
    mirrored(pen, () => paired.forEach(paint));
    parts.forEach(paint);
    if (!eyes) return;
    const [gap, y, radius, stern] = eyes;
    mirrored(pen, () => {
      drawEye(pen, xy(gap, y), radius);
      if (stern)
        line(
          pen,
          [xy(gap + radius, y - radius * 1.3), xy(gap - radius, y - radius * 0.6)],
          INK,
          1.4,
        );
    });
  });
}

function drawCard(pen: Pen, name: Name): void {
  placed(pen, { y: 6, scale: 1.85 / (FIGURES[name].scale ?? 1) }, () => drawFigure(pen, name));
}

const PATRONS = { hoard: 'dragon', thrones: 'lich' } as const;

export const drawQuestCard = cardsOf(PATRONS, (pen, quest) => drawCard(pen, PATRONS[quest]));
export const drawHeroCard = cardsOf<Calling>(FIGURES, drawCard);
