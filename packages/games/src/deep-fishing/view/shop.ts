import type { Stall, Ware } from '../../kits/arcade/view/stall';
import { t } from '../messages';
import type { Tackle } from '../state';
import { priceOf } from '../tackle';
import { drawCreel, drawFloat, drawReel, type SeaStage } from './otter';

const WARES: Record<Tackle, Pick<Ware, 'name' | 'note' | 'draw'>> = {
  line: { name: t('More line'), note: t('Reach deeper'), draw: drawReel },
  creel: { name: t('A larger creel'), note: t('Carry two more fish'), draw: drawCreel },
  floats: { name: t('Another float'), note: t('Shrug off one more touch'), draw: drawFloat },
};

export function shopOf(stage: SeaStage): Stall {
  const { state } = stage;
  return {
    title: t('Tackle shop'),
    color: '#1590c8',
    purse: state.purse,
    wares: (Object.keys(WARES) as Tackle[]).map((buy) => ({
      ...WARES[buy],
      price: priceOf(state, buy),
      buy: (spot) => stage.attempt({ buy }, spot),
    })),
    onward: { label: t('Cast'), choose: () => stage.play({ x: 0 }) },
  };
}
