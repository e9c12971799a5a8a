import { accountHandlers } from './features/accounts/handlers';
import { boardHandlers } from './features/boards/handlers';
import { catalogueHandlers } from './features/catalogue/handlers';
import { challengeHandlers } from './features/challenges/handlers';
import { childHandlers } from './features/children/handlers';
import { coinHandlers } from './features/coins/handlers';
import { contentHandlers } from './features/content/handlers';
import { eventHandlers } from './features/events/handlers';
import { formHandlers } from './features/forms/handlers';
import { newsletterHandlers } from './features/newsletter/handlers';
import { referralHandlers } from './features/referrals/handlers';
import { runHandlers } from './features/runs/handlers';
import { saveHandlers } from './features/saves/handlers';
import { siteHandlers } from './features/site/handlers';
import { storeHandlers } from './features/store/handlers';
import { trackingHandlers } from './features/tracking/handlers';
import type { Handlers } from './platform/http/handler';

/** A call that is declared in the contracts and has no handler here is a type error. */
export const handlers: Partial<Handlers> = {
  ...siteHandlers,
  ...accountHandlers,
  ...catalogueHandlers,
  ...runHandlers,
  ...coinHandlers,
  ...boardHandlers,
  ...contentHandlers,
  ...formHandlers,
  ...newsletterHandlers,
  ...trackingHandlers,
  ...childHandlers,
  ...referralHandlers,
  ...saveHandlers,
  ...challengeHandlers,
  ...eventHandlers,
  ...storeHandlers,
};
