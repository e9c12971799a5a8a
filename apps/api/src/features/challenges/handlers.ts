import { after, DAY_MS, isoDay } from '../../platform/clock';
import type { Handlers } from '../../platform/http/handler';
import { challengeBoard, endOfPeriod } from '../boards/names';
import { boardPage } from '../boards/page';
import { toTile } from '../catalogue/games';
import { setupOf } from '../runs/recordings';
import { streakOf, todaysChallenge } from './challenge';

export const challengeHandlers = {
  async 'games/get_daily_challenge'(_request, context) {
    const { db, clock, player } = context;
    const challenge = await todaysChallenge(context);
    return {
      day: isoDay(challenge.day),
      game: toTile(challenge.game, clock.now()),
      ...setupOf(challenge),
      ends_at: after(challenge.day, DAY_MS).toISOString(),
      me: player ? await streakOf(db, player.id, challenge.day) : null,
    };
  },

  'games/get_daily_leaderboard'({ day, ...window }, context) {
    const time = day ? new Date(day) : context.clock.now();
    return boardPage(context, challengeBoard(time), window, endOfPeriod('day', time));
  },
} satisfies Partial<Handlers>;
