/** A backup each night, kept beside the site's other files: in the bucket, or in the data folder. */
import { pipeline, type Readable, Transform } from 'node:stream';
import type { NightlyBackup } from '@playloft/contracts';
import { NIGHTLY_FOLDER } from '../../../platform/backup/format';
import { writeBackup } from '../../../platform/backup/write';
import { before, DAY_MS } from '../../../platform/clock';
import { freeBytes, RESERVE_BYTES } from '../../../platform/disk';
import { messageOf } from '../../../platform/failure';
import type { Files } from '../../../platform/files/files';
import { folderFiles } from '../../../platform/files/folder';
import { scheduleDaily } from '../../../platform/jobs';
import { queueMail } from '../../../platform/mail/outbox';
import type { Services } from '../../../services';

const NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z\.backup$/;

export function shelfOf({ config, files }: Services): Files {
  return config.S3_BUCKET ? files : folderFiles(config.DATA_DIR);
}

/** Newest first. */
export async function listBackups(services: Services): Promise<NightlyBackup[]> {
  const shelf = shelfOf(services);
  const backups: NightlyBackup[] = [];
  for await (const key of shelf.keys(NIGHTLY_FOLDER)) {
    const name = key.slice(NIGHTLY_FOLDER.length);
    const bytes = NAME.test(name) ? await shelf.size(key) : undefined;
    if (bytes) backups.push({ name, bytes, created_at: name.replace(NAME, '$1T$2:$3:$4.000Z') });
  }
  return backups.sort((one, other) => other.name.localeCompare(one.name));
}

/** A backup gives up before it takes the room that the site itself needs. */
function whileThereIsRoom(zip: Readable, folder: string): Readable {
  const watch = new Transform({
    transform(chunk, _encoding, done) {
      if (freeBytes(folder) > 2 * RESERVE_BYTES) done(null, chunk);
      else done(new Error(`The disk of ${folder} has no room for it`));
    },
  });
  return pipeline(zip, watch, () => {});
}

/** Older ones go only once the new one is whole. */
async function rotate(services: Services): Promise<void> {
  const { config, clock } = services;
  const shelf = shelfOf(services);
  const name = `${clock.now().toISOString().slice(0, 19).replaceAll(':', '')}Z.backup`;
  await writeBackup(services, (zip) =>
    shelf.write(
      NIGHTLY_FOLDER + name,
      config.S3_BUCKET ? zip : whileThereIsRoom(zip, config.DATA_DIR),
    ),
  );
  // One that is asked for in the daytime replaces that day's, and so pushes out no earlier night.
  const days = new Set<string>();
  for (const backup of await listBackups(services)) {
    const day = backup.created_at.slice(0, 10);
    if (days.has(day) || days.size >= config.BACKUPS_KEPT)
      await shelf.remove(NIGHTLY_FOLDER + backup.name);
    days.add(day);
  }
}

/** The job. Its failure is logged, mailed, and kept by the queue for the console to show. */
export async function backUp(services: Services): Promise<void> {
  const { config, db, log } = services;
  if (config.BACKUPS_KEPT === 0) return;
  try {
    await rotate(services);
  } catch (error) {
    log.error({ reason: messageOf(error) }, 'The backup failed');
    await queueMail(services, db, {
      to: config.OPERATOR_EMAIL,
      subject: `The backup of ${services.design.current().name} failed`,
      paragraphs: [messageOf(error), 'The earlier backups are kept.'],
    });
    throw error;
  }
}

export function startBackingUp(services: Services): Promise<void> {
  return scheduleDaily(services.jobs, 'backup', () => backUp(services));
}

/** What is wrong with the backups, if anything. A failure is forgotten once a later one has worked. */
export async function backupFault(services: Services): Promise<string | null> {
  const { config, clock, jobs } = services;
  if (config.BACKUPS_KEPT === 0) return null;
  const tried = (await jobs.findJobs('backup')).filter(({ startedOn }) => startedOn);
  const last = tried.sort((one, other) => Number(other.startedOn) - Number(one.startedOn))[0];
  if (last?.state === 'failed' || last?.state === 'retry')
    return `The last backup failed: ${Object(last.output).message ?? 'it was cut short'}`;
  const [newest] = await listBackups(services);
  const isStale = newest && new Date(newest.created_at) < before(clock.now(), 2 * DAY_MS);
  return isStale ? 'The newest backup is over two days old' : null;
}
