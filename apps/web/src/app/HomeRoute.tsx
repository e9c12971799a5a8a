import type { ReactNode } from 'react';
import { DailyPromotion } from '../features/play/challenges/DailyPromotion';
import { EventAnnouncement, EventBanners } from '../features/play/events/promotions';
import { QuestPromotion } from '../features/play/progress/QuestPromotion';
import { JobPanel } from '../features/site/forms/JobPanel';
import { HomePage } from '../features/games/home/HomePage';
import { Promotions } from '../ui/Promotion';
import { Ad } from './consent';

export function HomeRoute(): ReactNode {
  const promotions = (
    <Promotions>
      <EventBanners />
      <DailyPromotion />
      <QuestPromotion />
      <EventAnnouncement />
    </Promotions>
  );
  return <HomePage notice={<JobPanel />} promotions={promotions} ad={<Ad place="home_slot" />} />;
}
