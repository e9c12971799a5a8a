/** Runs among friends. They are replayed like any other, and earn no coins or rank. */
import { checkSetup, isLocalSetup, type Setup, type Verified } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { metaOf, type Replay } from '../../../platform/arcade';
import { HOUR_MS } from '../../../platform/clock';
import { Failure, refusal } from '../../../platform/failure';
import type { Context } from '../../../platform/http/handler';
import { type Limit, refund, SCHOOL, throttle } from '../../../platform/throttle';
import type { Services } from '../../../services';
import { FAULT_MESSAGES } from '../../play/runs/verify';

/** A whole school at a round a minute. */
const REPLAYS: Limit = { name: 'friendly-run', most: 60 * SCHOOL, windowMs: HOUR_MS };
/** Each is counted as a failure until it has passed, so this is also how many may wait at once. */
const FAILURES: Limit = { name: 'friendly-failure', most: 2 * SCHOOL, windowMs: HOUR_MS };

export function checkCourse({ arcade }: Services, slug: string, wanted: Setup): Setup {
  const meta = metaOf(arcade, slug);
  const check = checkSetup(meta, wanted);
  if (!check.ok) throw new Failure(400, check.message);
  if (meta.keepsWorld) throw refusal(t('{game} has no score to compare', { game: meta.name }));
  if (isLocalSetup(meta, check.setup)) throw refusal(t('Choose a game for one player'));
  return check.setup;
}

export async function replayed(
  context: Context,
  replay: Replay,
  rulesVersion?: number,
): Promise<Verified> {
  const { arcade, address } = context;
  if (rulesVersion !== undefined && rulesVersion !== (await arcade.rulesVersion(replay.slug)))
    throw refusal(t('This game has been updated, so this run cannot be scored'));
  await throttle(context, REPLAYS, address);
  await throttle(context, FAILURES, address);
  const verdict = await arcade.replay(replay);
  if (!verdict.ok) throw refusal(FAULT_MESSAGES[verdict.fault]);
  await refund(context, FAILURES, address);
  return verdict;
}
