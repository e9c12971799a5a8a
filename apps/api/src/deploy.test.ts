/** The production example in `deploy`. A browser test runs its proxy. */
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readDeployed } from './testing/proxy';
import { freshSite } from './testing/site';

test('every service’s log is bounded', async () => {
  const { services } = parse(await readDeployed('compose.yml'));
  for (const service of Object.values(services))
    expect(service).toHaveProperty(['logging', 'options', 'max-size']);
});

test('the proxy drops an idle connection before the server does', async () => {
  const { headers } = await fetch(`${(await freshSite()).url}/healthz`);
  const [, servers] = /timeout=(\d+)/.exec(headers.get('keep-alive')!)!;
  const [, proxys] = /keepalive (\d+)s/.exec(await readDeployed('Caddyfile'))!;
  expect(Number(proxys)).toBeLessThan(Number(servers));
});
