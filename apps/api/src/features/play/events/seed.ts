import { t } from '../../../messages';
import { after, DAY_MS } from '../../../platform/clock';
import { seedOnce } from '../../../platform/database/seed-once';
import type { Services } from '../../../services';
import { findGame } from '../../games/catalogue/games';
import { createEvent, eventPlan } from './plan';

const GAME = 'parking-pro-xtreme';
/** The first lot with traffic: a newcomer can finish it, and timing rewards practice. */
const LEVEL = 9;
const DAYS = 30;

/** A site's first event begins on the first start that has events switched on. */
export async function seedFirstEvent(services: Services): Promise<void> {
  const { db, config, clock } = services;
  if (!config.flags.event || !(await findGame(db, GAME))) return;
  const plan = eventPlan.parse({
    title: t('The Parking Cup'),
    description: t(
      'One lot, the same for every driver. Park fast, straight and without a scratch.',
    ),
    game: GAME,
    level: LEVEL,
    ends_at: after(clock.now(), DAYS * DAY_MS).toISOString(),
    prizes: [{ coins: 1000 }, { coins: 500 }, { coins: 250 }],
  });
  const attribution = { actor: 'the server', reason: 'A new site’s first event' };
  await seedOnce(db, 'first-event', (tx) => createEvent(services, tx, attribution, plan));
}
