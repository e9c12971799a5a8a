import type { Newsletter, ResponseOf } from '@playloft/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Status } from '../kit/marks';
import { useStaffQuery } from '../kit/queries';

export const STATUSES: Record<Newsletter['status'], Status> = {
  draft: ['Draft', 'quiet'],
  sending: ['Sending', 'waiting'],
  stopped: ['Stopped', 'bad'],
  sent: ['Sent', 'good'],
};

/** Kept up to date while one is being sent. */
export function useNewsletters(): UseQueryResult<ResponseOf<'admin/list_newsletters'>> {
  return useStaffQuery('admin/list_newsletters', {}, ({ newsletters }) =>
    newsletters.some(({ status }) => status === 'sending'),
  );
}
