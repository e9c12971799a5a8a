/** A shop over the scene, between two rounds of a run. */
import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  clipped,
  darken,
  disc,
  divide,
  drawButtons,
  formatScore,
  inset,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  type Size,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { t } from '../../messages';
import { drawCoin, outlined } from './toon';

export interface Ware {
  name: string;
  note: string;
  /** None when it has sold out. */
  price: number | undefined;
  /** Paints round the origin, with a radius of about 22. */
  draw(pen: Pen): void;
  /** `spot` is where to say why not. */
  buy(spot: Vec): void;
}

export interface Stall {
  title: string;
  color: string;
  purse: number;
  wares: readonly Ware[];
  onward: { label: string; choose(this: void): void };
}

const WIDTH = 336;
const AWNING = 62;
const SHELF = 60;
const FOOT = 68;
const INK = '#4a2a14';

function plan(size: Size, { wares }: Stall): { whole: Rect; shelves: Rect[] } {
  const whole = rectAround(centreOf(wholeOf(size)), WIDTH, AWNING + SHELF * wares.length + FOOT);
  const room = rect(whole.x + 10, whole.y + AWNING, WIDTH - 20, SHELF * wares.length);
  return { whole, shelves: divide(room, 1, wares.length, 6) };
}

export function buttonsOf(size: Size, stall: Stall): Button[] {
  const { whole, shelves } = plan(size, stall);
  const buying = stall.wares.map((ware, index): Button => {
    const { name, note, price } = ware;
    const shelf = at(shelves, index);
    const area = rect(shelf.x + shelf.width - 82, shelf.y + 5, 76, shelf.height - 10);
    return {
      id: `ware ${index}`,
      label:
        price === undefined
          ? t('{name}: sold out', { name })
          : t('{name}, for {price}: {note}', { name, price, note }),
      words: price === undefined ? t('Sold') : formatScore(price),
      area,
      color: '#ffc21f',
      ink: INK,
      muted: price === undefined || price > stall.purse,
      choose: () => ware.buy(centreOf(area)),
    };
  });
  const area = rect(whole.x + 50, whole.y + whole.height - 58, WIDTH - 100, 48);
  return [...buying, { ...stall.onward, id: 'onward', area, color: '#2fae5a', first: true }];
}

export function drawStall(pen: Pen, size: Size, stall: Stall): void {
  const { whole, shelves } = plan(size, stall);
  box(pen, inset(wholeOf(size), -10), 0, '#14102e90');
  box(pen, whole, 18, outlined('#c98a4a', 3));
  const awning = { ...whole, height: AWNING - 20 };
  clipped(pen, whole, 18, () =>
    divide(awning, 12, 1, 0).forEach((stripe, index) => {
      const color = index % 2 ? stall.color : darken(stall.color, 0.18);
      box(pen, inset(stripe, -0.3), 0, color);
      disc(pen, xy(centreOf(stripe).x, stripe.y + stripe.height), stripe.width / 2, color);
    }),
  );
  const middle = whole.y + 25;
  text(pen, stall.title, xy(whole.x + 16, middle), {
    size: 20,
    weight: 700,
    align: 'left',
    outline: INK,
    maxWidth: 200,
  });
  placed(pen, xy(whole.x + WIDTH - 26, middle), () => drawCoin(pen));
  text(pen, formatScore(stall.purse), xy(whole.x + WIDTH - 46, middle), {
    size: 20,
    weight: 700,
    align: 'right',
    outline: INK,
  });
  stall.wares.forEach((ware, index) => {
    const shelf = at(shelves, index);
    const { y } = centreOf(shelf);
    box(pen, shelf, 12, outlined('#fff6e2', 1.2));
    placed(pen, xy(shelf.x + 30, y), () => ware.draw(pen));
    const style = { color: INK, align: 'left', maxWidth: 168 } as const;
    text(pen, ware.name, xy(shelf.x + 60, y - 10), { ...style, size: 17, weight: 700 });
    text(pen, ware.note, xy(shelf.x + 60, y + 11), { ...style, size: 13 });
  });
  drawButtons(pen, buttonsOf(size, stall));
}
