import { MESSAGES, type Product, STORE_PAGES } from '@playloft/contracts';
import { useMutation } from '@tanstack/react-query';
import { Check, Download, ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '../../messages';
import { useUserId } from '../../shared/session/session';
import { Button } from '../../ui/Button';
import { chooseBeforeLogin } from './choice';
import { Failure } from './Failure';
import { changeCart, useCart, useOwns } from './queries';

/** One button through every state, so that it keeps the keyboard's focus. */
export function BuyButton({ product }: { product: Product }): ReactNode {
  const navigate = useNavigate();
  const isVisitor = useUserId() === undefined;
  const isOwned = useOwns(product);
  const isInCart = useCart().data?.products.some(({ id }) => id === product.id);
  const addition = useMutation({ mutationFn: () => changeCart('shop/add_cart', product.id) });

  function offer(): { icon: ReactNode; label: string; press: () => unknown } {
    const { downloads, cart } = STORE_PAGES;
    if (isOwned) {
      return {
        icon: <Download />,
        label: t('Yours: download'),
        press: () => navigate(downloads.path),
      };
    }
    if (isInCart) {
      return { icon: <Check />, label: t('In your cart: view'), press: () => navigate(cart.path) };
    }
    const press = isVisitor ? () => chooseBeforeLogin(product.id) : () => addition.mutate();
    return { icon: <ShoppingCart />, label: t('Add to cart'), press };
  }

  if (product.isComingSoon) return <Button disabled>{t('Coming soon')}</Button>;
  const { icon, label, press } = offer();
  return (
    <>
      <Failure title={MESSAGES.addToCartFailed} error={addition.error} />
      <Button
        tone={isOwned || isInCart ? 'plain' : 'primary'}
        busy={addition.isPending}
        aria-live="polite"
        onClick={() => void press()}
      >
        {icon} {label}
      </Button>
    </>
  );
}
