/** Web push. A browser's push address comes from a stranger, so it is reached only through the guard. */
import { createECDH } from 'node:crypto';
import type { Job } from 'pg-boss';
import { generateRequestDetails } from 'web-push';
import { t } from '../../../messages';
import type { Config } from '../../../platform/config';
import type { PushTarget } from '../../../platform/database/client';
import { keyedHash } from '../../../platform/digest';
import { Failure, messageOf, refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { isAllowedHost, postPublic } from '../../../platform/public-fetch';
import { wordsIn } from '../../../platform/words/languages';
import type { Services } from '../../../services';
import { isChild } from '../accounts/players';
import { type PushJob, wordsOf } from './notify';

const CURVE = 'prime256v1';
const KEPT_SECONDS = 24 * 60 * 60;
/** The push service says that the browser has unsubscribed, or that it will never take ours. */
const GONE = [401, 403, 404, 410];

/** Made from the site's secret, so that every replica has the same pair and nobody sets one up. */
export function vapidKeysOf(config: Config): { publicKey: string; privateKey: string } {
  const privateKey = keyedHash(config, 'web push', 'key');
  const pair = createECDH(CURVE);
  pair.setPrivateKey(privateKey, 'base64url');
  return { privateKey, publicKey: pair.getPublicKey('base64url') };
}

function isOnCurve(publicKey: string): boolean {
  const ours = createECDH(CURVE);
  ours.generateKeys();
  try {
    ours.computeSecret(publicKey, 'base64url');
    return true;
  } catch {
    return false;
  }
}

export const startPush: Handler<'inbox/start_push'> = async ({ endpoint, keys }, context) => {
  const { db, config, player, loginId } = context;
  if (isChild(player)) throw refusal(t('A child’s account gets no push notifications'));
  const url = new URL(endpoint);
  if (url.protocol !== 'https:' && !isAllowedHost(url, config.PUSH_HOSTS))
    throw new Failure(400, 'endpoint must begin with https://');
  if (!isOnCurve(keys.p256dh)) throw new Failure(400, 'p256dh must be as the browser gave it');
  const unpadded = (key: string): string => key.replace(/=+$/, '');
  const data = { loginId, endpoint, p256dh: unpadded(keys.p256dh), auth: unpadded(keys.auth) };
  await db.$transaction(async (tx) => {
    await tx.pushTarget.deleteMany({ where: { OR: [{ loginId }, { endpoint }] } });
    await tx.pushTarget.createMany({ data, skipDuplicates: true });
  });
  return {};
};

/** False if it is worth another try. */
async function pushTo(
  { db, config, log }: Services,
  target: PushTarget,
  message: string,
): Promise<boolean> {
  const { endpoint, p256dh, auth } = target;
  const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, message, {
    TTL: KEPT_SECONDS,
    vapidDetails: { subject: `mailto:${config.OPERATOR_EMAIL}`, ...vapidKeysOf(config) },
  });
  try {
    const status = await postPublic(new URL(endpoint), config.PUSH_HOSTS, { headers, body });
    if (!GONE.includes(status)) return status < 500 && status !== 429;
  } catch (error) {
    log.warn({ host: new URL(endpoint).host, reason: messageOf(error) }, 'A push was not sent');
    // A failure is the guard's refusal, which will not change.
    if (!(error instanceof Failure)) return false;
  }
  await db.pushTarget.deleteMany({ where: { endpoint } });
  return true;
}

async function pushNotice(services: Services, { noticeId }: PushJob): Promise<boolean> {
  const { db, design, clock } = services;
  const notice = await db.notice.findUnique({
    where: { id: noticeId },
    include: { sender: true, player: true },
  });
  if (!notice || notice.read) return true;
  const targets = await db.pushTarget.findMany({
    where: { login: { playerId: notice.playerId, expiresAt: { gt: clock.now() } } },
  });
  const words = await wordsIn(services, notice.player.language);
  // With the same tag a second try replaces the first on the device.
  const message = JSON.stringify({
    title: design.current().name,
    body: words.say(wordsOf(notice.text, notice.sender, words)),
    link: words.prefix + notice.link,
    tag: `notice-${notice.id}`,
  });
  return (await Promise.all(targets.map((target) => pushTo(services, target, message)))).every(
    Boolean,
  );
}

const SENDING = {
  pollingIntervalSeconds: 2,
  batchSize: 20,
  burstWhenBatchFull: true,
  perJobResults: true,
} as const;

export async function startPushing(services: Services): Promise<void> {
  await services.jobs.work('push', SENDING, (batch: Job<PushJob>[]) =>
    Promise.all(
      batch.map(async ({ id, data }) => ({
        id,
        status: (await pushNotice(services, data)) ? ('completed' as const) : ('failed' as const),
      })),
    ),
  );
}
