import { accountHandlers } from './features/accounts/handlers';
import { backupConsole } from './features/backups/console';
import { boardHandlers } from './features/boards/handlers';
import { gameConsole } from './features/catalogue/console';
import { catalogueHandlers } from './features/catalogue/handlers';
import { promotionConsole } from './features/catalogue/promotions';
import { challengeHandlers } from './features/challenges/handlers';
import { childHandlers } from './features/children/handlers';
import { coinHandlers } from './features/coins/handlers';
import { contentConsole } from './features/content/console';
import { contentHandlers } from './features/content/handlers';
import { dashboardConsole } from './features/dashboard/handlers';
import { eventConsole } from './features/events/console';
import { eventHandlers } from './features/events/handlers';
import { feedHandlers } from './features/feeds/handlers';
import { inboxConsole } from './features/forms/console';
import { formHandlers } from './features/forms/handlers';
import { subscriberConsole } from './features/newsletter/console';
import { newsletterHandlers } from './features/newsletter/handlers';
import { playerHandlers } from './features/players/handlers';
import { referralHandlers } from './features/referrals/handlers';
import { reviewHandlers } from './features/review/handlers';
import { runHandlers } from './features/runs/handlers';
import { saveHandlers } from './features/saves/handlers';
import { sdkHandlers } from './features/sdk/handlers';
import { siteHandlers } from './features/site/handlers';
import { staffHandlers } from './features/staff/handlers';
import { storeHandlers } from './features/store/handlers';
import { orderConsole } from './features/store/sales';
import { productConsole } from './features/store/stock';
import { trackingHandlers } from './features/tracking/handlers';
import type { Handlers } from './platform/http/handler';
import { runPlugins } from './run-plugins';

/** A call that is declared in the contracts and has no handler here is a type error. */
export const handlers: Handlers = {
  ...siteHandlers,
  ...accountHandlers,
  ...catalogueHandlers,
  ...runHandlers(runPlugins),
  ...reviewHandlers,
  ...coinHandlers,
  ...boardHandlers,
  ...contentHandlers,
  ...formHandlers,
  ...newsletterHandlers,
  ...trackingHandlers,
  ...childHandlers,
  ...referralHandlers,
  ...saveHandlers,
  ...sdkHandlers,
  ...challengeHandlers,
  ...eventHandlers,
  ...storeHandlers,
  ...gameConsole,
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
