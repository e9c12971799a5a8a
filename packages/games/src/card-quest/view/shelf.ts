/** Pages of tiles: what a ledge offers, and what is in her pack. */
import { at } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  chip,
  drawButtons,
  headline,
  inset,
  type Pen,
  placed,
  rect,
  rectAround,
  type Stage,
  type Target,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { stamp } from '../../kits/puppets/view/puppet';
import { t } from '../messages';
import type { Move } from '../rules';
import { type Choice, siteOf, type State } from '../state';
import { REST_SHARE } from '../trail';
import { SITES } from './map';
import { CLIMBER_ART } from './cast';
import {
  drawIcon,
  drawTile,
  labelOf,
  type Tile,
  TILE_HEIGHT,
  tileOfCard,
  tileOfRelic,
} from './tiles';

const TILE_WIDTH = 112;

interface Ware {
  tile: Tile;
  price: number;
  choose(this: void): void;
}

export interface Shelf {
  title: string;
  wares: Ware[];
  exit?: { label: string; choose(this: void): void };
}

function tileOf({ hero }: State, choice: Choice): Tile {
  if (choice.kind === 'relic') return tileOfRelic(choice.relic);
  if ('card' in choice)
    return tileOfCard({
      ...choice.card,
      isTrained: choice.card.isTrained || choice.kind === 'train',
    });
  if (choice.kind === 'rest')
    return {
      name: t('Rest'),
      icon: 'fire',
      lines: [t('Heal {amount}', { amount: Math.round(REST_SHARE * hero.full) })],
    };
  return choice.kind === 'practise'
    ? { name: t('Train'), icon: 'axe', lines: [t('Improve a card')] }
    : { name: t('Lighten'), icon: 'wind', lines: [t('Drop a card, and move on')] };
}

function titleOf(state: State): string {
  const site = siteOf(state) ?? 'fight';
  const { kind } = at(state.choices, 0);
  if (kind === 'train') return t('Train which card?');
  if (kind === 'drop') return t('Drop which card?');
  if (site === 'shop' || site === 'camp') return SITES[site].name;
  return kind === 'relic' ? t('Take a keepsake') : t('Take a card');
}

export function offersOf(stage: Stage<State, Move>): Shelf {
  const { state } = stage;
  const choosing = (choice: number) => (): void =>
    stage.attempt({ choice }, undefined, t('Not enough nuts'));
  const wares = state.choices.flatMap((choice, place) =>
    choice.kind === 'leave'
      ? []
      : { tile: tileOf(state, choice), price: choice.price, choose: choosing(place) },
  );
  return {
    title: titleOf(state),
    wares,
    ...(wares.length < state.choices.length && {
      exit: { label: t('Move on'), choose: choosing(wares.length) },
    }),
  };
}

export function packOf({ relics, deck }: State, close: () => void): Shelf {
  const wares = [...relics.map(tileOfRelic), ...deck.map(tileOfCard)].map((tile) => ({
    tile,
    price: 0,
    choose: () => undefined,
  }));
  return { title: t('Your pack'), wares, exit: { label: t('Back'), choose: close } };
}

export function layOut(
  { size }: Stage<State, Move>,
  { wares, exit }: Shelf,
  page: number,
  turnPage: () => void,
): { tiles: (Target & Ware)[]; buttons: Button[] } {
  const [columns, most] = size.portrait ? [3, 9] : [6, 12];
  const first = most * (page % Math.max(1, Math.ceil(wares.length / most)));
  const shown = wares.slice(first, first + most);
  const rows = Math.ceil(shown.length / columns);
  const tiles = shown.map((ware, place) => {
    const row = Math.floor(place / columns);
    const across = (place % columns) - (Math.min(columns, shown.length - row * columns) - 1) / 2;
    const area = rectAround(
      xy(
        size.width / 2 + 118 * across,
        size.height / 2 + 12 + (row - (rows - 1) / 2) * (TILE_HEIGHT + 16),
      ),
      TILE_WIDTH,
      TILE_HEIGHT,
    );
    const label =
      ware.price > 0
        ? t('For {price} nuts: {label}', { price: ware.price, label: labelOf(ware.tile) })
        : labelOf(ware.tile);
    return { ...ware, id: `ware ${place}`, label, area, first: place === 0 };
  });
  const calls = [
    ...(wares.length > most ? [{ id: 'more', label: t('More'), choose: turnPage }] : []),
    ...(exit ? [{ ...exit, id: 'exit' }] : []),
  ];
  return {
    tiles,
    buttons: calls.map((call, place) => ({
      ...call,
      color: '#7a5cb8',
      area: rect(size.width / 2 + 150 * (place - calls.length / 2) + 5, size.height - 50, 140, 44),
    })),
  };
}

export function drawShelf(
  stage: Stage<State, Move>,
  pen: Pen,
  title: string,
  { tiles, buttons }: ReturnType<typeof layOut>,
): void {
  const { size, state, tweens } = stage;
  box(pen, inset(wholeOf(size), -10), 0, '#1d144090');
  if (size.portrait && tiles.length <= 3) {
    const y = size.height / 2 + 140;
    stamp(stage, pen, state.climber, CLIMBER_ART[state.climber], {
      x: size.width / 2 - 52,
      y,
      scale: 1.2,
      phase: stage.timeMs / 1400,
    });
    drawIcon(
      stage,
      pen,
      siteOf(state) === 'camp' ? 'fire' : 'chest',
      size.width / 2 + 62,
      y + 20,
      76,
    );
  }
  headline(pen, title, xy(size.width / 2, (tiles[0]?.area.y ?? 120) - 22), {
    size: 26,
    color: '#ffd23f',
    edge: INK,
  });
  tiles.forEach(({ tile, area, price }, place) => {
    const scale = tweens.value(`${title} ${tile.name} ${place}`, 1, {
      from: 0.7,
      delayMs: 30 * place,
    });
    placed(pen, { ...centreOf(area), scale }, () => drawTile(stage, pen, tile, TILE_WIDTH));
    if (price > 0)
      chip(pen, t('{price} nuts', { price }), xy(centreOf(area).x, area.y + area.height + 5), {
        size: 11,
        background: price > state.nuts ? '#8a2f3f' : '#1f7f4a',
      });
  });
  drawButtons(pen, buttons);
}
