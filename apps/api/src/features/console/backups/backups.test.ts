import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { range } from '@playloft/engine/rules';
import { expect, onTestFinished, test } from 'vitest';
import { withBackup } from '../../../platform/backup/read';
import { DAY_MS, MINUTE_MS } from '../../../platform/clock';
import { loadConfig } from '../../../platform/config';
import { hasSeaweed, startBucket } from '../../../testing/bucket';
import { playloft } from '../../../testing/built-site';
import { addPlayer } from '../../../testing/players';
import { query, removeFolder, temporaryFolder } from '../../../testing/postgres';
import { freshSite, testDatabase, type TestSite } from '../../../testing/site';
import { canMakeSmallDisk, startSmallDisk } from '../../../testing/small-disk';
import { addStaff } from '../../../testing/staff';
import { backUp, listBackups } from './nightly';

/** With no job of its own, so that the real clock's midnight has no say. */
async function quietSite(more = {}) {
  const site = await freshSite({ settings: { LOG_LEVEL: 'silent', ...more } });
  await site.services.jobs.unschedule('backup');
  await site.services.jobs.deleteAllJobs('backup');
  site.services.config.BACKUPS_KEPT = 3;
  return site;
}

async function downloadNewest(site: TestSite) {
  const admin = await addStaff(site);
  const [newest] = (await admin.call('admin/list_backups')).backups;
  const link = await admin.call('admin/link_to_backup', { name: newest!.name });
  const url = link.url.replace('http://localhost:3000', site.url);
  const file = join(site.services.config.DATA_DIR, 'downloaded');
  await writeFile(file, Buffer.from(await (await fetch(url)).arrayBuffer()));
  return { url, file };
}

test('with nothing set, seven are kept, and however many servers start, one is due each day', async () => {
  const site = await freshSite();
  const { jobs, config } = site.services;
  await site.twin();
  expect(loadConfig({ DATA_DIR: config.DATA_DIR }).BACKUPS_KEPT).toBe(7);
  expect(await jobs.getSchedules('backup')).toHaveLength(1);
  const days = (await jobs.findJobs('backup')).map(({ singletonOn }) => Number(singletonOn));
  expect(days).not.toEqual([]);
  expect(new Set(days).size).toBe(days.length);
});

test('they rotate by the day, and one that is downloaded restores the site with its secret', async () => {
  const site = await quietSite();
  await addPlayer(site, 'Kept Safe');
  for (const _night of range(4)) {
    site.clock.advance(DAY_MS);
    await backUp(site.services);
  }
  site.clock.advance(MINUTE_MS);
  await backUp(site.services);
  expect((await listBackups(site.services)).map(({ name }) => name)).toEqual([
    '2030-03-10T120100Z.backup',
    '2030-03-09T120000Z.backup',
    '2030-03-08T120000Z.backup',
  ]);

  const { url, file } = await downloadNewest(site);
  expect((await fetch(url.replace('03-10T120100', '03-09T120000'))).status).toBe(403);
  site.clock.advance(6 * MINUTE_MS);
  expect((await fetch(url)).status).toBe(403);

  const [database, DATA_DIR] = [await testDatabase(), await temporaryFolder()];
  onTestFinished(() => database.stop().then(() => removeFolder(DATA_DIR)));
  await playloft({ DATABASE_URL: database.url, DATA_DIR }, 'restore', file);
  expect(await query(database.url, 'SELECT name FROM players')).toEqual([{ name: 'Kept Safe' }]);
  expect(loadConfig({ DATA_DIR }).secret.equals(site.services.config.secret)).toBe(true);
});

test('a failure is mailed and shown, until a later backup works', async () => {
  const site = await quietSite();
  const admin = await addStaff(site);
  const obstacle = join(site.services.config.DATA_DIR, 'backups');
  await writeFile(obstacle, 'A file, where the folder should be');
  const faults = async () => (await admin.call('admin/get_dashboard')).faults.join();
  await admin.call('admin/back_up');
  await expect.poll(faults).toContain('The last backup failed');
  await expect
    .poll(() => site.mailTo('postmaster@localhost'))
    .toMatchObject([{ subject: 'The backup of Playloft failed' }]);

  await rm(obstacle);
  await admin.call('admin/back_up');
  await expect
    .poll(() => admin.call('admin/list_backups'))
    .toMatchObject({ backups: [{}], fault: null, is_under_way: false });
  site.clock.advance(3 * DAY_MS);
  expect((await (await addStaff(site)).call('admin/list_backups')).fault).toContain('two days old');
});

test.runIf(process.env.CI || canMakeSmallDisk())(
  'it never takes the disk’s last room',
  async () => {
    const disk = await startSmallDisk(100);
    const site = await quietSite({ DATA_DIR: disk.folder });
    onTestFinished(() => site.stop().then(disk.stop));
    await expect(backUp(site.services)).rejects.toThrow('has no room for it');
    expect(await readdir(join(disk.folder, 'backups'))).toEqual([]);
  },
);

test.runIf(process.env.CI || hasSeaweed())(
  'in a bucket, none holds the ones before it',
  async () => {
    const bucket = await startBucket();
    onTestFinished(bucket.stop);
    const site = await quietSite(bucket.settings);
    await backUp(site.services);
    site.clock.advance(DAY_MS);
    await backUp(site.services);
    expect(await listBackups(site.services)).toHaveLength(2);
    const { file } = await downloadNewest(site);
    expect(await withBackup(file, async ({ manifest }) => manifest.files)).toBe(0);
  },
);
