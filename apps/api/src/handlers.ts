import { bulkConsole } from './features/games/curation/bulk';
import { reportHandlers } from './features/games/upkeep/reports';
import { visitHandlers } from './features/games/upkeep/visits';
import { accountHandlers } from './features/people/accounts/handlers';
import { backupConsole } from './features/console/backups/console';
import { boardHandlers } from './features/play/boards/handlers';
import { gameConsole } from './features/games/curation/console';
import { catalogueHandlers } from './features/games/catalogue/handlers';
import { designConsole } from './features/site/design/handlers';
import { newsletterConsole } from './features/site/publishing/newsletters';
import { promotionConsole } from './features/site/publishing/promotions';
import { challengeHandlers } from './features/play/challenges/handlers';
import { childHandlers } from './features/people/children/handlers';
import { coinHandlers } from './features/play/coins/handlers';
import { contentConsole } from './features/site/publishing/console';
import { publishingHandlers } from './features/site/publishing/handlers';
import { dashboardConsole } from './features/console/dashboard/handlers';
import { eventConsole } from './features/play/events/console';
import { eventHandlers } from './features/play/events/handlers';
import { feedHandlers } from './features/games/feeds/handlers';
import { inboxConsole } from './features/site/forms/console';
import { formHandlers } from './features/site/forms/handlers';
import { subscriberConsole } from './features/site/newsletter/console';
import { newsletterHandlers } from './features/site/newsletter/handlers';
import { playerHandlers } from './features/console/players/handlers';
import { referralHandlers } from './features/play/referrals/handlers';
import { reviewHandlers } from './features/play/review/handlers';
import { runHandlers } from './features/play/runs/handlers';
import { saveHandlers } from './features/games/saves/handlers';
import { sdkHandlers } from './features/games/sdk/handlers';
import { staffHandlers } from './features/people/staff/handlers';
import { storeHandlers } from './features/store/handlers';
import { orderConsole } from './features/store/sales';
import { productConsole } from './features/store/stock';
import { challengeLinkHandlers } from './features/together/challenges/handlers';
import { matchConsole } from './features/together/matches/console';
import { raceHandlers } from './features/together/races/handlers';
import { matchHandlers } from './features/together/matches/handlers';
import { roomHandlers } from './features/together/rooms/doors';
import { trackingHandlers } from './features/site/tracking/handlers';
import { friendHandlers } from './features/people/friends/handlers';
import { noticeHandlers } from './features/people/notices/handlers';
import { lookHandlers } from './features/play/looks/handlers';
import { profileHandlers } from './features/play/profiles/handlers';
import { progressHandlers } from './features/play/progress/handlers';
import { friendsAtTableHandlers } from './features/together/friends/handlers';
import type { Handlers } from './platform/http/handler';
import { runPlugins } from './run-plugins';
import { togetherPlugins } from './together-plugins';

/** A call that is declared in the contracts and has no handler here is a type error. */
export const handlers: Handlers = {
  ...accountHandlers,
  ...catalogueHandlers,
  ...runHandlers(runPlugins),
  ...reviewHandlers,
  ...coinHandlers,
  ...progressHandlers,
  ...lookHandlers,
  ...friendHandlers,
  ...friendsAtTableHandlers,
  ...noticeHandlers,
  ...profileHandlers,
  ...boardHandlers,
  ...publishingHandlers,
  ...formHandlers,
  ...newsletterHandlers,
  ...trackingHandlers,
  ...childHandlers,
  ...referralHandlers,
  ...saveHandlers,
  ...sdkHandlers,
  ...challengeHandlers,
  ...eventHandlers,
  ...roomHandlers,
  ...matchHandlers(togetherPlugins),
  ...matchConsole(togetherPlugins),
  ...raceHandlers(togetherPlugins),
  ...challengeLinkHandlers(togetherPlugins),
  ...storeHandlers,
  ...gameConsole,
  ...bulkConsole,
  ...reportHandlers,
  ...visitHandlers,
  ...designConsole,
  ...newsletterConsole,
  ...promotionConsole,
  ...contentConsole,
  ...eventConsole,
  ...feedHandlers,
  ...inboxConsole,
  ...subscriberConsole,
  ...playerHandlers,
  ...staffHandlers,
  ...backupConsole,
  ...dashboardConsole,
  ...orderConsole,
  ...productConsole,
};
