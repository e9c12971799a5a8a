import { t } from './messages';

/** The eight drivers. Each figure is a share of the usual, and nobody is best at everything. */
export interface Driver {
  name: string;
  speed: number;
  pickup: number;
  turning: number;
  /** The heavier kart wins a shove. */
  weight: number;
}

export const DRIVERS = {
  fox: { name: t('Rusty'), speed: 1, pickup: 1, turning: 1, weight: 1 },
  rabbit: { name: t('Clover'), speed: 0.99, pickup: 1.35, turning: 1.03, weight: 0.75 },
  frog: { name: t('Puddle'), speed: 0.992, pickup: 1.05, turning: 1.14, weight: 0.8 },
  bear: { name: t('Bruno'), speed: 1.018, pickup: 0.75, turning: 0.92, weight: 1.5 },
  cat: { name: t('Velvet'), speed: 0.998, pickup: 1.12, turning: 1.05, weight: 0.85 },
  penguin: { name: t('Flip'), speed: 1.008, pickup: 0.85, turning: 1.02, weight: 1 },
  pig: { name: t('Truffle'), speed: 1, pickup: 1.1, turning: 0.9, weight: 1.35 },
  robot: { name: t('Sprocket'), speed: 1.014, pickup: 0.92, turning: 0.9, weight: 1.15 },
} satisfies Record<string, Driver>;

export type DriverId = keyof typeof DRIVERS;

export const DRIVER_IDS = Object.keys(DRIVERS) as DriverId[];
