import { sum } from '@playloft/engine/rules';
import { Command } from 'commander';
import { type Manifest, secretMarkOf } from '../platform/backup/format';
import { withBackup } from '../platform/backup/read';
import { restoreBackup } from '../platform/backup/restore';
import { type BackupSite, writeBackup } from '../platform/backup/write';
import { loadConfig } from '../platform/config';
import { openDatabase } from '../platform/database/open';
import { openFiles } from '../platform/files/files';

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

export const backupCommand = new Command('backup')
  .description('write the database and the stored files to one file; the site may be serving')
  .argument('<file>')
  .action((file: string) =>
    withStores('command', async (site) => {
      console.log(`Wrote ${sizeOf(await writeBackup(site, file))} to ${file}`);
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
        if (manifest.secretMark === secretMarkOf(site.config)) return;
        console.log(
          'JWT_SECRET is not the old site’s. Until it is, its logins, newsletter links and queued mail do not work.',
        );
      }),
    ),
  );
