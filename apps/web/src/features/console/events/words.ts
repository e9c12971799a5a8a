import type { ManagedEvent } from '@playloft/contracts';
import type { Status } from '../kit/marks';

export const EVENTS = { title: 'Events', path: 'events' };

export const STATUSES: Record<ManagedEvent['status'], Status> = {
  upcoming: ['Scheduled', 'quiet'],
  live: ['Live', 'good'],
  provisional: ['To review', 'waiting'],
  final: ['Final', 'quiet'],
};
