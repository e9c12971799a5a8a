/** The animals of the shore, from the chest up, round the middle of the face. */
import { fade, oval, type Pen, shape, xy } from '@playloft/engine/stage';
import { beanie, blossom, peakedCap, souwester } from '../../kits/cardroom/view/hats';
import {
  drawEyes,
  drawMouth,
  drawPieces,
  type Mood,
  type Rival,
} from '../../kits/cardroom/view/portrait';
import { bowTie, neckerchief, type Piece, scarf } from '../../kits/cardroom/view/wardrobe';
import type { Name } from '../ladder';
import { t } from '../messages';

interface Beast extends Omit<Rival, 'draw'> {
  belly: string;
  /** Behind the head, on it under the eyes, and over all. */
  behind?: Piece[];
  markings?: Piece[];
  extras: Piece[];
  hasWhiskers?: true;
}

const BODY = 'M-40 82Q-42 26-16 18H16Q42 26 40 82z';
const BELLY = 'M-22 82Q-24 32 0 30Q24 32 22 82z';
const HEAD = 'M0-25C18-25 27-12 27 3S15 25 0 25S-27 18-27 3S-18-25 0-25z';
const EARS = 'M-24-10a8 8 0 1 1 11-11zM24-10a8 8 0 1 0-11-11z';
const MUZZLE = 'M-13 13Q-13 3 0 3T13 13Q13 24 0 24T-13 13z';
const NOSE: Piece = ['M-5 5Q0 2 5 5Q4 10 0 10T-5 5z', '#3a2a45'];

function animal(beast: Beast): Rival {
  const { skin, belly, behind = [], markings = [], extras } = beast;
  function draw(pen: Pen, mood: Mood): void {
    drawPieces(pen, [...behind, [BODY, skin], [BELLY, belly], [HEAD, skin], ...markings]);
    for (const side of [-1, 1]) oval(pen, xy(side * 18, 8), 4.4, 2.8, fade('#ff4d6d', 0.3));
    drawEyes(pen, mood);
    drawMouth(pen, mood, { stroke: '#3a2a45', width: 1.5 });
    if (beast.hasWhiskers)
      shape(pen, 'M12 11L31 8M12 14L30 17M-12 11L-31 8M-12 14L-30 17', {
        stroke: '#3a2a45',
        width: 0.9,
      });
    drawPieces(pen, extras);
  }
  return { ...beast, draw };
}

export const CAST: Record<Name, Rival> = {
  seal: animal({
    name: t('Flip'),
    skin: '#a9bdd6',
    belly: '#e6eef7',
    markings: [[MUZZLE, '#e6eef7']],
    extras: [NOSE, neckerchief('#ff5d73')],
    hasWhiskers: true,
    groan: t('Oh!'),
    gloat: t('Arf, arf!'),
  }),
  otter: animal({
    name: t('Pebble'),
    skin: '#b0764a',
    belly: '#f2d9b5',
    behind: [[EARS, '#8f5a36']],
    markings: [[MUZZLE, '#f2d9b5']],
    extras: [NOSE, ...blossom('#ff8fb0')],
    hasWhiskers: true,
    groan: t('My favourite!'),
    gloat: t('Wheee!'),
  }),
  penguin: animal({
    name: t('Waddles'),
    skin: '#39426b',
    belly: '#ffffff',
    markings: [['M0-6Q-6-18-16-12Q-26 0-18 15Q0 30 18 15Q26 0 16-12Q6-18 0-6z', '#ffffff']],
    extras: [['M-7 6Q0 1 7 6L0 13z', '#ffa52b'], bowTie('#ff5d3d')],
    groan: t('Brrr!'),
    gloat: t('Splendid!'),
  }),
  turtle: animal({
    name: t('Shelby'),
    skin: '#7fd07a',
    belly: '#f5e6a0',
    behind: [['M-46 82Q-52 6 0 6T46 82z', '#8f6a36']],
    extras: [['M-3 7h1v1h-1zM2 7h1v1h-1z', '#2f6b3a'], ...souwester('#ffd23f')],
    groan: t('Oh, well.'),
    gloat: t('Slow and steady.'),
  }),
  walrus: animal({
    name: t('Tusker'),
    skin: '#b88a7a',
    belly: '#d9b5a3',
    extras: [
      ['M-12 13Q-13 30-7 38L-5 13zM12 13Q13 30 7 38L5 13z', '#fffaf0'],
      ['M0 6Q-17 2-17 12Q-12 20 0 12Q12 20 17 12Q17 2 0 6z', '#ead2bd'],
      NOSE,
      ...peakedCap('#fffaf0', '#24407e'),
    ],
    groan: t('Harrumph.'),
    gloat: t('I remembered!'),
  }),
  bear: animal({
    name: t('Frost'),
    skin: '#f2f6ff',
    belly: '#ffffff',
    behind: [[EARS, '#dbe3f5']],
    markings: [[MUZZLE, '#ffffff']],
    extras: [NOSE, scarf('#e5383b'), ...beanie('#2f9fd8')],
    groan: t('Grrr.'),
    gloat: t('I never forget.'),
  }),
};
