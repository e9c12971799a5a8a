import { PAGES, type RequestOf } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { useNavigate } from 'react-router-dom';
import { call } from '../../shared/api/client';

type FormPath = 'user/contact_us' | 'games/user_feedback' | 'user/create_job_application';

/** Sends a form, and then shows its confirmation. */
export function useSend<Path extends FormPath>(
  path: Path,
): (values: RequestOf<Path>) => Promise<void> {
  const navigate = useNavigate();
  return async (values) => {
    await call(path, values);
    await navigate(PAGES.success.path, { state: calls[path].success });
  };
}
