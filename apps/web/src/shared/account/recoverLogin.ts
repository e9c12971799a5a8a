import { call } from '../api/client';
import { isHintUnchecked, storeVisitor } from '../session/loginHint';
import { startSession } from '../session/session';

/** Safari clears a site's storage after a week without a visit, and keeps the login's cookie. */
export async function recoverLogin(): Promise<void> {
  if (!isHintUnchecked()) return;
  const login = await call('user/get_login', {}).catch(() => undefined);
  // Unanswered, it is asked again at the next visit. A login meanwhile has settled it.
  if (!login || !isHintUnchecked()) return;
  if (login.user_id) startSession(login.user_id);
  else storeVisitor();
}
