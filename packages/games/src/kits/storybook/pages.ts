/** The storybook's 24 pictures. */
import { flatten, put, type Shape } from '../drawing/shapes';
import { t } from '../messages';
import { type Figure, FIGURES } from './figures';
import { type Setting, SETTINGS } from './settings';

type Pose = [figure: Figure, x: number, y: number, scale: number, degrees?: number];

export interface Page {
  name: string;
  setting: Setting;
  /** From the back to the front. The last is the hero. */
  cast: Pose[];
}

const page = (name: string, setting: Setting, ...cast: Pose[]): Page => ({ name, setting, cast });

export const PAGES: readonly Page[] = [
  page(t('Kitten in Clover'), 'meadow', ['butterfly', 22, 32, 0.3, -20], ['cat', 52, 58, 0.95]),
  page(t('Coral Garden'), 'reef', ['jellyfish', 76, 68, 0.35], ['fish', 46, 48, 0.85]),
  page(t('Over the Rainbow'), 'rainbow', ['unicorn', 50, 58, 0.95]),
  page(t('Lift-Off'), 'space', ['mouse', 82, 74, 0.36], ['rocket', 48, 46, 1, 20]),
  page(t('King of the Plain'), 'plain', ['mouse', 84, 80, 0.3], ['lion', 50, 60, 0.9]),
  page(t('Snow Day'), 'snow', ['igloo', 74, 60, 0.55], ['penguin', 38, 62, 0.85]),
  page(t('Autumn Walk'), 'wood', ['hedgehog', 76, 78, -0.4], ['fox', 42, 58, 0.88]),
  page(t('Whale Watching'), 'bay', ['yacht', 16, 50, 0.3], ['whale', 56, 60, 0.9]),
  page(t('Night Watch'), 'night', ['mouse', 20, 80, 0.3], ['owl', 52, 56, 0.9]),
  page(t('Long Ago'), 'jungle', ['volcano', 24, 42, 0.6], ['dinosaur', 54, 60, 0.9]),
  page(
    t('Teddy’s Picnic'),
    'meadow',
    ['apple', 80, 80, 0.26],
    ['rabbit', 20, 72, 0.45],
    ['bear', 54, 58, 0.85],
  ),
  page(t('The Queen’s Castle'), 'rainbow', ['castle', 60, 44, 0.8], ['queen', 28, 68, 0.65]),
  page(t('Tall and Striped'), 'plain', ['zebra', 76, 72, -0.55], ['giraffe', 36, 56, 1.05]),
  page(
    t('Deep Friends'),
    'reef',
    ['fish', 72, 72, -0.35],
    ['jellyfish', 74, 34, 0.45],
    ['turtle', 36, 52, 0.75, -12],
  ),
  page(t('Bamboo Party'), 'jungle', ['koala', 74, 68, -0.58], ['panda', 36, 60, 0.82]),
  page(
    t('Ducklings'),
    'meadow',
    ['duck', 14, 78, 0.3],
    ['duck', 32, 82, 0.3],
    ['duck', 64, 60, 0.8],
  ),
  page(
    t('Icy Waters'),
    'snow',
    ['penguin', 84, 68, 0.4],
    ['igloo', 20, 52, 0.4],
    ['narwhal', 48, 68, 0.75],
  ),
  page(
    t('Slow Race'),
    'wood',
    ['butterfly', 52, 28, 0.35, 15],
    ['turtle', 74, 68, 0.5],
    ['snail', 32, 70, 0.68],
  ),
  page(
    t('Jumbo’s Band'),
    'plain',
    ['xylophone', 78, 82, 0.42],
    ['mouse', 14, 82, 0.28],
    ['elephant', 48, 56, 0.9],
  ),
  page(
    t('Regatta'),
    'bay',
    ['yacht', 16, 54, 0.34],
    ['whale', 84, 74, -0.32],
    ['yacht', 50, 54, 0.85, -5],
  ),
  page(
    t('Frog Chorus'),
    'night',
    ['frog', 18, 76, 0.4],
    ['frog', 83, 76, 0.4],
    ['owl', 26, 34, 0.26],
    ['frog', 50, 62, 0.72],
  ),
  page(
    t('Farmyard Tea'),
    'rainbow',
    ['duck', 82, 76, -0.4],
    ['cat', 18, 72, 0.45],
    ['pig', 51, 62, 0.75],
  ),
  page(
    t('Moon Rabbits'),
    'space',
    ['rocket', 76, 58, 0.6, 8],
    ['rabbit', 18, 78, 0.34],
    ['rabbit', 42, 58, 0.82],
  ),
  page(
    t('Grand Parade'),
    'meadow',
    ['giraffe', 30, 46, 0.62],
    ['elephant', 68, 52, 0.55],
    ['lion', 18, 76, 0.42],
    ['fox', 82, 77, -0.42],
    ['bear', 50, 74, 0.5],
  ),
];

export function artOf({ setting, cast }: Page): Shape[] {
  return flatten([
    SETTINGS[setting](),
    cast.map(([figure, ...pose]) => put(FIGURES[figure].draw(), ...pose)),
  ]);
}
