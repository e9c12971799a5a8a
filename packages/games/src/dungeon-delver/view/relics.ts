/** Each relic's picture, name and effect. */
import { t } from '../messages';
import type { Relic } from '../relics';
import { BONE, type Figure, GOLD, STEEL, WOOD } from './parts';

export const RELIC_FIGURES: Record<Relic, Figure> = {
  fang: {
    parts: [
      ['M-8-11H8Q9 4-1 15Q0 2-8-11z', BONE],
      ['M-9-14H9V-8H-9z', '#d6244a'],
    ],
  },
  thorns: {
    paired: [['M8-8L17-13 12-3 17 3 9 5z', '#c9e86b']],
    parts: [['M-11-10H-4Q0-5 4-10H11L9 13H-9z', '#3f9c4a']],
  },
  amulet: {
    parts: [
      ['M-10-14H-7L0-3 7-14H10L0 1z', GOLD],
      ['M0 15C-17 3-8-8 0-1C8-8 17 3 0 15z', '#ff3d6e'],
    ],
  },
  dagger: {
    parts: [
      ['M-3 1L12-14Q13-2 2 6z', '#b9f5d9'],
      ['M-12 11L-4 3-1 6-9 14z', '#5a3a8a'],
      ['M-8-1L-5-4 7 8 4 11z', GOLD],
    ],
  },
  axe: { paired: [['M2-7L11-14Q17-5 11 4L2-2z', STEEL]], parts: [['M-2-14H2V15H-2z', WOOD]] },
  hourglass: {
    parts: [
      ['M-8-11H8Q8-3 2 0Q8 3 8 11H-8Q-8 3-2 0Q-8-3-8-11z', '#dff2ff'],
      ['M-6 10L0 3 6 10z', GOLD],
      ['M-10-15H10V-11H-10zM-10 11H10V15H-10z', WOOD],
    ],
  },
  ember: {
    parts: [
      ['M1-15Q15 1 9 9T-9 9Q-14 1-6-7Q-5-1-1-2Q3-7 1-15z', '#ff6a1f'],
      ['M0 0Q7 8 0 11Q-7 8 0 0z', '#fff3a0'],
    ],
  },
  icicle: { parts: [['M-12-12H12L9 4 5-4 1 16-4-2-8 8z', '#8fdcff']] },
  chalice: {
    parts: [
      ['M-11-12H11Q11 2 2 4V10L8 14H-8L-2 10V4Q-11 2-11-12z', GOLD],
      ['M0-8L4-4 0 0-4-4z', '#ff3d6e'],
    ],
  },
  chart: {
    parts: [
      ['M-13-9L-4-12 4-9 13-12V9L4 12-4 9-13 12z', '#f0d9a8'],
      ['M2-5L5-2 8-5 10-3 7 0 10 3 8 5 5 2 2 5 0 3 3 0 0-3z', '#d6244a'],
    ],
  },
  feather: {
    parts: [
      ['M-9 9Q-10-12 13-14Q12 8-9 9z', '#ff8a2a'],
      ['M-13 14L7-8-11 15z', '#fff3a0'],
    ],
  },
  purse: {
    parts: [
      ['M-4-6L-8-13H8L4-6Q15 2 11 11Q0 16-11 11Q-15 2-4-6z', '#3fae6b'],
      ['M-4 4a4 4 0 1 0 8 0a4 4 0 1 0-8 0', GOLD],
    ],
  },
  cloak: {
    parts: [
      ['M-6-6Q-7-15 0-15T6-6L14 13Q0 9-14 13z', '#6b5ad9'],
      ['M-3-7a3 4 0 1 0 6 0a3 4 0 1 0-6 0', '#1f1848'],
    ],
  },
  horn: {
    parts: [
      ['M-14 2Q0 6 4-12L15-5Q8 17-14 6z', BONE],
      ['M3-13L16-6 15-2 1-9z', GOLD],
    ],
  },
};

export const RELIC_WORDS: Record<Relic, string> = {
  fang: t('Fang: each victory heals you'),
  thorns: t('Bramble mail: pricks what strikes you'),
  amulet: t('Amulet: more health'),
  dagger: t('Dagger: a first blow counts double'),
  axe: t('Axe: strikes all who are beside you'),
  hourglass: t('Hourglass: monsters miss every fifth turn'),
  ember: t('Ember: fire scrolls burn hotter'),
  icicle: t('Icicle: frost lasts longer'),
  chalice: t('Chalice: potions heal you fully'),
  chart: t('Chart: shows every floor'),
  feather: t('Phoenix feather: brings you back once'),
  purse: t('Purse: gold heals you'),
  cloak: t('Cloak: halves blows from afar'),
  horn: t('Horn: strike harder when badly hurt'),
};
