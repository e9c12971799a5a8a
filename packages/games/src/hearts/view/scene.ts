/** What the parts of the view share. */
import { at, type Vec } from '@playloft/engine/rules';
import { type AtTable, nameAt as nameInParty, type Stage } from '@playloft/engine/stage';
import type { Reaction } from '../../kits/cardroom/view/sitters';
import type { Card } from '../../kits/cards/deck';
import { type Rival, rungAt } from '../ladder';
import type { Move, Seen } from '../state';
import { CAST } from './cast';

export type Shown = AtTable<Seen>;
export type HeartsStage = Stage<Shown, Move>;

/** What the player is doing that is no move yet. */
export interface Handling {
  /** To be passed. */
  chosen: Card[];
  /** Under the mouse or the keyboard's focus, or waiting to be led. */
  lifted?: Card;
  dragged?: { card: Card; at: Vec };
  /** The next frame is the first of a deal. */
  isDealing: boolean;
  open?: 'last trick' | 'scores';
}

/** By seat: the last thing that moved each rival. */
export type Reactions = Map<number, Reaction>;

export const rivalAt = ({ level }: Seen, seat: number): Rival => at(rungAt(level).rivals, seat - 1);
export const nameAt = (shown: Shown, seat: number): string =>
  nameInParty(shown.party, seat, seat === 0 ? '' : CAST[rivalAt(shown, seat)].name);
export const isHandOver = ({ step }: Seen): boolean => step === 'scoring' || step === 'over';
export const isAwaited = ({ awaited, seat }: Seen): boolean =>
  seat !== null && awaited.includes(seat);

/** With a true minus sign. */
export const figure = (points: number): string => String(points).replace('-', '−');
