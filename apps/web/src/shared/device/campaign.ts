/** What a link from an ad, a job posting or the app's wrapper says about this visit. */
import { currentPath, PREFIX } from './language';
import { readText, remove, writeText } from './storage';

export interface Campaign {
  id: string;
  /** A recruitment label, and never a permission. */
  role: string;
}

export function storedCampaign(): Campaign | undefined {
  const id = readText('id') ?? '';
  const role = readText('role') ?? '';
  return id || role ? { id, role } : undefined;
}

export function homePath(): string {
  return readText('app') === '1' ? '/?app=1' : '/';
}

/** Moves `id`, `role` and `app` from the home page's address into storage. */
export function receiveCampaign(): void {
  addEventListener('pagehide', () => {
    remove('id');
    remove('role');
  });
  if (currentPath() !== '/') return;

  const parameters = new URLSearchParams(location.search);
  const app = parameters.get('app');
  if (app !== null) writeText('app', app);
  const hasCampaign = parameters.has('id') || parameters.has('role');
  if (hasCampaign) {
    writeText('id', parameters.get('id') ?? '');
    writeText('role', parameters.get('role') ?? '');
  }
  if (hasCampaign || location.search === '') history.replaceState(null, '', PREFIX + homePath());
}
