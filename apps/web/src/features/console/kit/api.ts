/** The console's client. Its login is not the player's, so a 401 here leaves hers alone. */
import {
  type Envelope,
  MESSAGES,
  type RequestOf,
  type ResponseOf,
  type StaffPath,
  SUCCESS,
  type UploadPath,
} from '@playloft/contracts';
import { API_URL, ApiError, postEnvelope } from '../../../shared/api/client';
import { queryClient } from '../../../shared/api/queries';
import { settingsQuery } from '../../../shared/page/settings';
import { formatCount } from '../../../ui/format';
import { announce } from './news';
import { useStaffSession } from './session';

/** Some of these calls wait on Stripe, or on a feed's host. */
const TIMEOUT_MS = 120_000;

export const CONSOLE_KEY = 'console';

function open<Body>(envelope: Envelope<Body>): Body {
  if (envelope.responseCode === SUCCESS) return envelope.responseBody;
  if (envelope.responseCode === 401) useStaffSession.setState({ isSignedIn: false });
  throw new ApiError(envelope.responseCode, envelope.responseMessage);
}

export async function ask<Path extends StaffPath | 'admin/login' | 'admin/claim_site'>(
  path: Path,
  request: RequestOf<Path>,
): Promise<ResponseOf<Path>> {
  const init = { signal: AbortSignal.timeout(TIMEOUT_MS) };
  return open(await postEnvelope<ResponseOf<Path>>(path, request, init));
}

/** Reads again whatever is on the screen. */
export async function refresh(): Promise<void> {
  // The console shows the site's name and logo too.
  void queryClient.invalidateQueries({ queryKey: settingsQuery.queryKey });
  await queryClient.invalidateQueries({ queryKey: [CONSOLE_KEY] });
}

/** Makes a change, brings the screen up to date, and says `done`. */
export async function change<Path extends StaffPath>(
  path: Path,
  request: RequestOf<Path>,
  done: string | ((answer: ResponseOf<Path>) => string),
): Promise<ResponseOf<Path>> {
  const answer = await ask(path, request);
  await refresh();
  announce(typeof done === 'string' ? done : done(answer), Object(answer).change_id);
  return answer;
}

export async function undo(id: number): Promise<void> {
  const { skipped } = await ask('admin/undo_change', { id });
  await refresh();
  announce(
    skipped > 0
      ? `Undone, but for ${formatCount(skipped, 'game')} changed again since.`
      : 'Undone.',
  );
}

export interface Transfer {
  file: File;
  /** Told the share that has been sent, from 0 to 1. */
  onProgress: (share: number) => void;
  signal: AbortSignal;
}

/** By XMLHttpRequest, since fetch does not report an upload's progress. */
export async function upload<Path extends UploadPath>(
  path: Path,
  request: RequestOf<Path>,
  { file, onProgress, signal }: Transfer,
): Promise<ResponseOf<Path>> {
  const fields = Object.entries(request).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const sending = new XMLHttpRequest();
  sending.open('POST', `${API_URL}${path}?${new URLSearchParams(fields)}`);
  sending.setRequestHeader('content-type', 'application/octet-stream');
  sending.withCredentials = true;
  sending.responseType = 'json';
  sending.upload.addEventListener('progress', ({ loaded, total }) => onProgress(loaded / total));
  signal.addEventListener('abort', () => sending.abort());
  await new Promise((resolve) => {
    sending.addEventListener('loadend', resolve);
    sending.send(file);
  });

  const envelope: Envelope<ResponseOf<Path>> | null = sending.response;
  if (typeof envelope?.responseCode === 'number') return open(envelope);
  if (sending.status === 413)
    throw new ApiError(413, 'A proxy in front of the site refused a file this large.');
  throw new ApiError('network', MESSAGES.network);
}
