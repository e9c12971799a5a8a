import { at, clamp, range, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  type Pen,
  placed,
  polygon,
  rect,
  rectAround,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { drawMeter } from '../../kits/gauges/view/gauges';
import type { Offer } from '../../kits/puppets/view/offers';
import { stamp } from '../../kits/puppets/view/puppet';
import { partnerOf } from '../growth';
import { t } from '../messages';
import { dawnOf, type Move } from '../rules';
import {
  CHARMS,
  EVOLVED,
  glowNeeded,
  isWeapon,
  rankOf,
  SLOTS,
  type State,
  WEAPONS,
} from '../state';
import { LIT_LAMP } from './cast';
import { EVOLUTIONS, GEAR } from './gear';

export function offersOf(stage: Stage<State, Move>): Offer[] {
  const { state } = stage;
  return state.offers.map((item, pick) => {
    const rank = rankOf(state, item) + 1;
    const choose = (): void => void stage.play({ pick });
    const { name, note, icon } = GEAR[item];
    if (isWeapon(item) && rank === EVOLVED)
      return {
        icon,
        choose,
        name: EVOLUTIONS[item],
        note: t('{name} evolves: far larger and hotter.', { name }),
        badge: t('Evolve!'),
        color: '#e04fd6',
      };
    const partner = GEAR[partnerOf(item)].name;
    const promise = isWeapon(item) && rank > 1 ? t('Hotter and larger.') : note;
    const pairing =
      rankOf(state, partnerOf(item)) > 0
        ? t('{promise} Pairs with your {partner}!', { promise, partner })
        : t('{promise} Pairs with {partner}.', { promise, partner });
    return {
      name,
      icon,
      choose,
      note: pairing,
      badge: rank === 1 ? t('New') : t('Rank {rank}', { rank }),
      color: isWeapon(item) ? '#ff8a1f' : '#2f9fe0',
    };
  });
}

function drawLampArrow(stage: Stage<State, Move>, pen: Pen): void {
  const { state, size } = stage;
  const way = vec.subtract(at(state.lamps, 0), state.candle);
  const squeeze = Math.max(
    Math.abs(way.x) / (size.width / 2 - 34),
    Math.abs(way.y) / (size.height / 2 - 72),
  );
  if (squeeze < 1.5) return;
  const spot = xy(size.width / 2 + way.x / squeeze, size.height / 2 + way.y / squeeze);
  placed(pen, { ...spot, angle: vec.angleOf(way) }, () =>
    polygon(pen, [xy(30, 0), xy(14, -11), xy(14, 11)], '#ffd23f'),
  );
  disc(pen, spot, 17, { fill: '#8a7ad6', stroke: '#ffd23f', width: 2.5 });
  stamp(stage, pen, 'lamp-true', LIT_LAMP, { x: spot.x, y: spot.y + 5, scale: 0.4 });
}

export function drawHud(stage: Stage<State, Move>, pen: Pen): void {
  const { state, size, tweens } = stage;
  const seconds = Math.ceil((dawnOf(state) - state.ticks) / TICKS_PER_SECOND);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  drawLampArrow(stage, pen);
  drawMeter(
    pen,
    rect(8, 8, size.width - 132, 22),
    tweens.chase('glow', clamp(state.glow / glowNeeded(state), 0, 1), 60),
    '#ffb03f',
    t('Glow {rank}', { rank: state.rank + 1 }),
  );
  text(pen, t('Dawn {clock}', { clock }), xy(size.width - 10, 20), {
    size: 19,
    weight: 700,
    outline: INK,
    align: 'right',
    maxWidth: 106,
  });
  [WEAPONS, CHARMS].forEach((family, side) => {
    const held = family.filter((item) => rankOf(state, item) > 0);
    for (const slot of range(SLOTS)) {
      const spot = xy(side ? size.width - 26 - 39 * slot : 26 + 39 * slot, size.height - 26);
      const item = held[slot];
      box(pen, rectAround(spot, 35), 9, {
        fill: '#120c30a0',
        stroke: item && rankOf(state, item) === EVOLVED ? '#ff9af0' : '#ffffff30',
        width: 2,
      });
      if (!item) continue;
      stamp(stage, pen, item, GEAR[item].icon, { ...spot, scale: 0.3 });
      text(pen, String(rankOf(state, item)), xy(spot.x + 12, spot.y + 12), {
        size: 13,
        weight: 700,
        outline: INK,
      });
    }
  });
}
