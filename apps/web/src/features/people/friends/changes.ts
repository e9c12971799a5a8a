import type { CallPath, Friendship, RequestOf, ResponseOf } from '@playloft/contracts';
import { t } from '../../../messages';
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
  friends: t('Friends'),
  asked: t('Waiting for an answer'),
  asking: t('Wants to be friends'),
  needs_parent: t('Waiting for a parent’s yes'),
};
