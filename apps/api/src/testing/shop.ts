/** A test site whose store is open, and sells three of its games. */
import { createHash } from 'node:crypto';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ResponseOf } from '@playloft/contracts';
import { afterAll } from 'vitest';
import { seedProducts } from '../features/store/seed';
import type { Environment } from '../platform/config';
import type { Client } from './client';
import { sharedSite, type TestSite } from './site';
import { startStripeStandIn, type StripeStandIn } from './stripe';
import { zipOf } from './zips';

const SOLD = ['chess', 'block-burst', 'goal-clash'];

export function builtZip(slug: string, version = '1.0.0'): Buffer {
  return zipOf({ 'README.md': `${slug} ${version}` });
}

/** Does what a start does after a build. */
export async function stockShop({ services }: TestSite, version = '1.0.0'): Promise<void> {
  const folder = await mkdtemp(join(services.config.DATA_DIR, 'built-'));
  const facts = { version, date: '2025-09-16', files: ['README.md'], licence: 'Yours' };
  const archives = [];
  for (const slug of SOLD) {
    const [file, zip] = [`${slug}.zip`, builtZip(slug, version)];
    await writeFile(join(folder, file), zip);
    const sha256 = createHash('sha256').update(zip).digest('hex');
    archives.push({ ...facts, slug, file, sha256, bytes: zip.length, screenshots: [] });
  }
  await writeFile(join(folder, 'manifest.json'), JSON.stringify({ archives }));
  await seedProducts(services, folder);
}

export async function sharedShop(
  settings: Environment = {},
): Promise<{ site: TestSite; stripe: StripeStandIn }> {
  const stripe = await startStripeStandIn();
  afterAll(() => stripe.stop());
  const site = await sharedSite({
    settings: { FEATURE_STORE: 'true', ...stripe.settings, ...settings },
  });
  stripe.account.clock = site.clock;
  stripe.notify(site.url);
  await stockShop(site);
  return { site, stripe };
}

export function cartOf(...productIds: number[]): { game_details: string } {
  return { game_details: JSON.stringify(productIds.map((game_id) => ({ game_id }))) };
}

export async function checkOut(
  buyer: Client,
  ...productIds: number[]
): Promise<ResponseOf<'user/Create_payment'>> {
  await buyer.call('shop/add_cart', cartOf(...productIds));
  return buyer.call('user/Create_payment');
}
