import type { InboxMessage } from '@playloft/contracts';
import type { Status } from '../kit/marks';

export const KINDS = {
  contact: 'Contact',
  feedback: 'Feedback',
  application: 'Application',
  report: 'Player report',
};

export const STATUSES: Record<InboxMessage['status'], Status> = {
  new: ['New', 'waiting'],
  open: ['Open', 'waiting'],
  answered: ['Answered', 'good'],
  closed: ['Closed', 'quiet'],
};
