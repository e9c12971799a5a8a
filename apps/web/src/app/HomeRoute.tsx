import type { ReactNode } from 'react';
import { DailyPromotion } from '../features/challenges/DailyPromotion';
import { EventAnnouncement, EventBanners } from '../features/events/promotions';
import { JobPanel } from '../features/forms/JobPanel';
import { HomePage } from '../features/home/HomePage';
import { Promotions } from '../ui/Promotion';

export function HomeRoute(): ReactNode {
  const promotions = (
    <Promotions>
      <EventBanners />
      <DailyPromotion />
      <EventAnnouncement />
    </Promotions>
  );
  return <HomePage notice={<JobPanel />} promotions={promotions} />;
}
