/** The site's settings as a visitor gets them, with no link in a menu that leads nowhere. */
import type { SiteSettings } from '@playloft/contracts';
import { LRUCache } from 'lru-cache';
import { SECOND_MS } from '../../../platform/clock';
import type { CurrentDesign } from '../../../platform/design/live';
import type { Services } from '../../../services';
import { siteSettings } from '../settings/settings';
import { deadLinks } from './links';

/** Every page has the menus, and each of their links may cost a query to check. */
const verdicts = new LRUCache<CurrentDesign, Promise<string[]>>({ max: 8, ttl: SECOND_MS });

export function deadMenuLinks(services: Services): Promise<string[]> {
  const { main_menu, footer_menu } = services.design.current();
  return deadLinks(
    services,
    [...main_menu, ...(footer_menu ?? [])].map(({ link }) => link),
  );
}

export async function shownSettings(services: Services): Promise<SiteSettings> {
  const design = services.design.current();
  let verdict = verdicts.get(design);
  if (!verdict) {
    // While the database is away, the app is still sent, with every link.
    verdict = deadMenuLinks(services).catch(() => []);
    verdicts.set(design, verdict);
  }
  return siteSettings(services, await verdict);
}
