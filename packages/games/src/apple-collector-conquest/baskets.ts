/** What the hedgehog carries. All but the first are earned. */

export type BasketId = 'wicker' | 'tub' | 'punnet' | 'helmet';
export type Options = { basket: BasketId; crop: 'bumper' | 'modest' };

interface Basket {
  /** As a share of the wicker basket's, for fruit and pests alike. */
  width: number;
  topSpeed: number;
  hearts: number;
}

const BASKETS: Record<BasketId, Basket> = {
  wicker: { width: 1, topSpeed: 6.5, hearts: 3 },
  tub: { width: 1.3, topSpeed: 5.2, hearts: 3 },
  punnet: { width: 0.8, topSpeed: 9, hearts: 3 },
  helmet: { width: 0.9, topSpeed: 6, hearts: 5 },
};

export const basketOf = (id: BasketId = 'wicker'): Basket => BASKETS[id];
