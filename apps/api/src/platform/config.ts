import { createSecretKey, type KeyObject } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Flag } from '@playloft/contracts';
import { syncFolderNow } from './disk';
import { messageOf } from './failure';
import { type GamesDomain, gamesDomainOf } from './games-domain';
import { isWeak, keptSecret } from './secret';
import { type Settings, settingsSchema, STRIPE_ORIGIN } from './settings';

export type Environment = Record<string, string | undefined>;

/** The checked settings, and what follows from them. */
export interface Config extends Settings {
  PUBLIC_URL: string;
  MAIL_FROM: string;
  OPERATOR_EMAIL: string;
  /** Others can reach the site: PUBLIC_URL is not this machine's own. */
  isProduction: boolean;
  gamesDomain: GamesDomain | undefined;
  flags: Record<Flag, boolean>;
  /** A KeyObject verifies tokens ten times faster than the same secret as a string. */
  secret: KeyObject;
}

/** The first of each pair is no use without the second. */
const NEEDS: [keyof Settings, keyof Settings][] = [
  ['FACEBOOK_APP_ID', 'FACEBOOK_APP_SECRET'],
  ['ADSENSE_CLIENT', 'ADSENSE_SLOT'],
  ['COUNTRY_HEADER', 'TRUSTED_PROXIES'],
  ['S3_ENDPOINT', 'S3_BUCKET'],
  ['S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
  ['S3_SECRET_ACCESS_KEY', 'S3_ACCESS_KEY_ID'],
];

function checkSettings(environment: Environment): Settings {
  // Compose files and hosting panels pass an unset variable as empty text.
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const checked = settingsSchema.safeParse(given);
  if (!checked.success) {
    const faults = checked.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
    throw new Error(`${[...new Set(faults)].join('; ')}. See docs/settings.md.`);
  }
  for (const [setting, needed] of NEEDS) {
    if (given[setting] && !given[needed])
      throw new Error(`${setting} needs ${needed}. Set it too.`);
  }
  const keys = ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'].filter((name) => !given[name]);
  if (checked.data.FEATURE_STORE && keys.length > 0) {
    throw new Error(`FEATURE_STORE=true needs ${keys.join(' and ')}. See docs/store.md.`);
  }
  return checked.data;
}

export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
}

function prepareDataDir(path: string): string {
  try {
    const firstMade = mkdirSync(path, { recursive: true, mode: 0o700 });
    if (firstMade) syncFolderNow(dirname(firstMade));
    return resolve(path);
  } catch (error) {
    throw new Error(`Set DATA_DIR to a folder that can be written (${messageOf(error)}).`);
  }
}

function checkProduction({ DATABASE_URL, JWT_SECRET, STRIPE_API_URL }: Settings): void {
  const advice = 'Make one with: openssl rand -hex 32';
  // Processes on one Postgres may each have their own folder, and would each generate a secret.
  if (DATABASE_URL && !JWT_SECRET) throw new Error(`Production needs JWT_SECRET. ${advice}`);
  if (JWT_SECRET && isWeak(JWT_SECRET))
    throw new Error(`JWT_SECRET is too easy to guess. ${advice}`);
  if (STRIPE_API_URL !== STRIPE_ORIGIN) {
    throw new Error('STRIPE_API_URL is for tests. Unset it in production.');
  }
}

export function loadConfig(environment: Environment): Config {
  const settings = checkSettings(environment);
  const publicUrl = settings.PUBLIC_URL ?? `http://localhost:${settings.PORT}`;
  const { hostname } = new URL(publicUrl);
  const isProduction = !isLoopback(hostname);
  if (isProduction) checkProduction(settings);
  const dataDir = prepareDataDir(settings.DATA_DIR);
  return {
    ...settings,
    PUBLIC_URL: publicUrl,
    DATA_DIR: dataDir,
    isProduction,
    gamesDomain: gamesDomainOf(settings.GAMES_URL, publicUrl),
    MAIL_FROM: settings.MAIL_FROM ?? `no-reply@${hostname}`,
    OPERATOR_EMAIL: settings.OPERATOR_EMAIL ?? `postmaster@${hostname}`,
    secret: createSecretKey(settings.JWT_SECRET ?? keptSecret(dataDir), 'utf8'),
    flags: {
      coins: settings.FEATURE_COINS,
      event: settings.FEATURE_EVENT,
      blog: settings.FEATURE_BLOG,
      store: settings.FEATURE_STORE,
      referral: settings.FEATURE_REFERRAL,
      achievements: settings.FEATURE_ACHIEVEMENTS,
      quests: settings.FEATURE_QUESTS && settings.FEATURE_COINS,
    },
  };
}
