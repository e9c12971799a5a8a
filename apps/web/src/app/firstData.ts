import { FIRST_DATA_ID, type FirstData } from '@playloft/contracts';
import { activeEventsQuery } from '../features/play/events/queries';
import { queryClient } from '../shared/api/queries';
import { dashboardQuery, gameQuery, storeFirstPage } from '../shared/catalogue/queries';
import { settingsQuery } from '../shared/page/settings';

/** What the server wrote into the page. A page from another host has none. */
export function readFirstData(): Partial<FirstData> {
  return JSON.parse(document.getElementById(FIRST_DATA_ID)?.textContent ?? '{}');
}

/** Seeds the cache, so that the first screen asks for nothing. */
export function storeFirstData({
  site,
  dashboard,
  events,
  game,
  listing,
  tagged,
}: Partial<FirstData>): void {
  if (site) queryClient.setQueryData(settingsQuery.queryKey, site);
  if (dashboard) queryClient.setQueryData(dashboardQuery.queryKey, dashboard);
  if (events) queryClient.setQueryData(activeEventsQuery.queryKey, events);
  if (game) queryClient.setQueryData(gameQuery(game.slug).queryKey, game);
  if (listing) storeFirstPage({ listing: listing.name }, listing.page);
  if (tagged?.tag) storeFirstPage({ tag: tagged.tag.slug }, tagged);
}
