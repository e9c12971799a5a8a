import { HOME_DESCRIPTION, homeTitle } from '@playloft/contracts';
import type { Services } from '../../services';
import { dashboard } from '../catalogue/dashboard';
import { activeEvents } from '../events/events';
import type { Page } from './page';

export async function homePage(services: Services): Promise<Page> {
  return {
    title: homeTitle(services.config.SITE_NAME),
    description: HOME_DESCRIPTION,
    path: '/',
    firstData: {
      dashboard: await dashboard(services),
      events: services.config.flags.event ? await activeEvents(services) : undefined,
    },
  };
}
