import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { removeFolder, temporaryFolder } from '../testing/postgres';
import { loadConfig } from './config';
import { settingsSchema } from './settings';

const DATA_DIR = await temporaryFolder();
afterAll(() => removeFolder(DATA_DIR));

const PRODUCTION = {
  DATABASE_URL: 'postgres://db',
  PUBLIC_URL: 'https://example.com',
  JWT_SECRET: '9f2c41d7be0863a5c7d19e4b20f6a8351c0de7b4',
};

test('production starts with a random secret', () => {
  expect(loadConfig({ DATA_DIR, ...PRODUCTION }).isProduction).toBe(true);
});

test('with nothing set, the flags have their defaults and the secret lasts', () => {
  const config = loadConfig({ DATA_DIR, SMTP_URL: '' });
  expect(config.PUBLIC_URL).toBe('http://localhost:3000');
  expect(config.flags).toEqual({
    coins: true,
    event: true,
    blog: true,
    store: false,
    referral: false,
    achievements: true,
    quests: true,
  });
  expect(loadConfig({ DATA_DIR }).secret.equals(config.secret)).toBe(true);
});

test('a public site on the embedded database is in production, with its generated secret', () => {
  expect(loadConfig({ DATA_DIR, PUBLIC_URL: 'https://example.com/' })).toMatchObject({
    isProduction: true,
    PUBLIC_URL: 'https://example.com',
  });
});

test('a secret that a full disk cut short is never used', async () => {
  await writeFile(join(DATA_DIR, 'jwt-secret'), '');
  expect(loadConfig({ DATA_DIR }).secret.symmetricKeySize).toBe(64);
});

test.each([
  [{ PUBLIC_URL: 'https://example.com', JWT_SECRET: 'a'.repeat(40) }, 'JWT_SECRET is too easy'],
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535'],
  [{ FEATURE_COINS: 'maybe' }, 'FEATURE_COINS must be true or false'],
  [{ PUBLIC_URL: 'example.com' }, 'PUBLIC_URL must be an http:// or https:// address'],
  [{ PUBLIC_URL: 'https://example.com/games' }, 'PUBLIC_URL must have no path'],
  [{ DATABASE_URL: 'mysql://db' }, 'DATABASE_URL must begin with postgres://'],
  [{ JWT_SECRET: 'short' }, 'JWT_SECRET must have at least 32 characters'],
  [{ TRUSTED_PROXIES: '10.0.0.1, true' }, 'TRUSTED_PROXIES must list addresses or ranges'],
  [{ FACEBOOK_APP_ID: '1' }, 'FACEBOOK_APP_ID needs FACEBOOK_APP_SECRET'],
  [
    { DATABASE_URL: 'postgres://db', PUBLIC_URL: 'https://example.com' },
    'Production needs JWT_SECRET',
  ],
  [{ ...PRODUCTION, JWT_SECRET: 'a'.repeat(40) }, 'JWT_SECRET is too easy to guess'],
  [{ ...PRODUCTION, JWT_SECRET: '1234567890'.repeat(4) }, 'JWT_SECRET is too easy to guess'],
  [{ ...PRODUCTION, JWT_SECRET: 'please-change-me-before-going-live' }, 'JWT_SECRET is too easy'],
  [{ ...PRODUCTION, STRIPE_API_URL: 'http://localhost:1' }, 'STRIPE_API_URL is for tests'],
  [{ S3_ACCESS_KEY_ID: 'key' }, 'S3_ACCESS_KEY_ID needs S3_SECRET_ACCESS_KEY'],
  [{ STORE_CURRENCY: 'KWD' }, 'STORE_CURRENCY must be a currency with two decimals or none'],
  [{ DATA_DIR: import.meta.filename }, 'Set DATA_DIR to a folder that can be written'],
])('%o is refused by name', (settings, message) => {
  expect(() => loadConfig({ DATA_DIR, ...settings })).toThrow(message);
});

test('the manual names every setting', async () => {
  const manual = await readFile(join(import.meta.dirname, '../../../../docs/settings.md'), 'utf8');
  const missing = Object.keys(settingsSchema.shape).filter(
    (name) => !manual.includes(`\`${name}\``),
  );
  expect(missing).toEqual([]);
});
