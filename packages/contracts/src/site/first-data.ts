import type { ResponseOf } from '../calls';
import type { Dashboard, GameDetails, GameList } from '../catalogue/calls';
import type { SiteSettings } from './calls';

/** The id of the `application/json` script element that holds the first data. */
export const FIRST_DATA_ID = 'first-data';

/** What the server writes into a page, to save its first requests. It is a visitor's view. */
export interface FirstData {
  site: SiteSettings;
  /** On the home page. */
  dashboard?: Dashboard;
  /** On the home page, while the event flag is on. */
  events?: ResponseOf<'games/get_active_events'>;
  /** On a game's pages. */
  game?: GameDetails;
  /** On a listing: its first page, at the default size. */
  listing?: { name: string; page: GameList };
  /** On a tag's page, likewise. */
  tagged?: GameList;
}
