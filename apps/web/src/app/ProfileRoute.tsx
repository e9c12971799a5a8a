import type { ReactNode } from 'react';
import { MyPrizes } from '../features/play/events/MyPrizes';
import { ProfilePage } from '../features/people/profile/ProfilePage';

export function ProfileRoute(): ReactNode {
  return <ProfilePage prizes={<MyPrizes />} />;
}
