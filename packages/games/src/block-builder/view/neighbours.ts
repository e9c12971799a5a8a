import { folk, type Species } from '../../kits/figures/view/folk';
import type { Build } from '../../kits/figures/view/troupe';
import { t } from '../messages';

function neighbour(
  name: string,
  species: Species,
  coat: string,
  marking: string,
  shirt: string,
): { name: string; build: Build } {
  return {
    name,
    build: folk({ species, coat, marking, shirt, trousers: '#3a4a8f', shoes: '#6b4226' }),
  };
}

/** In the order of their wishes. */
export const NEIGHBOURS = [
  neighbour(t('Barnaby'), 'bear', '#b97a42', '#f5d6a0', '#e5484d'),
  neighbour(t('Primrose'), 'rabbit', '#fff0e0', '#ffffff', '#ff7ab0'),
  neighbour(t('Lily'), 'frog', '#5cc93a', '#eaf7b0', '#1f9bf0'),
  neighbour(t('Ember'), 'cat', '#6a6485', '#ffffff', '#ffc233'),
  neighbour(t('Quill'), 'mouse', '#d9c2b0', '#ffffff', '#2fae6a'),
  neighbour(t('Mason'), 'raccoon', '#aab2c8', '#ffffff', '#ff8a1f'),
  neighbour(t('Flurry'), 'fox', '#f0f6ff', '#bfe0ff', '#3fc2e0'),
  neighbour(t('The Mayor'), 'person', '#c98a5c', '#f0f0f5', '#8a3fd6'),
];
