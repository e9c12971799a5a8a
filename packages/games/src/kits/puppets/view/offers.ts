/** A choice of a few things, laid over the scene. */
import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  divide,
  fade,
  headline,
  inset,
  type Pen,
  placed,
  type Rect,
  rectAround,
  type Size,
  type Target,
  text,
  wholeOf,
  wrap,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../arcade/view/toon';
import { t } from '../../messages';
import { drawPuppet, type Puppet } from './puppet';

export interface Offer {
  name: string;
  note: string;
  /** A word or a price, in the corner. */
  badge?: string;
  icon: Puppet;
  color: string;
  choose(this: void): void;
}

const WIDTH = 332;
const PITCH = 80;

function areasOf(size: Size, count: number): Rect[] {
  return divide(
    rectAround(xy(size.width / 2, size.height / 2 + 24), WIDTH, PITCH * count - 8),
    1,
    count,
    8,
  );
}

export function offerTargets(size: Size, offers: readonly Offer[]): Target[] {
  return areasOf(size, offers.length).map((area, index) => {
    const { name, note, choose } = at(offers, index);
    return {
      id: `offer ${index}`,
      label: t('{name}: {note}', { name, note }),
      area,
      choose,
      first: index === 0,
    };
  });
}

export function drawOffers(pen: Pen, size: Size, title: string, offers: readonly Offer[]): void {
  const areas = areasOf(size, offers.length);
  box(pen, inset(wholeOf(size), -10), 0, '#120c30b0');
  headline(pen, title, xy(size.width / 2, at(areas, 0).y - 30), {
    size: 30,
    color: '#ffd23f',
    edge: INK,
  });
  offers.forEach(({ name, note, badge, icon, color }, index) => {
    const area = at(areas, index);
    const { y } = centreOf(area);
    box(pen, area, 16, { fill: '#fff8ea', stroke: color, width: 4 });
    disc(pen, xy(area.x + 38, y), 29, fade(color, 0.3));
    placed(pen, { x: area.x + 38, y, scale: 0.58 }, () => drawPuppet(pen, icon));
    text(pen, name, xy(area.x + 76, y - 19), {
      size: 18,
      weight: 700,
      color: INK,
      align: 'left',
      maxWidth: badge ? 170 : 240,
    });
    if (badge)
      text(pen, badge, xy(area.x + WIDTH - 12, y - 19), {
        size: 14,
        weight: 700,
        color: '#b8470f',
        align: 'right',
        maxWidth: 70,
      });
    wrap(pen, note, 244, { size: 14 }).forEach((words, row) =>
      text(pen, words, xy(area.x + 76, y + 2 + 17 * row), {
        size: 14,
        color: '#4f4670',
        align: 'left',
        maxWidth: 246,
      }),
    );
  });
}
