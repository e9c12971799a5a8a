/**
 * A client that hears nothing cannot know whether its request was carried out. It sends it again
 * under the same Idempotency-Key, and gets the first answer, from whichever process.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../../services';
import { before, DAY_MS, MINUTE_MS, SECOND_MS } from '../clock';
import { keyedHash } from '../digest';
import { busy, Failure, refusal } from '../failure';
import { seal, unseal } from '../seal';
import type { Context } from './handler';

const MAX_KEY_LENGTH = 200;
const KEPT_MS = DAY_MS;

/** A repeat waits this long for the first request, and is then told to try again. */
const PATIENCE_MS = 10 * SECOND_MS;
const LOOK_EVERY_MS = 100;
/** No request that is still alive is this old. */
const ABANDONED_MS = 2 * MINUTE_MS;

interface Answer {
  body: unknown;
  cookies: Parameters<Context['setLoginCookie']>[];
}

/** The first request's answer, or undefined once this one has become the first. */
async function awaitTurn(
  { db, config, clock }: Services,
  key: string,
): Promise<Answer | undefined> {
  for (let waitedMs = 0; waitedMs < PATIENCE_MS; waitedMs += LOOK_EVERY_MS) {
    const data = { key, createdAt: clock.now() };
    if ((await db.keptAnswer.createMany({ data, skipDuplicates: true })).count) return undefined;
    const first = await db.keptAnswer.findUnique({ where: { key } });
    if (first?.sealed) return unseal<Answer>(config, 'answer', first.sealed);
    if (first && first.createdAt < before(clock.now(), ABANDONED_MS)) {
      throw refusal('The server stopped while doing this. Please check whether it was done.');
    }
    await sleep(LOOK_EVERY_MS);
  }
  throw busy();
}

/** `request` is all else that a repeat must share: the call, its fields and, where it needs a login, the caller. */
export async function performOnce(
  context: Context,
  clientKey: string,
  request: unknown,
  perform: (context: Context) => Promise<unknown>,
): Promise<unknown> {
  const { db, config } = context;
  if (clientKey.length > MAX_KEY_LENGTH) {
    throw new Failure(400, `Idempotency-Key must not exceed ${MAX_KEY_LENGTH} characters`);
  }
  const key = keyedHash(config, 'once', JSON.stringify([clientKey, request]));
  let answer = await awaitTurn(context, key);
  if (!answer) {
    const cookies: Answer['cookies'] = [];
    const setLoginCookie: Context['setLoginCookie'] = (...cookie) => void cookies.push(cookie);
    const body = await perform({ ...context, setLoginCookie }).catch(async (error: unknown) => {
      await db.keptAnswer.deleteMany({ where: { key } });
      throw error;
    });
    answer = { body, cookies };
    const sealed = await seal(config, 'answer', answer);
    // The work is done, so this request must succeed even if its repeats cannot.
    await db.keptAnswer.updateMany({ where: { key }, data: { sealed } }).catch(() => {});
  }
  for (const cookie of answer.cookies) context.setLoginCookie(...cookie);
  return answer.body;
}

export async function expireKeptAnswers({ db, clock }: Services): Promise<void> {
  await db.keptAnswer.deleteMany({ where: { createdAt: { lt: before(clock.now(), KEPT_MS) } } });
}
