/** The console's calls for products and their archives. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { ManagedProduct } from '@playloft/contracts';
import {
  type Archive,
  given,
  isDuplicate,
  type Prisma,
  type Transaction,
} from '../../platform/database/client';
import { refusal } from '../../platform/failure';
import { keepIfDone } from '../../platform/files/discard';
import type { Handlers } from '../../platform/http/handler';
import { discounted, formatMoney, MAX_MINOR, parseMoney } from '../../platform/money';
import { plainText } from '../../platform/text';
import { headOf, readToEnd } from '../../platform/zip/reader';
import { withUploadedZip } from '../../platform/zip/upload';
import type { Services } from '../../services';
import { plainCoverFor } from '../games/hosting/covers';
import { audited } from '../people/staff/audit';
import { salePriceOf, WITH_ARCHIVE } from './products';
import { newArchiveKey, replaceArchive } from './seed';

/** Stripe's least charge in dollars, euros and yen. Some currencies have a higher one. */
const LEAST_MINOR = 50;
const LICENCE_BYTES = 50_000;

const include = {
  ...WITH_ARCHIVE,
  sales: { where: { order: { status: 'paid' } }, select: { order: { select: { isTest: true } } } },
} satisfies Prisma.ProductInclude;

function toManaged(
  { config }: Services,
  product: Prisma.ProductGetPayload<{ include: typeof include }>,
): ManagedProduct {
  const { id, slug, name, description, image, star, hidden, archive } = product;
  const currency = product.currency ?? config.STORE_CURRENCY;
  return {
    id,
    slug,
    name,
    description,
    image,
    category: product.shelf,
    price: formatMoney(product.priceMinor, currency),
    discount_percentage: product.discountPercent,
    sale_price: formatMoney(salePriceOf(product), currency),
    currency,
    star,
    hidden,
    sold: product.sales.filter(({ order }) => !(order.isTest && config.isProduction)).length,
    archive: archive && {
      uploaded: archive.uploaded,
      version: archive.version,
      released_at: archive.releasedAt.toISOString(),
      bytes: archive.bytes,
      sha256: archive.sha256,
      unity_version: archive.unityVersion,
    },
  };
}

function checkedPrice(price: string, discountPercent: number, currency: string): number {
  const money = (minor: number): string => formatMoney(minor, currency);
  const minor = parseMoney(price, currency);
  if (minor === undefined)
    throw refusal(`Price must be an amount such as ${money(1999)}, up to ${money(MAX_MINOR)}`);
  if (discounted(minor, discountPercent) < LEAST_MINOR) {
    throw refusal(`Stripe charges no less than ${money(LEAST_MINOR)} ${currency}`);
  }
  return minor;
}

/** Reads every file once, so that no buyer is sold a damaged zip. */
function contentsOf(zipFile: string): Promise<Pick<Archive, 'files' | 'licence' | 'unityVersion'>> {
  return withUploadedZip(zipFile, async (files) => {
    for (const file of files) await readToEnd(file);
    const textOf = async (name: RegExp): Promise<string> => {
      const file = files.find(({ path }) => name.test(path));
      return file ? plainText(await headOf(file, LICENCE_BYTES), LICENCE_BYTES) : '';
    };
    const unity = await textOf(/(^|\/)ProjectSettings\/ProjectVersion\.txt$/);
    return {
      files: files.map(({ path }) => path).sort(),
      licence: await textOf(/^licen[cs]e(\.md|\.txt)?$/i),
      unityVersion: /m_EditorVersion: *(\d+\.\d+\.\d+)/.exec(unity)?.[1] ?? null,
    };
  });
}

async function measure(file: string): Promise<Pick<Archive, 'bytes' | 'sha256'>> {
  const hash = createHash('sha256');
  const stream = createReadStream(file);
  for await (const chunk of stream) hash.update(chunk);
  return { bytes: stream.bytesRead, sha256: hash.digest('hex') };
}

export const productConsole = {
  async 'admin/list_products'(_request, context) {
    const products = await context.db.product.findMany({ include, orderBy: { id: 'asc' } });
    const currency = context.config.STORE_CURRENCY;
    return { products: products.map((product) => toManaged(context, product)), currency };
  },

  async 'admin/save_product'(request, context) {
    const { id, slug, name, image, star, hidden, discount_percentage: discountPercent } = request;
    const currency = context.config.STORE_CURRENCY;
    const priceMinor = checkedPrice(request.price, discountPercent, currency);
    const description = request.description ?? '';
    const data = {
      name,
      description,
      shelf: request.category,
      priceMinor,
      currency,
      discountPercent,
      star,
      hidden,
    };
    const action = id ? 'edit' : `create at ${request.price} less ${discountPercent}%`;
    const read = id
      ? async (tx: Transaction) =>
          toManaged(context, await tx.product.findUniqueOrThrow({ where: { id }, include }))
      : undefined;
    const product = await audited(
      context,
      { action, subject: `product ${slug}`, was: request.was, read },
      (tx) =>
        id
          ? tx.product.update({ where: { id }, data: { ...data, ...given({ image }) }, include })
          : tx.product.create({
              data: { ...data, slug, image: image ?? plainCoverFor(name) },
              include,
            }),
    ).catch((error: unknown) => {
      throw isDuplicate(error) ? refusal(`The slug "${slug}" is taken by another product`) : error;
    });
    return toManaged(context, product);
  },

  async 'admin/upload_product_archive'({ id, version }, context) {
    const { db, files, clock, file } = context;
    const { slug, archive: old } = await db.product.findUniqueOrThrow({ where: { id }, include });
    const archive = {
      ...(await contentsOf(file)),
      ...(await measure(file)),
      productId: id,
      fileKey: newArchiveKey(),
      uploaded: true,
      version,
      releasedAt: clock.now(),
      screenshots: old?.screenshots ?? [],
    };
    await keepIfDone(context, archive.fileKey, async () => {
      await files.write(archive.fileKey, createReadStream(file));
      await audited(
        context,
        { action: `upload version ${version}`, subject: `product ${slug}` },
        (tx) => replaceArchive(context, tx, archive),
      );
    });
    return toManaged(context, await db.product.findUniqueOrThrow({ where: { id }, include }));
  },
} satisfies Partial<Handlers>;
