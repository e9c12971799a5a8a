import {
  API_BASE,
  type CallPath,
  type RequestOf,
  type ResponseOf,
  SUCCESS,
} from '@playloft/contracts';
import type { APIRequestContext } from '@playwright/test';

/** Calls the API with a browser's cookies, to set a scene or to check on one. */
export async function call<Path extends CallPath>(
  { request }: { request: APIRequestContext },
  path: Path,
  data: RequestOf<Path>,
): Promise<ResponseOf<Path>> {
  const response = await request.post(API_BASE + path, { data });
  const { responseCode, responseMessage, responseBody } = await response.json();
  if (responseCode !== SUCCESS) throw new Error(`${path}: ${responseCode} ${responseMessage}`);
  return responseBody;
}
