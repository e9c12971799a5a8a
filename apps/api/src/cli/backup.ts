import { createWriteStream } from 'node:fs';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { sum } from '@playloft/engine/rules';
import { Command } from 'commander';
import { type Manifest, secretMarkOf } from '../platform/backup/format';
import { withBackup } from '../platform/backup/read';
import { restoreBackup } from '../platform/backup/restore';
import { type BackupSite, writeBackup } from '../platform/backup/write';
import { loadConfig } from '../platform/config';
import { openDatabase } from '../platform/database/open';
import { writeWhole } from '../platform/disk';
import { openFiles } from '../platform/files/files';
import { replaceKeptSecret, SECRET_FILE } from '../platform/secret';

/** Neither migrates nor seeds, so a new release can back up a site before it upgrades it. */
async function withStores(
  user: 'server' | 'command',
  work: (site: BackupSite) => Promise<void>,
): Promise<void> {
  const config = loadConfig(process.env);
  const [files, database] = [await openFiles(config), await openDatabase(config, user)];
  try {
    await work({ config, files, databaseUrl: database.url });
  } finally {
    files.close();
    await database.stop();
  }
}

function sizeOf({ tables, files }: Manifest): string {
  return `${sum(Object.values(tables))} rows and ${files} files`;
}

async function restoreSecret({ config }: BackupSite, manifest: Manifest): Promise<void> {
  const { secretMark, generatedSecret } = manifest;
  if (secretMark === secretMarkOf(config)) return;
  if (generatedSecret) await replaceKeptSecret(config.DATA_DIR, generatedSecret);
  if (generatedSecret && !config.JWT_SECRET) return;
  const place = generatedSecret ? ` That one is now in ${config.DATA_DIR}/${SECRET_FILE}.` : '';
  console.log(
    `JWT_SECRET is not the old site’s. Until it is, its logins, authenticator apps, newsletter links and queued mail do not work.${place}`,
  );
}

export const backupCommand = new Command('backup')
  .description('write the database and the stored files to one file; the site may be serving')
  .argument('<file>')
  .action((file: string) =>
    withStores('command', async (site) => {
      const manifest = await writeBackup(site, (zip) =>
        writeWhole(resolve(file), (draft) =>
          pipeline(zip, createWriteStream(draft, { mode: 0o600 })),
        ),
      );
      console.log(`Wrote ${sizeOf(manifest)} to ${file}`);
    }),
  );

export const restoreCommand = new Command('restore')
  .description('fill a stopped site from a backup of this release or an earlier one')
  .argument('<file>')
  .option('--force', 'replace a site that has data')
  .action((file: string, { force = false }: { force?: boolean }) =>
    withBackup(file, (backup) =>
      withStores('server', async (site) => {
        await restoreBackup(site, backup, force);
        const { manifest } = backup;
        console.log(`Restored ${sizeOf(manifest)}, as of ${manifest.createdAt}`);
        await restoreSecret(site, manifest);
      }),
    ),
  );
