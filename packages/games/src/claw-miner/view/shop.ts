import type { Stall } from '../../kits/arcade/view/stall';
import { t } from '../messages';
import { priceOf, rentOf } from '../pit';
import { isOnSale } from '../rules';
import type { Gear } from '../state';
import { GEAR } from './finds';
import type { DigStage } from './layout';

const WARES: Record<Gear, { name: string; note: string }> = {
  oil: { name: t('Winch oil'), note: t('Haul faster for one dig') },
  glass: { name: t('Jeweller’s glass'), note: t('Gems fetch half as much again') },
  lamp: { name: t('Lamp'), note: t('See where the claw will go') },
  dynamite: { name: t('Dynamite'), note: t('Gets rid of a heavy load') },
};

export function shopOf(stage: DigStage): Stall {
  const { state } = stage;
  return {
    title: t('Trading post'),
    color: '#e8502a',
    purse: state.purse,
    wares: (Object.keys(WARES) as Gear[]).map((buy) => ({
      ...WARES[buy],
      price: isOnSale(state, buy) ? priceOf(buy, state.dig) : undefined,
      draw: GEAR[buy],
      buy: (spot) => stage.attempt({ buy }, spot),
    })),
    onward: {
      label: t('Dig {dig}: rent {rent}', { dig: state.dig, rent: rentOf(state.dig) }),
      choose: () => stage.play({ do: 'dig' }),
    },
  };
}
