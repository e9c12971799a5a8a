import { t } from '../../../messages';
import { HOUR_MS } from '../../../platform/clock';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { type Limit, throttle } from '../../../platform/throttle';
import { lockPlayers, NEWCOMER_DAYS, newcomerUntil } from '../../people/accounts/players';
import { post } from '../coins/ledger';
import { hasInvited, payReferrer } from './referrer';

const GUESSES: Limit = { name: 'referral', most: 20, windowMs: HOUR_MS };

export const referralHandlers = {
  async 'user/update_referral_bonus'({ invite_code }, context) {
    const { db, config, clock, player } = context;
    await throttle(context, GUESSES, player.id);
    const referrer = await db.player.findUnique({
      where: { referralCode: invite_code.toUpperCase() },
    });
    if (!referrer) throw refusal(t('This referral code does not exist'));
    if (referrer.id === player.id) throw refusal(t('You cannot use your own referral code'));
    if (newcomerUntil(player) <= clock.now()) {
      throw refusal(
        t('A referral code is for your first {newcomerDays} days', { newcomerDays: NEWCOMER_DAYS }),
      );
    }

    const amount = config.REFERRAL_BONUS;
    const balance = await db.$transaction(async (tx) => {
      await lockPlayers(tx, [player.id, referrer.id]);
      const [newcomer] = await tx.player.updateManyAndReturn({
        where: { id: player.id, referralRedeemed: false },
        data: { referralRedeemed: true, unpaidReferrerId: referrer.id },
      });
      if (!newcomer) throw refusal(t('You have already used a referral code'));
      // Every ring of codes, of any length, would have to be closed by such a player.
      if (await hasInvited(tx, player.id)) {
        throw refusal(t('A referral code is for newcomers, and a friend has already used yours'));
      }
      await post(tx, {
        playerId: player.id,
        amount,
        reason: 'referral',
        subject: player.id,
        note: t('Referral bonus'),
        createdAt: clock.now(),
      });
      return newcomer.coins + amount;
    });
    await payReferrer(context, player.id, referrer.id);
    return { coins_awarded: amount, total_coin: balance };
  },
} satisfies Partial<Handlers>;
