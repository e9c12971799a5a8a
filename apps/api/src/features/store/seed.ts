/** Stocks the store with the archives that the build made from the games' source. */
import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Archive, Manifest } from '@playloft/archives/manifest';
import { SHELVES } from '@playloft/contracts';
import { at, type Meta } from '@playloft/engine/rules';
import type { Prisma, Transaction } from '../../platform/database/client';
import { discard, keepIfDone } from '../../platform/files/discard';
import { decimalsOf } from '../../platform/money';
import type { Services } from '../../services';

const LIST_PRICE = 200;
const USUAL_DISCOUNT = 50;
const OTHER_DISCOUNTS = new Map([['hill-top-heroes', 30]]);
const FIRST_STAR = 4;

export function newArchiveKey(): string {
  return `archives/${randomUUID()}.zip`;
}

/** Makes a stored zip the one that a product's buyers get. An upload is never displaced by a build. */
export async function replaceArchive(
  services: Services,
  tx: Transaction,
  archive: Prisma.ArchiveUncheckedCreateInput,
): Promise<void> {
  const { productId } = archive;
  await tx.$executeRaw`SELECT FROM products WHERE id = ${productId} FOR NO KEY UPDATE`;
  const old = await tx.archive.findUnique({ where: { productId } });
  if (old?.uploaded && !archive.uploaded) return discard(services, tx, archive.fileKey);
  await tx.archive.upsert({ where: { productId }, create: archive, update: archive });
  if (old) await discard(services, tx, old.fileKey);
}

function newProduct(meta: Meta, index: number, currency: string): Prisma.ProductCreateManyInput {
  return {
    slug: meta.slug,
    name: meta.name,
    description: meta.description,
    image: `${meta.slug}.webp`,
    shelf: at(SHELVES, index % SHELVES.length),
    priceMinor: LIST_PRICE * 10 ** decimalsOf(currency),
    currency,
    discountPercent: OTHER_DISCOUNTS.get(meta.slug) ?? USUAL_DISCOUNT,
    star: FIRST_STAR,
  };
}

async function stock(
  services: Services,
  folder: string,
  { slug, file, date, ...facts }: Archive,
  firstForm: Prisma.ProductCreateManyInput,
): Promise<void> {
  const { db, files } = services;
  const where = { slug };
  if ((await db.product.count({ where })) === 0) {
    await db.product.createMany({ data: firstForm, skipDuplicates: true });
  }
  const { id, archive } = await db.product.findUniqueOrThrow({ where, include: { archive: true } });
  if (archive?.uploaded) return;
  if (archive?.sha256 === facts.sha256 && (await files.size(archive.fileKey))) return;

  const fileKey = newArchiveKey();
  await keepIfDone(services, fileKey, async () => {
    await files.write(fileKey, createReadStream(join(folder, file)));
    const row = { ...facts, productId: id, fileKey, uploaded: false, releasedAt: new Date(date) };
    await db.$transaction((tx) => replaceArchive(services, tx, row));
  });
}

export async function seedProducts(services: Services, folder: string): Promise<void> {
  const { arcade, config, db } = services;
  await db.product.updateMany({
    where: { currency: null },
    data: { currency: config.STORE_CURRENCY },
  });
  const file = join(folder, 'manifest.json');
  if (!config.flags.store || !existsSync(file)) return;
  const { archives }: Manifest = JSON.parse(await readFile(file, 'utf8'));
  for (const [index, built] of archives.entries()) {
    const meta = arcade.metas.find(({ slug }) => slug === built.slug);
    if (meta) await stock(services, folder, built, newProduct(meta, index, config.STORE_CURRENCY));
  }
}
