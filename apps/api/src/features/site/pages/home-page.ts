import { HOME_DESCRIPTION, homeTitle } from '@playloft/contracts';
import type { Services } from '../../../services';
import { homeData } from './home-data';
import { activeEvents } from '../../play/events/events';
import type { Page } from './page';

export async function homePage(services: Services): Promise<Page> {
  return {
    title: homeTitle(services.design.current().name),
    description: HOME_DESCRIPTION,
    path: '/',
    firstData: {
      dashboard: await homeData(services),
      events: services.config.flags.event ? await activeEvents(services) : undefined,
    },
  };
}
