/** The coins that a run earns. */
import { COINS_PER_RUN } from '@playloft/contracts';
import { t } from '../../../messages';
import { SECOND_MS } from '../../../platform/clock';
import type { Config } from '../../../platform/config';
import type { Game, Run } from '../../../platform/database/client';
import type { Posting } from '../coins/ledger';
import { fitPayment, type Pace, PLAY_MS_A_PAYMENT } from './pace';

type PaidRun = Pick<Run, 'id' | 'playerId' | 'startedAt'> & {
  game: Pick<Game, 'name' | 'earnsCoins'>;
};

export interface Earnings {
  earnedToday: number;
  /** She was paid for this very log today. */
  isRepeat: boolean;
  pace: Pace;
}

export interface Payment {
  posting?: Posting;
  paidUntil: number;
  /** Why it is less than usual. */
  note?: string;
}

export function paymentFor(
  config: Config,
  run: PaidRun,
  arrivedAt: Date,
  earnings: Earnings,
): Payment {
  const { earnedToday, isRepeat, pace } = earnings;
  const unpaid = (note?: string): Payment => ({ paidUntil: pace.paidUntil, note });
  if (!config.flags.coins || !run.game.earnsCoins) return unpaid();

  const amount = Math.min(COINS_PER_RUN, config.DAILY_COIN_CAP - earnedToday);
  const capNote = t('You have reached today’s limit of {dailyCoinCap} coins', {
    dailyCoinCap: String(config.DAILY_COIN_CAP),
  });
  if (amount <= 0) return unpaid(capNote);
  if (isRepeat)
    return unpaid(
      t('These very moves have earned their coins today. Try another way, or another level'),
    );
  const paidUntil = fitPayment(pace.paidUntil, run.startedAt.getTime(), arrivedAt.getTime());
  if (paidUntil === undefined) {
    return unpaid(
      t('That was quick! Your score counts, and coins come every {seconds} seconds', {
        seconds: PLAY_MS_A_PAYMENT / SECOND_MS,
      }),
    );
  }
  const { id: subject, playerId, game } = run;
  return {
    posting: { playerId, amount, reason: 'run', subject, note: game.name, createdAt: arrivedAt },
    paidUntil,
    note: amount < COINS_PER_RUN ? capNote : undefined,
  };
}
