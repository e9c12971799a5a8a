import { STORE_PAGES } from '@playloft/contracts';
import { CodeXml, Download, ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { useSettings } from '../../shared/page/settings';
import { type Chip, Chips } from '../../ui/Chips';
import { useCart } from './queries';

function OpenStoreLinks(): ReactNode {
  const count = useCart().data?.products.length ?? 0;
  const { catalogue, cart, downloads } = STORE_PAGES;
  const chips: Chip[] = [
    { path: catalogue.path, title: t('Store'), icon: CodeXml, hue: 'mint' },
    {
      path: cart.path,
      title: count ? t('Cart ({count})', { count }) : t('Cart'),
      icon: ShoppingCart,
      hue: 'sun',
    },
    { path: downloads.path, title: t('Downloads'), icon: Download, hue: 'sky' },
  ];
  return <Chips label={t('Store')} chips={chips} />;
}

export function StoreLinks(): ReactNode {
  return useSettings().flags.store && <OpenStoreLinks />;
}
