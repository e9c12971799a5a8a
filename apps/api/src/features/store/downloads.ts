/** A link names a buyer, a product and an end, under the site's signature. It needs no login. */
import { API_BASE } from '@playloft/contracts';
import type { FastifyInstance } from 'fastify';
import { t } from '../../messages';
import type { Archive, Database } from '../../platform/database/client';
import { Failure } from '../../platform/failure';
import { sendStored } from '../../platform/files/send';
import { readGrant, signGrant } from '../../platform/http/grants';
import type { Handler } from '../../platform/http/handler';
import type { Services } from '../../services';

const DOWNLOAD_PATH = `${API_BASE}shop/download`;

async function ownedArchive(
  db: Database,
  productId: number,
  order: { id: string } | { playerId: string },
): Promise<Archive & { fileName: string; orderId: string }> {
  const item = await db.orderItem.findFirst({
    where: { productId, order: { ...order, status: 'paid' } },
    include: { product: { include: { archive: true } } },
  });
  const archive = item?.product.archive;
  if (!archive) throw new Failure(403, t('You do not own this source code'));
  const version = archive.version.replaceAll(/[^\w.-]/g, '_');
  return { ...archive, fileName: `${item.product.slug}-${version}.zip`, orderId: item.orderId };
}

export const linkToDownload: Handler<'shop/source_code_downlaod'> = async (request, context) => {
  const { db, config, player } = context;
  const archive = await ownedArchive(db, request.game_id, { playerId: player.id });
  const { token, expiresAt } = signGrant(context, 'download', [archive.orderId, request.game_id]);
  return {
    url: `${config.PUBLIC_URL}${DOWNLOAD_PATH}?token=${token}`,
    file_name: archive.fileName,
    bytes: archive.bytes,
    sha256: archive.sha256,
    expires_at: expiresAt.toISOString(),
  };
};

export async function downloadRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { db, files } = services;

  app.get(DOWNLOAD_PATH, { compress: false }, async ({ query }, reply) => {
    const [id, productId] = readGrant(services, 'download', Object(query).token) ?? [];
    if (!id) throw new Failure(403, t('This link has expired. Get a new one from My Downloads.'));
    // Asked again, so that a refund also ends the links that were given before it.
    const { fileKey, fileName } = await ownedArchive(db, Number(productId), { id });
    reply.type('application/zip').headers({
      'content-disposition': `attachment; filename="${fileName}"`,
      'cache-control': 'private, no-store',
    });
    return sendStored(reply, files, fileKey);
  });
}
