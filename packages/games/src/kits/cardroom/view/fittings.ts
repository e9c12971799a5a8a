/** Small things that many card tables need. */
import { range, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  divide,
  fade,
  type Pen,
  placed,
  type Rect,
  rectAround,
  type Sound,
  type Summary,
  text,
  xy,
} from '@playloft/engine/stage';
import { type Card, DECK_SIZE } from '../../cards/deck';
import { type LaidCard, stampCard } from '../../cards/view/cards';
import { t } from '../../messages';
import type { CardTable, TableStage } from './parts';
import type { Sheet } from './sheet';
import { TONES } from './sitters';

export const SWEEP: Sound = {
  frequency: 420,
  volume: 0.3,
  attack: 0.04,
  release: 0.14,
  noise: 10,
  muffle: 1500,
};

/** Beyond the numbers of the backs in rivals' hands. */
const FIRST_PILED = 10 * DECK_SIZE;

/** A face-down pile, as thick as its count. Each pile on a table has a number of its own. */
export function pileOf(pile: number, count: number, spot: Vec, scale: number): LaidCard[] {
  return range(Math.min(count, 1 + Math.ceil(count / 7))).map((layer) => {
    const place = xy(spot.x - layer * 0.9, spot.y - layer * 1.3);
    return {
      card: FIRST_PILED + pile * DECK_SIZE + layer,
      at: place,
      from: place,
      faceUp: false,
      scale,
    };
  });
}

/** Keys for a number, in rows in the middle of `room`. Each has the id `number N`. */
export function numberPad(
  room: Rect,
  numbers: readonly number[],
  columns: number,
  keyOf: (value: number) => Pick<Button, 'label' | 'choose'> & Partial<Button>,
): Button[] {
  const rows = Math.ceil(numbers.length / columns);
  const pad = rectAround(
    centreOf(room),
    Math.min(room.width, 50 * columns),
    Math.min(room.height, 50 * rows),
  );
  return divide(pad, columns, rows, 4).flatMap((area, index) => {
    const value = numbers[index];
    if (value === undefined) return [];
    const look = { color: '#f6ead2', ink: TONES.ink, textSize: 19, words: String(value) };
    return { id: `number ${value}`, area, ...look, ...keyOf(value) };
  });
}

/** Lines printed on the cloth, the first in gold. */
export function drawNotes(
  pen: Pen,
  spot: Vec,
  notes: readonly (string | false)[],
  maxWidth = 84,
): void {
  notes
    .filter((note) => note !== false)
    .forEach((note, row) => {
      const style = row
        ? { size: 11, weight: 500, color: fade(TONES.paper, 0.92) }
        : { size: 14, color: TONES.gold };
      text(pen, note, xy(spot.x, spot.y + (row ? 3 + 13 * row : 0)), { ...style, maxWidth });
    });
}

/** A card that stands still, as on a paper. */
export function drawStillCard(
  stage: TableStage,
  pen: Pen,
  table: CardTable,
  card: Card,
  spot: Vec,
  width: number,
): void {
  placed(pen, { ...spot, scale: width / 100 }, () => stampCard(stage, pen, card, table.deck()));
}

/** The button that asks for the next deal, while she has yet to press it. */
export function readyButton(
  stage: TableStage<unknown, { ready: true }>,
  table: CardTable,
  label = t('Next hand'),
): Sheet['button'] {
  return table.isMyTurn() ? { label, choose: () => stage.attempt({ ready: true }) } : undefined;
}

/** Who won, with a star for a win and one more for each of the `feats` that she managed. */
export function verdictOf(
  stage: TableStage,
  table: CardTable,
  places: readonly number[] | undefined,
  feats: readonly boolean[],
): Summary {
  if (!places) return {};
  const { near, you } = stage.state.party;
  if (places.every((place) => place === 1)) return { title: t('A draw'), stars: 0 };
  if (you !== null && places[near] === 1)
    return { title: t('You win!'), stars: 1 + feats.filter(Boolean).length };
  return { title: t('{name} wins', { name: table.nameOf(places.indexOf(1)) }), stars: 0 };
}
