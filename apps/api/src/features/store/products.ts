/** What is for sale, and its shapes on the wire. */
import {
  lastSegment,
  PRODUCT_PREFIX,
  type ProductDetails,
  type Product as ProductOnWire,
  productPath,
} from '@playloft/contracts';
import type { Config } from '../../platform/config';
import type { Prisma, Product, Transaction } from '../../platform/database/client';
import { discounted, formatMoney } from '../../platform/money';
import type { Services } from '../../services';
import { findGame, toTile } from '../games/catalogue/games';

/** A price in another currency is never converted. The product waits for a new one. */
function forSale({ STORE_CURRENCY }: Config): Prisma.ProductWhereInput {
  return { hidden: false, archive: { isNot: null }, currency: STORE_CURRENCY };
}

export const WITH_ARCHIVE = {
  archive: { omit: { files: true, licence: true } },
} satisfies Prisma.ProductInclude;

export type StockedProduct = Prisma.ProductGetPayload<{ include: typeof WITH_ARCHIVE }>;

const RELEASE_DATE = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

export function salePriceOf({ priceMinor, discountPercent }: Product): number {
  return discounted(priceMinor, discountPercent);
}

export function productsForSale(
  config: Config,
  db: Transaction,
  where: Prisma.ProductWhereInput = {},
): Promise<StockedProduct[]> {
  return db.product.findMany({
    where: { ...forSale(config), ...where },
    include: WITH_ARCHIVE,
    orderBy: { id: 'asc' },
  });
}

export function toProduct(product: StockedProduct, currency: string): ProductOnWire {
  const { id, slug, name, image, archive } = product;
  return {
    id,
    slug,
    name,
    image,
    navigate: productPath(slug),
    isComingSoon: false,
    category: product.shelf,
    price: formatMoney(product.priceMinor, currency).replace(/\.00$/, ''),
    discountPercentage: String(product.discountPercent),
    sale_price: formatMoney(salePriceOf(product), currency),
    currency,
    star: String(product.star),
    fileSize: archive ? Math.max(0.1, archive.bytes / 2 ** 20).toFixed(1) : '',
    latestVersion: archive?.version ?? '',
    LatestReleaseDate: archive ? RELEASE_DATE.format(archive.releasedAt).toLowerCase() : '',
    originalUnityVersion: archive?.unityVersion ?? '',
  };
}

/** By slug, or any path that ends in a product's page. */
export async function findProduct(
  { db, config, clock }: Services,
  navigate: string,
): Promise<ProductDetails | undefined> {
  const segment = lastSegment(navigate).toLowerCase();
  const slug = segment.startsWith(PRODUCT_PREFIX) ? segment.slice(PRODUCT_PREFIX.length) : segment;
  const where = { ...forSale(config), slug };
  const product = await db.product.findFirst({ where, include: { archive: true } });
  if (!product?.archive) return undefined;
  const { bytes, sha256, files, screenshots, licence } = product.archive;
  const demo = await findGame(db, slug);
  return {
    ...toProduct(product, config.STORE_CURRENCY),
    description: product.description,
    demo: demo && toTile(demo, clock.now()),
    bytes,
    sha256,
    files,
    screenshots,
    licence,
  };
}
