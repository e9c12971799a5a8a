import { after, DAY_MS, isoDay } from '../../../platform/clock';
import type { Handlers } from '../../../platform/http/handler';
import { challengeBoard, endOfPeriod } from '../boards/names';
import { boardPage } from '../boards/page';
import { toTile } from '../../games/catalogue/games';
import { courseOnShow, hasUsedFirstTry } from '../runs/first-tries';
import { isFirstTryOnly, streakOf, todaysChallenge } from './challenge';

export const challengeHandlers = {
  async 'games/get_daily_challenge'(_request, context) {
    const { db, clock, player } = context;
    const challenge = await todaysChallenge(context);
    return {
      day: isoDay(challenge.day),
      game: toTile(challenge.game, clock.now()),
      ...courseOnShow(challenge, isFirstTryOnly(context, challenge.game)),
      ends_at: after(challenge.day, DAY_MS).toISOString(),
      me: player
        ? {
            ...(await streakOf(db, player.id, challenge.day)),
            tried: await hasUsedFirstTry(db, player.id, challengeBoard(challenge.day)),
          }
        : null,
    };
  },

  'games/get_daily_leaderboard'({ day, ...window }, context) {
    const time = day ? new Date(day) : context.clock.now();
    return boardPage(context, challengeBoard(time), window, endOfPeriod('day', time));
  },
} satisfies Partial<Handlers>;
