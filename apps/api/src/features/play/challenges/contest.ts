/** The daily challenge's part in the path of a run. */
import { t } from '../../../messages';
import { after, DAY_MS } from '../../../platform/clock';
import { refusal } from '../../../platform/failure';
import type { Contest } from '../runs/plugins';
import { setupOf } from '../../../platform/recordings';
import { isFirstTryOnly, todaysChallenge } from './challenge';

export const dailyContest: Contest = {
  flag: 'coins',

  async enter(context, game) {
    const challenge = await todaysChallenge(context);
    if (challenge.gameId !== game.id)
      throw refusal(t('Today’s challenge is {game}', { game: challenge.game.name }));
    return {
      ...setupOf(challenge),
      eventId: null,
      challengeDay: challenge.day,
      sealedUntil: after(challenge.day, DAY_MS),
      firstTryOnly: isFirstTryOnly(context, game),
    };
  },

  async admit(_tx, { ticket: { challengeDay }, arrivedAt }) {
    const isOver = challengeDay && arrivedAt >= after(challengeDay, DAY_MS);
    return isOver ? { missed: t('The day ended before this run arrived') } : {};
  },
};
