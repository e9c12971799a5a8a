import { randomInt } from 'node:crypto';
import { checkSetup, isLocalSetup, MAX_SEED } from '@playloft/engine/rules';
import { metaOf } from '../../platform/arcade';
import { HOUR_MS } from '../../platform/clock';
import { Failure, refusal, switchedOff } from '../../platform/failure';
import type { Handler } from '../../platform/http/handler';
import { type Limit, throttle } from '../../platform/throttle';
import { getGame } from '../catalogue/games';

/** A restart every three seconds, for an hour. */
const STARTS: Limit = { name: 'start-run', most: 1200, windowMs: HOUR_MS };

export const startRun: Handler<'games/start_run'> = async (request, context) => {
  const { db, config, clock, arcade, player } = context;
  if (!config.flags.coins) throw switchedOff();
  const game = await getGame(db, request.navigate);
  if (!game.earnsCoins) throw refusal(`${game.name} earns no coins or rank`);
  await throttle(context, STARTS, player.id);

  const meta = metaOf(arcade, game.slug);
  const check = checkSetup(meta, request);
  if (!check.ok) throw new Failure(400, check.message);
  if (isLocalSetup(meta, check.setup)) throw refusal('A shared game earns no coins or rank');
  const course = { ...check.setup, seed: randomInt(MAX_SEED) };

  const rulesVersion = await arcade.rulesVersion(game.slug);
  const run = await db.run.create({
    data: { ...course, playerId: player.id, gameId: game.id, rulesVersion, startedAt: clock.now() },
  });
  return { run_id: run.id, ...course, rules_version: rulesVersion };
};
