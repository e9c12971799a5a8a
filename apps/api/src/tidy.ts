/** Deletes what has outlived its use. The privacy policy states these periods. */
import { eraseDeletedGames } from './features/games/curation/deleting';
import { expireGameReports } from './features/games/upkeep/reports';
import { expireGameVisits } from './features/games/upkeep/visits';
import { expireBoards } from './features/play/boards/expiry';
import { expireNotices } from './features/people/notices/notify';
import { expirePlays } from './features/games/catalogue/plays';
import { expireMissedSearches } from './features/games/catalogue/search/misses';
import { expireUnconfirmedChildren } from './features/people/children/parents';
import { expireOutsideCovers } from './features/games/hosting/outside-covers';
import { expireUnconfirmedSubscribers } from './features/site/newsletter/subscriptions';
import { expireRuns } from './features/play/runs/replays';
import { expireUnpaidOrders } from './features/store/settle';
import { expireChallengeLinks } from './features/together/challenges/links';
import { expireMatches } from './features/together/matches/replays';
import { expireRaces } from './features/together/races/room';
import { before, DAY_MS } from './platform/clock';
import { isEmbedded } from './platform/database/connection';
import { vacuum } from './platform/database/upkeep';
import { expireKeptAnswers } from './platform/http/once';
import { sweepScratch } from './platform/http/upload';
import { expireMailFiles } from './platform/mail/folder';
import type { Services } from './services';

const VISITS_KEPT_DAYS = 365;

export async function tidy(services: Services): Promise<void> {
  const { db, clock } = services;
  const now = clock.now();
  await db.login.deleteMany({ where: { expiresAt: { lt: now } } });
  await db.staffLogin.deleteMany({ where: { expiresAt: { lt: now } } });
  await db.mailToken.deleteMany({ where: { expiresAt: { lt: now } } });
  await db.throttle.deleteMany({ where: { resetsAt: { lt: now } } });
  await db.visit.deleteMany({
    where: { createdAt: { lt: before(now, VISITS_KEPT_DAYS * DAY_MS) } },
  });
  await expireKeptAnswers(services);
  await expirePlays(services);
  await expireMissedSearches(services);
  await expireGameReports(services);
  await expireGameVisits(services);
  await expireNotices(services);
  await expireBoards(services);
  await expireRuns(services);
  await expireMatches(services);
  await expireRaces(services);
  await expireChallengeLinks(services);
  await expireUnpaidOrders(services);
  await expireUnconfirmedChildren(services);
  await expireUnconfirmedSubscribers(services);
  await eraseDeletedGames(services);
  await expireOutsideCovers(services);
  await sweepScratch(services.config);
  await expireMailFiles(services);
  if (isEmbedded(services.databaseUrl)) await vacuum(db);
}
