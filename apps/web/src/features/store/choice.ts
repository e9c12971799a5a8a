/** The product that a visitor chose before logging in, which the cart takes once she has. */
import { STORE_PAGES } from '@playloft/contracts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { askForAccount } from '../../shared/session/dialogs';
import { readJson, remove, writeJson } from '../../shared/device/storage';
import { changeCart } from './queries';

const KEY = 'chosenProduct';

export function chooseBeforeLogin(productId: number): void {
  writeJson(KEY, productId);
  askForAccount('login', STORE_PAGES.cart.path);
}

export function useEarlierChoice(): UseMutationResult<void, Error, number> {
  const addition = useMutation({
    mutationFn: (productId: number) => changeCart('shop/add_cart', productId),
  });
  const { mutate } = addition;
  useEffect(() => {
    const productId = readJson(KEY);
    remove(KEY);
    if (typeof productId === 'number') mutate(productId);
  }, [mutate]);
  return addition;
}
