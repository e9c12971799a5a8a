import type { ManagedPlayer } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Pill } from '../kit/marks';

export function Standing({ player }: { player: ManagedPlayer }): ReactNode {
  if (player.banned_at) return <Pill status={['Banned', 'bad']} />;
  if (player.is_child) return <Pill status={['Child', 'waiting']} />;
  return <Pill status={player.email_verified ? ['Confirmed', 'good'] : ['Unconfirmed', 'quiet']} />;
}
