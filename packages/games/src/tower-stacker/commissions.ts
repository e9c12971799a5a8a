/** Twenty-five towers that the town has ordered, each to house so many tenants, and then the one to the moon. */
import { at } from '@playloft/engine/rules';
import { t } from './messages';
import type { Gait, Plan } from './state';

export interface Commission {
  name: string;
  storeys: number;
  ground: Plan;
  tenants: number;
  /** The storey from which each gait joins in. */
  gaits: Partial<Record<Gait, number>>;
  /** Its first storey slides as fast as this one of the tower to the moon. */
  haste: number;
}

export const MOON = 120;
/** The share of the ordered tenants that earns a second star, and a third. */
const STAR_SHARES = [1.15, 1.3];

function plot(width: number, depth = width): Plan {
  return { x: [-width / 2, width / 2], z: [-depth / 2, depth / 2] };
}

function order(
  name: string,
  storeys: number,
  ground: Plan,
  tenants: number,
  haste: number,
  gaits = {},
): Commission {
  return { name, storeys, ground, tenants, haste, gaits };
}

export const COMMISSIONS: readonly Commission[] = [
  order(t('Corner Flats'), 26, plot(100), 180, 0),
  order(t('Market Square'), 26, plot(100), 280, 4),
  order(t('The Long Terrace'), 24, plot(100, 70), 260, 6),
  order(t('Windy Corner'), 24, plot(100), 340, 6, { gusty: 4 }),
  order(t('The Lighthouse'), 28, plot(70), 280, 8, { gusty: 12 }),
  order(t('Station Hotel'), 26, plot(100), 420, 10, { express: 4 }),
  order(t('The Post Office'), 28, plot(70, 100), 380, 12, { express: 3, gusty: 14 }),
  order(t('The Clock Tower'), 30, plot(60), 240, 14, { express: 10 }),
  order(t('Misty Wharf'), 28, plot(100), 500, 14, { foggy: 4 }),
  order(t('The Grand Hotel'), 36, plot(100), 680, 14, { gusty: 4, express: 14, foggy: 24 }),
  order(t('The Bookend'), 30, plot(100, 46), 290, 18, { foggy: 6, gusty: 16 }),
  order(t('Second Thoughts'), 30, plot(90), 520, 20, { shy: 4 }),
  order(t('The Library'), 32, plot(80, 100), 560, 22, { shy: 3, foggy: 14 }),
  order(t('The Pencil'), 32, plot(50), 210, 22, { gusty: 8, shy: 18 }),
  order(t('Rush Order'), 30, plot(100), 510, 34, { express: 2 }),
  order(t('Storm Point'), 34, plot(80), 460, 30, { gusty: 1, foggy: 10 }),
  order(t('The Wafer'), 34, plot(42, 100), 290, 32, { halting: 4, express: 12, shy: 22 }),
  order(t('City Hall'), 42, plot(100), 880, 32, { gusty: 2, express: 10, foggy: 18, shy: 26 }),
  order(t('The Needle'), 38, plot(52), 240, 36, { express: 4, halting: 14, shy: 24 }),
  order(t('The Cloud Palace'), 48, plot(90), 800, 40, { foggy: 1, gusty: 8, shy: 16, express: 24 }),
  order(t('Helter-Skelter'), 42, plot(100), 760, 24, { runaway: 3 }),
  order(t('The Observatory'), 44, plot(76), 520, 26, { runaway: 4, foggy: 14, halting: 26 }),
  order(t('The Ship’s Funnel'), 46, plot(56, 100), 480, 28, { halting: 2, gusty: 12, runaway: 24 }),
  order(t('The Bell Tower'), 48, plot(64), 400, 28, { shy: 3, runaway: 14, halting: 28 }),
  order(t('Top of the Town'), 60, plot(100), 1100, 30, {
    gusty: 2,
    halting: 12,
    foggy: 22,
    runaway: 32,
    shy: 42,
  }),
  order(t('To the Moon'), MOON, plot(100), 0, 0, {
    gusty: 16,
    express: 34,
    foggy: 54,
    shy: 70,
    halting: 86,
    runaway: 102,
  }),
];

export function commissionOf({ level }: { level: number }): Commission {
  return at(COMMISSIONS, level - 1);
}

/** For a tower that is finished. */
export function starsFor({ tenants }: Commission, housed: number): number {
  return housed < tenants ? 0 : 1 + STAR_SHARES.filter((share) => housed >= share * tenants).length;
}
