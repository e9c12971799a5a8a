import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { clientOf, freePort, startProxy } from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import { launchOptions } from '@playloft/games/studio';
import { testExportedGames } from './exported-games';
import { logIn, newPerson } from './support/accounts';
import { expect, test } from './support/fixtures';
import { reachFrom } from './support/reach';
import { VISIT_COUNTER, visits } from './support/small-games';
import { gameIn, pageWith } from './support/uploads';
import { behindProxy, importGame } from './support/venues';

// Only this browser knows the name, and only it trusts the proxy's certificates.
const DOMAIN = 'portal.test';

test.skip(!process.env.CI && spawnSync('caddy', ['version']).status !== 0, 'It needs caddy');

test.use({
  launchOptions: {
    ...launchOptions,
    args: [
      ...(launchOptions.args ?? []),
      `--host-resolver-rules=MAP *${DOMAIN} 127.0.0.1`,
      '--ignore-certificate-errors',
    ],
  },
  // As deploy/compose.yml sets them.
  settings: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const PUBLIC_URL = `https://${DOMAIN}:${await freePort()}`;
      const PORT = String(await freePort());
      const stopProxy = await startProxy(PUBLIC_URL, PORT);
      const JWT_SECRET = randomBytes(32).toString('hex');
      await provide({
        PUBLIC_URL,
        PORT,
        JWT_SECRET,
        GAMES_URL: PUBLIC_URL,
        TRUSTED_PROXIES: '127.0.0.1',
      });
      await stopProxy();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ settings }, provide) => provide(settings.PUBLIC_URL),
  storageState: ({ settings }, provide) => {
    const localStorage = [{ name: 'eventModalShown', value: '1' }];
    return provide({ cookies: [], origins: [{ origin: settings.PUBLIC_URL!, localStorage }] });
  },
});

testExportedGames('behind the production proxy @long', behindProxy);

test('on a subdomain, an upload reaches nothing of the portal and cannot replace a login', async ({
  page,
  site,
  baseURL,
}) => {
  const person = newPerson();
  await clientOf(site.url).call('user/user_register', {
    user_name: person.name,
    email_address: person.email,
    mobile_number: '5550100',
    password: person.password,
  });
  await page.goto(gamePath(await importGame(site, VISIT_COUNTER)));
  const other = await gameIn(page);
  await expect(other.locator('p')).toHaveText(visits(1));
  const otherUrl = other.url();
  await logIn(page, person);

  await page.goto(gamePath(await importGame(site, { 'index.html': pageWith('<body>') })));
  const frame = await gameIn(page);
  expect(await frame.evaluate(() => origin)).toContain(`.${DOMAIN}:`);
  expect(await reachFrom(frame, baseURL!, otherUrl)).toEqual([]);

  await frame.evaluate((domain) => {
    for (const name of ['playloft_login', '__Host-playloft_login']) {
      document.cookie = `${name}=planted; Domain=${domain}; Path=/; Secure`;
    }
  }, DOMAIN);
  const profile = await page.evaluate(async () =>
    (await fetch('/api/v1/user/get_my_profile', { method: 'POST' })).json(),
  );
  expect(profile.responseBody).toMatchObject({ user_name: person.name });

  await expect(page.goto(baseURL!.replace('//', '//g99999.'))).rejects.toThrow('ERR_SSL');
});
