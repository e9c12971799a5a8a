/** The cabs, and who rides in them. */
import { type Part, part } from '@playloft/engine/3d';
import { range } from '@playloft/engine/rules';
import type { Pen } from '@playloft/engine/stage';
import { folk, type Outfit } from '../../kits/figures/view/folk';
import type { Build } from '../../kits/figures/view/troupe';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import { carOf, type CarStyle } from '../../kits/racing/view/cars';
import { t } from '../messages';
import type { CabId, Taste } from '../state';

const SOFT = { glow: 0.35 };

function cab(
  body: CarStyle['body'],
  paint: string,
  trim: string,
  roof: number,
): CarStyle & { roof: number } {
  const chequers = range(8).map((square) =>
    part(
      'box',
      square % 2 ? '#ffffff' : '#25203f',
      [0.26, 0.2, 1.98],
      [0.26 * square - 0.9, 0.68, 0],
      SOFT,
    ),
  );
  return {
    body,
    paint,
    trim,
    roof,
    extras: [
      ...chequers,
      part('cushion', '#fff6c8', [0.3, 0.3, 0.9], [0.3, roof + 0.16, 0], { glow: 1 }),
    ],
  };
}

export const STYLES: Record<CabId, ReturnType<typeof cab>> = {
  buttercup: cab('hatch', '#ffcc1f', '#25203f', 1.85),
  ladybird: cab('hatch', '#f2384a', '#25203f', 1.85),
  mudlark: cab('pickup', '#4fb857', '#ffe6a8', 2.05),
  marshmallow: cab('van', '#ffc2dc', '#ffffff', 2.2),
  zoomer: cab('wedge', '#7a4dff', '#ffd23f', 1.45),
};

const dressed = (
  species: Outfit['species'],
  coat: string,
  shirt: string,
  hat: Part[] = [],
): Build =>
  folk({ species, coat, marking: '#fff3dc', shirt, trousers: '#27306b', shoes: '#ffffff', hat });

export const PASSENGERS: Record<Taste, { build: Build; color: string; wish: string }> = {
  hurry: {
    build: dressed('rabbit', '#f0e6da', '#2f8bff'),
    color: '#5cc2ff',
    wish: t('Hurry, I’m late!'),
  },
  thrill: {
    build: dressed('fox', '#ff8a2b', '#25203f'),
    color: '#ff7a1a',
    wish: t('Skid! Jump! Scare me!'),
  },
  cake: {
    build: dressed('bear', '#b5733f', '#ffffff', [
      part('drum', '#ff9ec7', [0.8, 0.3, 0.8], [0, 0.78, 0], SOFT),
      part('drum', '#ffffff', [0.55, 0.28, 0.55], [0, 1.06, 0], SOFT),
      part('pebble', '#e81f4f', 0.22, [0, 1.3, 0], SOFT),
    ]),
    color: '#ff6fb5',
    wish: t('Mind the cake!'),
  },
  sights: {
    build: dressed('frog', '#58c94d', '#ffd23f', [
      part('cone', '#ffe6a8', [0.7, 0.3, 0.9], [-0.15, 0.72, 0], SOFT),
    ]),
    color: '#3ddc7a',
    wish: t('Show me the parks!'),
  },
};

export function drawCab(pen: Pen, value: string): void {
  drawLikeness(pen, carOf(STYLES[value in STYLES ? (value as CabId) : 'buttercup']));
}
