import {
  coverPath,
  type Product,
  productPath,
  type Shelf,
  SHELF_TITLES,
  SHELVES,
  STORE_PAGES,
} from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Award, CodeXml, Flame, type LucideIcon, Sparkles, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../messages';
import { Loaded } from '../../shared/api/Loaded';
import { FixedPageFrame } from '../../shared/page/FixedPageFrame';
import { Badge, type Hue } from '../../ui/Badge';
import { Section } from '../../ui/layout';
import { PictureCard, PictureCards } from '../../ui/PictureCard';
import { Empty } from '../../ui/states';
import { BuyButton } from './BuyButton';
import { Price, Rating } from './Price';
import { productsQuery } from './queries';
import styles from './store.module.css';
import { StoreLinks } from './StoreLinks';

const SHELF_LOOKS: Record<Shelf, { icon: LucideIcon; hue: Hue }> = {
  TopSellingCode: { icon: Award, hue: 'sun' },
  TopTrending: { icon: TrendingUp, hue: 'sky' },
  SpecialCode: { icon: Sparkles, hue: 'moonlight' },
  Popular: { icon: Flame, hue: 'coral' },
};

function ProductCard({ product }: { product: Product }): ReactNode {
  return (
    <PictureCard
      picture={coverPath(product.image, 'wide')}
      title={<Link to={productPath(product.slug)}>{product.name}</Link>}
    >
      <Rating star={product.star} />
      <Price product={product} />
      <div className={styles.overLink}>
        <BuyButton product={product} />
      </div>
    </PictureCard>
  );
}

function Shelves({ products }: { products: Product[] }): ReactNode {
  if (products.length === 0) return <Empty title={t('Nothing is for sale just now')} />;
  return SHELVES.map((shelf) => {
    const shelved = products.filter(({ category }) => category === shelf);
    if (shelved.length === 0) return null;
    return (
      <Section key={shelf} title={SHELF_TITLES[shelf]} icon={<Badge {...SHELF_LOOKS[shelf]} />}>
        <PictureCards>
          {shelved.map((product) => (
            <ProductCard key={product.id} product={product} />
          ))}
        </PictureCards>
      </Section>
    );
  });
}

export function CataloguePage(): ReactNode {
  const query = useQuery(productsQuery);
  return (
    <FixedPageFrame
      page={STORE_PAGES.catalogue}
      icon={CodeXml}
      hue="mint"
      width="full"
      nav={<StoreLinks />}
    >
      <Loaded query={query} failure={t('The store did not load')}>
        {({ products }) => <Shelves products={products} />}
      </Loaded>
    </FixedPageFrame>
  );
}
