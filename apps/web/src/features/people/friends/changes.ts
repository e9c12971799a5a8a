import type { CallPath, Friendship, RequestOf, ResponseOf } from '@playloft/contracts';
import { call } from '../../../shared/api/client';
import { refreshPersonalData } from '../../../shared/api/queries';

/** A change among friends also changes boards, profiles and the inbox. */
export async function change<Path extends CallPath>(
  path: Path,
  request: RequestOf<Path>,
): Promise<ResponseOf<Path>> {
  const answer = await call(path, request);
  await refreshPersonalData();
  return answer;
}

export const STANDINGS: Record<Friendship, string> = {
  friends: 'Friends',
  asked: 'Waiting for an answer',
  asking: 'Wants to be friends',
  needs_parent: 'Waiting for a parent’s yes',
};
