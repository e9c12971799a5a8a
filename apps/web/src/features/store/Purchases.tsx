import type { OrderStatus, Purchase } from '@playloft/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { call } from '../../shared/api/client';
import { refreshPersonalData } from '../../shared/api/queries';
import { Thumbnail } from '../../shared/catalogue/Thumbnail';
import { Button } from '../../ui/Button';
import { formatBytes } from '../../ui/bytes';
import { Facts } from '../../ui/Facts';
import { formatDay } from '../../ui/format';
import { Card } from '../../ui/layout';
import { formatMoney } from '../../ui/money';
import { Notice } from '../../ui/Notice';
import { Failure } from './Failure';
import styles from './store.module.css';

const WHY_NOT: Partial<Record<OrderStatus, string>> = {
  processing: t('Your payment is still clearing. The download appears here when it has.'),
  disputed: t('The download is on hold while the payment is disputed.'),
  charged_back: t('The payment was charged back, which ended the licence and the download.'),
  refunded: t('Refunded. The licence and the download have ended.'),
};

function PurchaseCard({ purchase }: { purchase: Purchase }): ReactNode {
  const { game_id, name, image, value, currency, purchased_at, status, download } = purchase;
  // A link lasts only minutes, so each press asks for a new one.
  const fetching = useMutation({
    mutationFn: () => call('shop/source_code_downlaod', { game_id }),
    onSuccess: ({ url }) => location.assign(url),
    onError: refreshPersonalData,
  });

  return (
    <Card title={name} icon={<Thumbnail image={image} sizePx={56} />}>
      <Facts
        facts={{
          [t('Bought')]: t('{purchasedAt}, for {value}', {
            purchasedAt: formatDay(purchased_at),
            value: formatMoney(value, currency),
          }),
          [t('Order')]: <code className={styles.code}>{purchase.order_id}</code>,
          [t('Version')]: download && `${download.version} (${formatBytes(download.bytes)})`,
          'SHA-256': download && <code className={styles.code}>{download.sha256}</code>,
        }}
      />
      {download ? (
        <>
          <Failure title={t('The download did not start')} error={fetching.error} />
          <Button busy={fetching.isPending} onClick={() => fetching.mutate()}>
            <Download size={20} /> {t('Download')}
          </Button>
        </>
      ) : (
        <Notice>{WHY_NOT[status] ?? t('This order was not paid.')}</Notice>
      )}
    </Card>
  );
}

export function Purchases({ purchases }: { purchases: Purchase[] }): ReactNode {
  return purchases.map((purchase) => (
    <PurchaseCard key={`${purchase.order_id} ${purchase.game_id}`} purchase={purchase} />
  ));
}
