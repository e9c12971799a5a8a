import type { Cart, Product, Purchase } from '@playloft/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '../../shared/api/client';
import { personalQuery, publicQuery, type Query, queryClient } from '../../shared/api/queries';
import { currentUserId, useUserId } from '../../shared/session/session';

export const productsQuery = publicQuery('shop/get_products', {});

function cartQuery(userId: string | undefined): Query<'shop/get_cart'> {
  return personalQuery(userId, 'shop/get_cart', { user_id: userId });
}

/** Never taken for fresh: another tab or a webhook may have changed it. */
export function useCart(): UseQueryResult<Cart> {
  const userId = useUserId();
  return useQuery({ ...cartQuery(userId), enabled: userId !== undefined, staleTime: 0 });
}

export function usePurchases(): UseQueryResult<Purchase[]> {
  const userId = useUserId();
  return useQuery({
    ...personalQuery(userId, 'admin/get_source_code_purchase_history', { user_id: userId }),
    select: (answer) => answer.purchase_history,
    enabled: userId !== undefined,
    staleTime: 0,
  });
}

export function useOwns(product: Product): boolean {
  const purchases = usePurchases().data ?? [];
  return purchases.some(({ game_id, download }) => game_id === product.id && download !== null);
}

export async function changeCart(
  path: 'shop/add_cart' | 'shop/remove_cart',
  productId: number,
): Promise<void> {
  const userId = currentUserId();
  const { queryKey } = cartQuery(userId);
  const game_details = JSON.stringify([{ game_id: productId }]);
  const cart = await call(path, { user_id: userId, game_details });
  // A read that left before the change would put the old cart back.
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, cart);
}
