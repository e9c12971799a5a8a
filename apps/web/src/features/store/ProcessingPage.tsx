/** Where Stripe sends a buyer back to. It asks after the order until the payment has arrived. */
import { MESSAGES, type ResponseOf, STORE_PAGES } from '@playloft/contracts';
import { sentences } from '@playloft/engine/words';
import { useQuery } from '@tanstack/react-query';
import { CreditCard, PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '../../messages';
import { failedWith, isTemporary, reasonFor } from '../../shared/api/client';
import { personalQuery } from '../../shared/api/queries';
import { FixedPageFrame } from '../../shared/page/FixedPageFrame';
import { useUserId } from '../../shared/session/session';
import { useSettings } from '../../shared/page/settings';
import { Button, ButtonLink } from '../../ui/Button';
import { Muted, Row } from '../../ui/layout';
import { formatMoney } from '../../ui/money';
import { Notice } from '../../ui/Notice';
import { Empty, Loading } from '../../ui/states';
import { Purchases } from './Purchases';
import { usePurchases } from './queries';
import { StoreLinks } from './StoreLinks';

const POLL_MS = 2000;
const POLLS = 15;
const PAID_PAGE = { ...STORE_PAGES.processing, title: t('Thank You') };

function isPending(error: unknown): boolean {
  return reasonFor(error) === MESSAGES.paymentPending;
}

function Paid({ order }: { order: ResponseOf<'user/Capture_payment'> }): ReactNode {
  const history = usePurchases().data?.filter(({ order_id }) => order_id === order.order_id);
  const sendsMail = useSettings().sends_mail;
  const purchases = history?.length ? history : order.purchases;
  return (
    <FixedPageFrame page={PAID_PAGE} icon={PartyPopper} hue="mint" nav={<StoreLinks />}>
      <Notice tone="good">
        {sentences(
          t('Your payment of {amount} has arrived.', {
            amount: formatMoney(order.total, order.currency),
          }),
          sendsMail && t('We have mailed you a receipt.'),
        )}
      </Notice>
      <Purchases purchases={purchases} />
    </FixedPageFrame>
  );
}

function Unpaid({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  if (isPending(error) || isTemporary(error)) {
    const actions = (
      <Row>
        <Button onClick={onRetry}>{t('Check again')}</Button>
        <ButtonLink tone="plain" to={STORE_PAGES.downloads.path}>
          {t('My Downloads')}
        </ButtonLink>
      </Row>
    );
    return (
      <Empty title={isPending(error) ? error.message : MESSAGES.captureFailed} action={actions}>
        {sentences(
          !isPending(error) && error.message,
          t(
            'There is no need to pay again. Your source code appears under My Downloads as soon as the payment arrives.',
          ),
        )}
      </Empty>
    );
  }
  if (reasonFor(error) === MESSAGES.orderRefunded) {
    const store = <ButtonLink to={STORE_PAGES.catalogue.path}>{t('Back to the store')}</ButtonLink>;
    return (
      <Empty title={MESSAGES.orderRefunded} action={store}>
        {t('The money is on its way back to you, and the downloads have ended.')}
      </Empty>
    );
  }
  const reason = failedWith(error, 400) ? t('The link is incomplete.') : reasonFor(error);
  return (
    <Empty
      title={MESSAGES.captureFailed}
      action={<ButtonLink to={STORE_PAGES.cart.path}>{t('Back to the cart')}</ButtonLink>}
    >
      {reason}
    </Empty>
  );
}

export function ProcessingPage(): ReactNode {
  const [parameters] = useSearchParams();
  const { data, error, isFetching, refetch } = useQuery({
    ...personalQuery(useUserId(), 'user/Capture_payment', {
      order_id: parameters.get('order_id') ?? '',
      access_token: parameters.get('access_token') ?? '',
    }),
    retry: (failures, cause) => failures < POLLS && (isPending(cause) || isTemporary(cause)),
    retryDelay: POLL_MS,
  });
  if (data) return <Paid order={data} />;

  return (
    <FixedPageFrame page={STORE_PAGES.processing} icon={CreditCard} hue="sun" nav={<StoreLinks />}>
      <div aria-live="polite">
        {error && !isFetching ? (
          <Unpaid error={error} onRetry={() => void refetch()} />
        ) : (
          <>
            <Muted>{t('We are confirming your payment. It is safe to close this page.')}</Muted>
            <Loading />
          </>
        )}
      </div>
    </FixedPageFrame>
  );
}
