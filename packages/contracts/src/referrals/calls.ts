import * as z from 'zod';
import { referralCode } from '../accounts/fields';
import type { CallTable } from '../call';
import { asPlayer } from '../fields';
import { t } from '../messages';

export const referralCalls = {
  'user/update_referral_bonus': {
    summary: 'Redeem another player’s referral code, once, as a newcomer who has invited nobody',
    once: true,
    flag: 'referral',
    success: t('Referral Bonus Applied'),
    request: asPlayer.extend({ invite_code: referralCode }),
    response: z.object({ coins_awarded: z.int(), total_coin: z.int() }),
  },
} as const satisfies CallTable;
