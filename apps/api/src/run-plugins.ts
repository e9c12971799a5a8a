import { dailyContest } from './features/play/challenges/contest';
import { eventContest } from './features/play/events/contest';
import { tellPassedFriends } from './features/play/profiles/passed';
import { awardRuns } from './features/play/progress/award';
import { payReferrer } from './features/play/referrals/referrer';
import type { Reward, RunPlugins } from './features/play/runs/plugins';

const referral: Reward = async (context) => {
  const { id, unpaidReferrerId } = context.player;
  if (unpaidReferrerId) await payReferrer(context, id, unpaidReferrerId);
};

/** All that hangs on a run. A new kind of contest or reward is added here. */
export const runPlugins: RunPlugins = {
  contests: { event: eventContest, daily: dailyContest },
  onlookers: [awardRuns, tellPassedFriends],
  rewards: [referral],
};
