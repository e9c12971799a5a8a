import type { FastifyInstance } from 'fastify';
import type { Services } from '../../services';
import { Failure } from '../failure';

export async function healthRoutes(app: FastifyInstance, { db }: Services): Promise<void> {
  app.get('/healthz', async () => 'alive');
  app.get('/readyz', async () => {
    await db.$queryRaw`SELECT 1`.catch(() => {
      throw new Failure(503, 'The database does not answer');
    });
    return 'ready';
  });
}
