import {
  coverPath,
  type Game,
  PRODUCT_PREFIX,
  type ProductDetails,
  productTitle,
} from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import { t } from '../../messages';
import { isTemporary } from '../../shared/api/client';
import { Loaded } from '../../shared/api/Loaded';
import { publicQuery } from '../../shared/api/queries';
import { gameQuery } from '../../shared/catalogue/queries';
import { GamePlayer } from '../../shared/player/GamePlayer';
import { usePageTitle } from '../../shared/page/title';
import { Button } from '../../ui/Button';
import { formatBytes } from '../../ui/bytes';
import { Facts } from '../../ui/Facts';
import { formatDay } from '../../ui/format';
import { Card, Muted, Page } from '../../ui/layout';
import { BuyButton } from './BuyButton';
import { Files, Licence, Screenshots } from './Contents';
import { Price, Rating } from './Price';
import styles from './ProductPage.module.css';
import { StoreLinks } from './StoreLinks';

function Demo({ slug }: Pick<Game, 'slug'>): ReactNode {
  const query = useQuery(gameQuery(slug));
  return (
    <Loaded query={query} failure={t('The demo did not load')}>
      {(game) => <GamePlayer game={game} isRecordable={false} />}
    </Loaded>
  );
}

/** The cover, until the demo is asked for: a game would take the keys from someone who is reading. */
function Showcase({ product: { demo, image } }: { product: ProductDetails }): ReactNode {
  const [isPlaying, setPlaying] = useState(false);
  if (demo && isPlaying) {
    return (
      <div className={styles.demo}>
        <Demo slug={demo.slug} />
      </div>
    );
  }
  return (
    <div className={styles.cover}>
      <img src={coverPath(image, 'wide')} alt="" />
      {demo && (
        <Button onClick={() => setPlaying(true)}>
          <Play size={20} fill="currentColor" /> {t('Play the demo')}
        </Button>
      )}
    </div>
  );
}

function Offer({ product }: { product: ProductDetails }): ReactNode {
  return (
    <Card className={styles.offer}>
      <h1>{productTitle(product.name)}</h1>
      <Rating star={product.star} />
      <p>{product.description}</p>
      <Price product={product} />
      <BuyButton product={product} />
      <Muted>{t('Pay once by card, and download it as often as you like.')}</Muted>
      <Facts
        facts={{
          [t('Version')]: product.latestVersion,
          [t('Released')]: product.LatestReleaseDate && formatDay(product.LatestReleaseDate),
          [t('Size')]: formatBytes(product.bytes),
          [t('Unity version')]: product.originalUnityVersion,
        }}
      />
    </Card>
  );
}

function ProductView({ product }: { product: ProductDetails }): ReactNode {
  usePageTitle(productTitle(product.name));
  return (
    <Page>
      <StoreLinks />
      <div className={styles.product}>
        <Showcase product={product} />
        <Offer product={product} />
        <Screenshots product={product} />
        <Files files={product.files} />
        <Licence text={product.licence} />
      </div>
    </Page>
  );
}

function NamedProduct({ slug, notFound }: { slug: string; notFound: ReactNode }): ReactNode {
  const query = useQuery(publicQuery('shop/get_product', { navigate: slug }));
  if (query.error && !isTemporary(query.error)) return notFound;
  return <Loaded query={query}>{(product) => <ProductView product={product} />}</Loaded>;
}

export function ProductPage({ notFound }: { notFound: ReactNode }): ReactNode {
  const { name = '' } = useParams();
  if (!name.startsWith(PRODUCT_PREFIX)) return notFound;
  return <NamedProduct key={name} slug={name.slice(PRODUCT_PREFIX.length)} notFound={notFound} />;
}
