import { PAGES, type RequestOf } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { call } from '../../../shared/api/client';
import { useOnward } from '../../../shared/page/useOnward';

type FormPath = 'user/contact_us' | 'games/user_feedback' | 'user/create_job_application';

/** Sends a form, and then shows its confirmation. */
export function useSend<Path extends FormPath>(
  path: Path,
): (values: RequestOf<Path>) => Promise<void> {
  const leadOn = useOnward();
  return async (values) => {
    await call(path, values);
    leadOn(PAGES.success.path, { state: calls[path].success });
  };
}
