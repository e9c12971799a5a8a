/** The choices for a plot or a tower. They open on the side of the stage that it is not on. */
import {
  box,
  centreOf,
  divide,
  formatScore,
  inset,
  type Pen,
  type Rect,
  rect,
  type Stage,
  type Target,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { type Puppet, stamp } from '../../kits/puppets/view/puppet';
import { beachOf } from '../beaches';
import { t } from '../messages';
import { type Move, refundOf, towerAt } from '../rules';
import type { State } from '../state';
import { BRANCH_RANK, priceOf, TOP_RANK, type Tower, TOWER_KINDS } from '../towers';
import { puppetOf, SHELL, TOWER_ART } from './buildings';
import { CREATURES } from './creatures';
import { BAR, shoreOf } from './shore';

interface Choice {
  id: string;
  words: readonly [name: string, note: string];
  art: Puppet;
  price?: number;
  move: Move;
}

export interface Card extends Target, Choice {}

function choicesFor(state: State, tower: Tower): Choice[] {
  const { kind, cell, rank, picksStrongest } = tower;
  const { words, branches } = TOWER_ART[kind];
  const ways = rank === TOP_RANK ? [] : rank === BRANCH_RANK - 1 ? [0, 1] : [tower.branch];
  const raises = ways.map((branch): Choice => {
    const [name, note] = rank === 0 ? words : branches[branch === 0 ? 0 : 1];
    return {
      id: `${kind}-${rank + 1}-${branch}`,
      words:
        rank === BRANCH_RANK - 1
          ? [name, note]
          : [t('Raise {name}', { name }), t('Nearly twice as strong')],
      art: puppetOf({ kind, rank: rank + 1, branch }),
      price: priceOf(kind, rank + 1, beachOf(state.level).isWet(cell)),
      move: { cell, branch },
    };
  });
  const mark = picksStrongest ? 'turtle' : 'shrimp';
  const aim: Choice = {
    id: mark,
    words: [picksStrongest ? t('Aim: strongest') : t('Aim: first'), t('Choose to change')],
    art: CREATURES[mark].art,
    move: { cell, order: 'retarget' },
  };
  const sale: Choice = {
    id: 'shell',
    words: [t('Sell'), t('For {shells} shells', { shells: refundOf(state, tower) })],
    art: SHELL,
    move: { cell, order: 'sell' },
  };
  return [...raises, ...(kind === 'stand' ? [] : [aim]), sale];
}

function frameOf(
  { size }: Stage<State, Move>,
  cell: number,
  count: number,
): { frame: Rect; areas: Rect[] } {
  const spot = centreOf(shoreOf(size).areaOf(cell));
  const columns = size.portrait ? 2 : 1;
  const rows = Math.ceil(count / columns);
  const [width, height] = [172 * columns + 8, 56 * rows + 30];
  const frame = size.portrait
    ? rect(
        (size.width - width) / 2,
        spot.y < size.height / 2 ? size.height - height - 4 : BAR,
        width,
        height,
      )
    : rect(
        spot.x < size.width / 2 ? size.width - width - 124 : 124,
        (size.height - height) / 2,
        width,
        height,
      );
  return {
    frame,
    areas: divide(inset({ ...frame, y: frame.y + 22, height: height - 22 }, 6), columns, rows, 4),
  };
}

export function cardsFor(stage: Stage<State, Move>, cell: number, close: () => void): Card[] {
  const { state } = stage;
  const tower = towerAt(state, cell);
  const builds = TOWER_KINDS.map((kind): Choice => ({
    id: `${kind}-0-0`,
    words: TOWER_ART[kind].words,
    art: puppetOf({ kind, rank: 0, branch: 0 }),
    price: priceOf(kind, 0, beachOf(state.level).isWet(cell)),
    move: { cell, build: kind },
  }));
  const choices = tower ? choicesFor(state, tower) : builds;
  const { areas } = frameOf(stage, cell, choices.length);
  return choices.map((choice, index) => {
    const {
      words: [name, note],
      price,
      move,
    } = choice;
    const area = areas[index] ?? rect(0, 0, 0, 0);
    const choose = (): void => {
      if (!stage.play(move)) stage.nudge(centreOf(area), t('Not enough shells'));
      else if (!('order' in move) || move.order === 'sell') close();
    };
    return {
      ...choice,
      area,
      choose,
      first: index === 0,
      label:
        price === undefined
          ? t('{name}: {note}', { name, note })
          : t('{name}, for {price}: {note}', { name, price, note }),
    };
  });
}

export function drawPanel(
  stage: Stage<State, Move>,
  pen: Pen,
  cell: number,
  cards: readonly Card[],
): void {
  const { frame } = frameOf(stage, cell, cards.length);
  const isWet = beachOf(stage.state.level).isWet(cell);
  box(pen, frame, 14, { fill: '#17405cf0', stroke: '#ffffff70', width: 2 });
  text(
    pen,
    isWet ? t('Wet sand: cheap, but it floods') : t('Dry sand'),
    xy(centreOf(frame).x, frame.y + 15),
    { size: 14, color: isWet ? '#8ae6ff' : '#ffe6a8', maxWidth: frame.width - 14 },
  );
  for (const { id, area, words, art, price } of cards) {
    const isDear = (price ?? 0) > stage.state.shells;
    const { y } = centreOf(area);
    box(pen, area, 10, isDear ? '#aab8c6' : '#fff8ea');
    stamp(stage, pen, id, art, { x: area.x + 23, y, scale: 0.46 });
    text(pen, words[0], xy(area.x + 46, y - 10), {
      size: 15,
      weight: 700,
      color: INK,
      align: 'left',
      maxWidth: price === undefined ? 116 : 84,
    });
    text(pen, words[1], xy(area.x + 46, y + 11), {
      size: 13,
      color: '#4f4670',
      align: 'left',
      maxWidth: 118,
    });
    if (price !== undefined)
      text(pen, formatScore(price), xy(area.x + area.width - 6, y - 10), {
        size: 15,
        weight: 700,
        color: isDear ? '#b0182f' : '#127a3f',
        align: 'right',
      });
  }
}
