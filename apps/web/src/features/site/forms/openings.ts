import type { Opening } from '@playloft/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { publicQuery } from '../../../shared/api/queries';
import { storedCampaign } from '../../../shared/device/campaign';

/** An empty object means no job. Any other shape is logged, and means the same. */
function asList(answer: unknown): Opening[] {
  if (Array.isArray(answer)) return answer;
  if (JSON.stringify(answer) !== '{}') console.warn('Unexpected job lookup answer', answer);
  return [];
}

/** With those of the visit's campaign first. */
export function useOpenings(): UseQueryResult<Opening[]> {
  const role = storedCampaign()?.role || undefined;
  return useQuery({ ...publicQuery('user/get_career_name', { role }), select: asList });
}
