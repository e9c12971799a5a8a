import type { FastifyInstance } from 'fastify';
import type { Services } from '../../services';
import { one } from '../database/client';
import { hasRoom } from '../disk';
import { Failure, noRoom } from '../failure';

export async function healthRoutes(app: FastifyInstance, { db, config }: Services): Promise<void> {
  app.get('/healthz', async () => 'alive');
  app.get('/readyz', async () => {
    if (!hasRoom(config.DATA_DIR)) throw noRoom();
    const { writes } = await one(
      db.$queryRaw<{ writes: boolean }[]>`
        SELECT current_setting('transaction_read_only') = 'off' AS writes`,
    ).catch(() => {
      throw new Failure(503, 'The database does not answer');
    });
    if (!writes) throw new Failure(503, 'The database takes no writes');
    return 'ready';
  });
}
