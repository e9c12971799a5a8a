import { shape } from '@playloft/engine/stage';
import type { Stall } from '../../kits/arcade/view/stall';
import { lit } from '../../kits/arcade/view/toon';
import { menuOf, PRICES } from '../days';
import { t } from '../messages';
import { type Upgrade, UPGRADES } from '../state';
import type { DinerStage } from './layout';

const WARES: Record<Upgrade, { name: string; note: string; icon: string; color: string }> = {
  pans: {
    name: t('More pans'),
    note: t('Two of each'),
    icon: 'M-18 0a13 11 0 1 0 26 0a13 11 0 1 0-26 0M8-3H21V3H8z',
    color: '#5a6488',
  },
  flame: {
    name: t('Hot flame'),
    note: t('Cooks half as fast again'),
    icon: 'M0-19Q18 2 10 13T-10 13T-7-6Q-2-3 0-19',
    color: '#ff7a1f',
  },
  cushions: {
    name: t('Cushions'),
    note: t('Guests wait longer'),
    icon: 'M-17-14Q0-8 17-14Q11 0 17 14Q0 8-17 14Q-11 0-17-14',
    color: '#f0619b',
  },
  urn: {
    name: t('Big urn'),
    note: t('Quick drinks, by itself'),
    icon: 'M-12 16V-8Q0-22 12-8V2H19V7H12V16z',
    color: '#e8584a',
  },
  menu: {
    name: t('Fancy menu'),
    note: t('Dishes fetch more'),
    icon: 'M-17-13L0-9L17-13V12L0 16L-17 12zM0-9V16',
    color: '#ffe9a8',
  },
};

/** What she owns, or has no use for today, is left off, and four is all that fits a wide stage. */
export function shopOf(stage: DinerStage): Stall {
  const { state } = stage;
  const { bases, hasDrink } = menuOf(state.level);
  const useful = UPGRADES.filter(
    (upgrade) =>
      (upgrade !== 'pans' || bases > 1) &&
      (upgrade !== 'urn' || hasDrink) &&
      !state.upgrades.includes(upgrade),
  );
  return {
    title: t('Between sittings'),
    color: '#e8584a',
    purse: state.purse,
    wares: useful.slice(0, 4).map((buy) => ({
      ...WARES[buy],
      price: PRICES[buy],
      draw: (pen) => shape(pen, WARES[buy].icon, lit(pen, WARES[buy].color, 26, 1.6)),
      buy: (spot) => stage.attempt({ buy }, spot, t('Not enough coins')),
    })),
    onward: { label: t('Open the doors'), choose: () => void stage.play({ open: true }) },
  };
}
