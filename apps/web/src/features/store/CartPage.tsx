import { type Cart, MESSAGES, productPath, STORE_PAGES } from '@playloft/contracts';
import { useMutation } from '@tanstack/react-query';
import { LockKeyhole, ShoppingCart, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { t } from '../../messages';
import { call } from '../../shared/api/client';
import { Loaded } from '../../shared/api/Loaded';
import { refreshPersonalData } from '../../shared/api/queries';
import { Thumbnail } from '../../shared/catalogue/Thumbnail';
import { FixedPageFrame } from '../../shared/page/FixedPageFrame';
import { useUserId } from '../../shared/session/session';
import { Button, ButtonLink, IconButton } from '../../ui/Button';
import { Card, Muted } from '../../ui/layout';
import { Line, Lines } from '../../ui/Lines';
import { formatMoney } from '../../ui/money';
import { Notice } from '../../ui/Notice';
import { rich } from '../../ui/rich';
import { Empty, Loading } from '../../ui/states';
import { useEarlierChoice } from './choice';
import { Failure } from './Failure';
import { Price } from './Price';
import { changeCart, useCart } from './queries';
import styles from './store.module.css';
import { StoreLinks } from './StoreLinks';

function Checkout({ cart }: { cart: Cart }): ReactNode {
  const userId = useUserId();
  const payment = useMutation({
    mutationFn: () => call('user/Create_payment', { user_id: userId }),
    // The refusal may be of something that another tab has bought or removed.
    onError: refreshPersonalData,
  });
  // Given to `mutate`, it does not run once she has left the cart.
  const pay = (): void =>
    payment.mutate(undefined, { onSuccess: ({ url }) => location.assign(url) });
  return (
    <>
      <p className={styles.total}>
        {rich((slot) =>
          t('Total {part}', {
            part: slot(<strong>{formatMoney(cart.total, cart.currency)}</strong>),
          }),
        )}
      </p>
      <Failure title={MESSAGES.paymentFailed} error={payment.error} />
      <Button busy={payment.isPending} onClick={pay}>
        <LockKeyhole size={20} /> {t('Pay by card')}
      </Button>
      <Muted>{t('You pay on Stripe’s page. This site never sees your card.')}</Muted>
    </>
  );
}

function Items({ cart, onRemove }: { cart: Cart; onRemove: (id: number) => void }): ReactNode {
  if (cart.products.length === 0) {
    const browse = <ButtonLink to={STORE_PAGES.catalogue.path}>{t('Browse the store')}</ButtonLink>;
    return <Empty title={t('Your cart is empty')} action={browse} />;
  }
  return (
    <Card>
      <Lines>
        {cart.products.map((product) => (
          <Line
            key={product.id}
            picture={<Thumbnail image={product.image} sizePx={64} />}
            title={<Link to={productPath(product.slug)}>{product.name}</Link>}
            detail={<Price product={product} />}
          >
            <IconButton
              label={t('Remove {title}', { title: product.name })}
              onClick={() => onRemove(product.id)}
            >
              <Trash2 />
            </IconButton>
          </Line>
        ))}
      </Lines>
      <Checkout cart={cart} />
    </Card>
  );
}

export function CartPage(): ReactNode {
  const [parameters] = useSearchParams();
  const query = useCart();
  const addition = useEarlierChoice();
  const removal = useMutation({ mutationFn: (id: number) => changeCart('shop/remove_cart', id) });

  return (
    <FixedPageFrame page={STORE_PAGES.cart} icon={ShoppingCart} hue="sun" nav={<StoreLinks />}>
      {parameters.has('cancelled') && removal.isIdle && (
        <Notice>
          {t('The payment was cancelled. You were not charged, and your cart is as it was.')}
        </Notice>
      )}
      <Failure title={MESSAGES.addToCartFailed} error={addition.error} />
      <Failure title={MESSAGES.removeFailed} error={removal.error} />
      {removal.isSuccess && <Notice tone="good">{MESSAGES.removed}</Notice>}
      {addition.isPending ? (
        <Loading />
      ) : (
        <Loaded query={query} failure={MESSAGES.cartFailed}>
          {(cart) => <Items cart={cart} onRemove={removal.mutate} />}
        </Loaded>
      )}
    </FixedPageFrame>
  );
}
