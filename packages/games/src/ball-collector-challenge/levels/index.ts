/** The levels, world by world. `plan.ts` says how a plan reads, and the tests pour every one. */
import { CORAL_REEF } from './coral-reef';
import { FROSTY_PEAKS } from './frosty-peaks';
import { LOST_TOMB } from './lost-tomb';
import { STAR_PORT } from './star-port';
import { SWEET_SHOP } from './sweet-shop';

export interface Level {
  name: string;
  /** The line that brings in a new idea. */
  lesson?: string;
  plan: string;
  world: number;
}

export const LEVELS: readonly Level[] = [
  SWEET_SHOP,
  CORAL_REEF,
  LOST_TOMB,
  FROSTY_PEAKS,
  STAR_PORT,
].flatMap((levels, world) => levels.map((level) => ({ ...level, world })));
