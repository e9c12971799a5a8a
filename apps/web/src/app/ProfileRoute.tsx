import type { ReactNode } from 'react';
import { MyPrizes } from '../features/events/MyPrizes';
import { ProfilePage } from '../features/profile/ProfilePage';

export function ProfileRoute(): ReactNode {
  return <ProfilePage prizes={<MyPrizes />} />;
}
