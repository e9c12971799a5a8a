/** Every key of the mine itself, and the move that each makes. */
import { at, range, TICKS_PER_SECOND } from '@playloft/engine/rules';
import {
  centreOf,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shifted,
  text,
  xy,
} from '@playloft/engine/stage';
import { BUG_VISIT_TICKS, isBugInSight } from '../deeds';
import { DEPTHS } from '../depths';
import * as economy from '../economy';
import { t } from '../messages';
import { BONUSES, CART, FIRST_SHAFT, LIFT, type Mine, MOST_LEVELS, shaftCount } from '../mine';
import { MOST_LEVELS_AT_ONCE, type Move } from '../rules';
import { shortSum } from './figures';
import { drawFind, drawFindShadow } from './finds';
import type { Key } from './keys';
import { crewArea, digArea, hireArea, type Layout, upgradeArea } from './layout';
import { managerOf } from './managers';
import { PALETTE } from './palette';
import type { Panel } from './panels';
import { drawStar } from './props';
import type { MineStage } from './sight';

const BATCHES = [1, 5, MOST_LEVELS_AT_ONCE];
const [BOOT, WHISTLE] = [0, 1];

/** What the player has chosen that is no part of the mine. */
export interface Desk {
  batch: number;
  /** The last is on top. */
  panels: Panel[];
}

export function nameOf(station: number): string {
  if (station >= FIRST_SHAFT) return at(DEPTHS, station - FIRST_SHAFT).name;
  return station === LIFT ? t('Lift', { context: 'an elevator' }) : t('Cart');
}

type Order = Pick<Key, 'id' | 'label' | 'area' | 'color' | 'words' | 'repeats'>;

function purchase(stage: MineStage, order: Order, amount: number, move: Move): Key {
  return {
    ...order,
    label: t('{purchase}, for {price}', { purchase: order.label, price: shortSum(amount) }),
    price: { amount, purse: stage.state.cash },
    choose: () => stage.attempt(move, centreOf(order.area), t('Not enough cash')),
  };
}

function upgradeKeys(stage: MineStage, { batch }: Desk, station: number, area: Rect): Key[] {
  const { level } = at(stage.state.stations, station);
  const most = Math.min(batch, MOST_LEVELS - level);
  if (most === 0) return [];
  const levels = Math.max(1, economy.affordableLevels(stage.state, station, most));
  const order = {
    id: `upgrade ${station}`,
    label: t('{station}: level {level}', { station: nameOf(station), level: level + levels }),
    words: t('Level +{levels}', { levels }),
    color: PALETTE.go,
    repeats: true,
    area,
  };
  const cost = economy.upgradeCost(stage.state, station, levels);
  return [purchase(stage, order, cost, { do: 'upgrade', station, levels })];
}

export function urge(stage: MineStage, station: number, area: Rect): void {
  const reason = station === CART ? t('No ore to sell yet') : t('No ore to fetch yet');
  stage.attempt({ do: 'urge', station }, centreOf(area), reason);
}

/** The keys that scroll with the mine, placed on the stage. */
export function mineKeys(stage: MineStage, desk: Desk, layout: Layout, top: number): Key[] {
  const { state } = stage;
  const { width, left, window } = layout;
  const onStage = (area: Rect): Rect => shifted(area, left, window.y - top);
  const keys = state.stations.flatMap(({ isManaged }, station): Key[] => {
    const area = onStage(crewArea(width, station));
    if (area.y < window.y - 240 || area.y > window.y + window.height + 160) return [];
    const label = t('{station}: to work', { station: nameOf(station) });
    const spot = station === LIFT ? undefined : xy(area.x + 20, area.y + area.height - 30);
    const choose = (): void => urge(stage, station, area);
    const own: Key[] = [{ id: `crew ${station}`, label, area, spot, choose }];
    // The first screen has only the crews, so that there is one thing to do.
    if (state.earned === 0) return own;
    if (!isManaged) {
      const order = {
        id: `hire ${station}`,
        label: t('{station}: hire {name}', {
          station: nameOf(station),
          name: managerOf(station).name,
        }),
        words: t('Hire', { context: 'employ' }),
        color: PALETTE.sky,
        area: onStage(hireArea(width, station)),
      };
      own.push(purchase(stage, order, economy.managerCost(station), { do: 'hire', station }));
    }
    if (station < FIRST_SHAFT) return own;
    const place = onStage(upgradeArea(width, station - FIRST_SHAFT));
    return [...own, ...upgradeKeys(stage, desk, station, place)];
  });
  const cost = economy.openingCost(state);
  if (cost === undefined || state.earned === 0) return keys;
  const area = onStage(digArea(width, shaftCount(state)));
  const order = {
    id: 'dig',
    label: t('Dig deeper'),
    words: t('Dig deeper'),
    color: '#d9690f',
    area,
  };
  return [...keys, purchase(stage, order, cost, { do: 'dig' })];
}

function whistleKey(stage: MineStage, area: Rect): Key {
  const { whistleTicks, whistleRestTicks } = stage.state;
  const isOwned = economy.perkCount(stage.state, 'whistle') > 0;
  const isReady = isOwned && whistleRestTicks === 0;
  const seconds = Math.ceil((whistleTicks || whistleRestTicks) / TICKS_PER_SECOND);
  const reason = isOwned ? t('The crew need a rest') : t('It is still buried');
  return {
    id: 'whistle',
    label: isReady ? t('Blow the whistle') : t('Whistle: {reason}', { reason }),
    words: seconds > 0 ? t('{seconds} s', { seconds }) : t('Rush', { context: 'hurry the crew' }),
    color: isReady || whistleTicks > 0 ? PALETTE.alarm : PALETTE.dull,
    hasNews: isReady,
    area,
    emblem: (pen) =>
      placed(pen, { scale: 0.28 }, () =>
        isOwned ? drawFind(pen, WHISTLE) : drawFindShadow(pen, WHISTLE, PALETTE.panel),
      ),
    choose: () => stage.attempt({ do: 'whistle' }, centreOf(area), reason),
  };
}

export function isTimeToMoveOn(mine: Mine): boolean {
  return economy.starsDue(mine) >= Math.max(10, 3 * mine.starsAwarded);
}

function toolKeys(stage: MineStage, desk: Desk, { tools }: Layout): Key[] {
  const { state } = stage;
  const batch = desk.batch === MOST_LEVELS_AT_ONCE ? t('Max') : `×${desk.batch}`;
  const canImprove = BONUSES.some(
    (bonus) => (economy.bonusCost(state, bonus) ?? Infinity) <= state.stars,
  );
  const latest = state.finds.at(-1) ?? BOOT;
  return [
    {
      id: 'batch',
      label: t('Levels to buy at once: {batch}', { batch }),
      words: t('Buy'),
      color: PALETTE.go,
      area: at(tools, 0),
      emblem: (pen: Pen) => text(pen, batch, xy(0, 1), { size: 17, weight: 700 }),
      choose: () => void (desk.batch = BATCHES.find((size) => size > desk.batch) ?? 1),
    },
    whistleKey(stage, at(tools, 1)),
    {
      id: 'finds',
      label: t('Finds: {count} of {total}', { count: state.finds.length, total: DEPTHS.length }),
      words: t('Finds', { context: 'things dug up' }),
      color: PALETTE.sky,
      area: at(tools, 2),
      emblem: (pen) => placed(pen, { scale: 0.25 }, () => drawFind(pen, latest)),
      choose: () => void desk.panels.push({ kind: 'finds' }),
    },
    {
      id: 'stars',
      label: t('Stars and new mines'),
      words: t('Stars'),
      color: PALETTE.starlight,
      hasNews: canImprove || isTimeToMoveOn(state),
      area: at(tools, 3),
      emblem: (pen) => drawStar(pen, xy(0, 1), 12),
      choose: () => void desk.panels.push({ kind: 'stars' }),
    },
  ];
}

export function bugKeys(stage: MineStage, { window }: Layout): Key[] {
  if (!isBugInSight(stage.state)) return [];
  const share = 1 - stage.state.bugTicks / BUG_VISIT_TICKS;
  const y = window.y + window.height * (0.45 + 0.2 * Math.sin(share * 9));
  const area = rectAround(xy(window.width * (share * 1.1 - 0.05), y), 72);
  const choose = (): void => void stage.play({ do: 'catch' });
  return [{ id: 'bug', label: t('Catch the glow bug'), area, choose }];
}

/** The keys that stay where they are. */
export function boardKeys(stage: MineStage, desk: Desk, layout: Layout): Key[] {
  const cards = range(FIRST_SHAFT).flatMap((station): Key[] => {
    const { x, y, width, height } = at(layout.cards, station);
    const area = rect(x, y, width - 80, height);
    const label = station === CART ? t('Send the cart') : t('Send the lift');
    return [
      { id: `card ${station}`, label, area, choose: () => urge(stage, station, area) },
      ...upgradeKeys(stage, desk, station, rect(x + width - 77, y + 4, 73, height - 8)),
    ];
  });
  return [...toolKeys(stage, desk, layout), ...cards];
}
