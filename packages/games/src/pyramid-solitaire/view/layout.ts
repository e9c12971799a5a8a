/** Where the pyramid and the things on the ledge lie. */
import type { Vec } from '@playloft/engine/rules';
import { centreOf, type StageSize, xy } from '@playloft/engine/stage';
import type { DeckStyle } from '../../kits/cards/view/cards';
import { type Spread, spreadOf } from '../../kits/stacks/view/spread';
import { placesAt } from '../levels';
import { PALETTE } from './relics';

export interface Layout extends Spread {
  stock: Vec;
  waste: Vec;
  arrow: Vec;
  cat: Vec;
  torches: Vec;
}

export const PILE_WIDTH = 62;

export function layoutFor(size: StageSize, level: number): Layout {
  const spread = spreadOf(size, placesAt(level));
  const { x, y } = centreOf(spread.tray);
  if (size.portrait)
    return {
      ...spread,
      stock: xy(x - 66, y + 2),
      arrow: xy(x, y + 2),
      waste: xy(x + 66, y + 2),
      cat: xy(x - 144, y + 50),
      torches: xy(x + 140, y + 24),
    };
  return {
    ...spread,
    stock: xy(x - 36, y + 26),
    waste: xy(x + 44, y + 26),
    arrow: xy(x + 4, y + 122),
    cat: xy(x - 38, y - 60),
    torches: xy(x + 48, y - 76),
  };
}

export const deckOf = ({ width, stock }: Layout): DeckStyle => ({
  width,
  back: PALETTE.lapis,
  source: stock,
  dimming: 0.14,
});
