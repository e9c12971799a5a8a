import { at, type Bot, range } from '@playloft/engine/rules';
import { type Album, type AlbumMove, edits, scripted } from '../kits/playroom/album';
import {
  BAKES,
  type Cake,
  type Edit,
  INGREDIENTS,
  MOST_TIERS,
  STIRS,
  STRIPS,
  type Topping,
} from './rules';

const row = (topping: Topping, y: number, reach: number, count: number): Edit[] =>
  range(count).map((place) => {
    const across = (2 * place) / (count - 1) - 1;
    return {
      place: {
        topping,
        x: Math.round(50 + reach * across),
        y: Math.round(y + 0.18 * reach * (1 - across * across)),
      },
      isNew: true,
    };
  });

export const bot: Bot<Album<Cake>, AlbumMove<Edit>> = scripted<Edit>(() =>
  edits<Edit>([
    ...INGREDIENTS.map((add) => ({ add })),
    { flavour: 'chocolate' },
    ...range(STIRS).map((): Edit => ({ do: 'stir' })),
    { step: 'bake' },
    { tiers: 3 },
    ...range(BAKES).map((): Edit => ({ do: 'bake' })),
    { step: 'ice' },
    ...range(MOST_TIERS * STRIPS).map((strip) => ({
      strip,
      icing: at([1, 4, 2], Math.floor(strip / STRIPS)),
      isNew: true,
    })),
    { step: 'decorate' },
    ...row('candle', 32, 9, 3),
    ...row('strawberry', 50, 20, 4),
    ...row('cream', 67, 29, 9),
    ...row('heart', 77, 22, 4),
    { step: 'party' },
  ]),
);
