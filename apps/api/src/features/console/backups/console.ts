import { API_BASE } from '@playloft/contracts';
import type { FastifyInstance } from 'fastify';
import { fromPrisma } from 'pg-boss';
import { NIGHTLY_FOLDER } from '../../../platform/backup/format';
import { Failure, notFound, refusal } from '../../../platform/failure';
import { sendStored } from '../../../platform/files/send';
import type { Handlers } from '../../../platform/http/handler';
import { readGrant, signGrant } from '../../../platform/http/grants';
import type { Services } from '../../../services';
import { audited } from '../../people/staff/audit';
import { backupFault, listBackups, shelfOf } from './nightly';

const BACKUP_PATH = `${API_BASE}admin/backup`;

async function isUnderWay({ jobs }: Services): Promise<boolean> {
  return (await jobs.findJobs('backup')).some(
    ({ state, startAfter, createdOn }) =>
      state === 'active' || (state === 'created' && startAfter <= createdOn),
  );
}

export const backupConsole = {
  'admin/list_backups': async (_request, context) => ({
    backups: await listBackups(context),
    kept: context.config.BACKUPS_KEPT,
    place: context.config.S3_BUCKET ? ('bucket' as const) : ('folder' as const),
    is_under_way: await isUnderWay(context),
    fault: await backupFault(context),
  }),

  async 'admin/back_up'(_request, context) {
    if (context.config.BACKUPS_KEPT === 0)
      throw refusal('Backups are off, since BACKUPS_KEPT is 0');
    if (await isUnderWay(context)) return {};
    await audited(context, { action: 'make', subject: 'a backup' }, (tx) =>
      context.jobs.send('backup', null, { retryLimit: 0, db: fromPrisma(tx) }),
    );
    return {};
  },

  async 'admin/link_to_backup'({ name }, context) {
    if (!(await listBackups(context)).some((backup) => backup.name === name))
      throw notFound('There is no such backup');
    return audited(context, { action: 'download', subject: `backup ${name}` }, async () => {
      const { token } = signGrant(context, 'backup', [name]);
      return { url: `${context.config.PUBLIC_URL}${BACKUP_PATH}?token=${token}` };
    });
  },
} satisfies Partial<Handlers>;

export async function backupRoutes(app: FastifyInstance, services: Services): Promise<void> {
  app.get(BACKUP_PATH, { compress: false }, async ({ query }, reply) => {
    const name = readGrant(services, 'backup', Object(query).token)?.join('.');
    if (!name) throw new Failure(403, 'This link has expired. Get a new one under Backups.');
    reply.type('application/zip').headers({
      'content-disposition': `attachment; filename="${name}"`,
      'cache-control': 'private, no-store',
    });
    return sendStored(reply, shelfOf(services), NIGHTLY_FOLDER + name);
  });
}
