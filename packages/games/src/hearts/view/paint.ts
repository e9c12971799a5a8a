/** The whole picture, from the room at the back to the player's hand at the front. */
import { at } from '@playloft/engine/rules';
import {
  box,
  chip,
  darken,
  drawBackdrop,
  fade,
  type Pen,
  placed,
  pulse,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawFingers, drawRemark, drawRival } from '../../kits/cardroom/view/sitters';
import { cardArea, type DeckStyle, drawCards } from '../../kits/cards/view/cards';
import { drawSlot } from '../../kits/cards/view/felt';
import { rungAt } from '../ladder';
import { t } from '../messages';
import { passDistance } from '../state';
import { heldCards, leavingCards, ownCards, trickCards } from './cards';
import { type Layout, layoutFor, passSlots } from './layout';
import { DECOR } from './rooms';
import { type Handling, type HeartsStage, isAwaited, nameAt, type Reactions } from './scene';
import { drawHauls, drawPlates, sittersOf } from './sitters';
import { drawNotes, paintTable, PALETTE } from './table';
import { promptFor } from './words';

const ARROW = 'M0-9L8 0H3V8H-3V0H-8z';
/** By how many seats to the left the cards go. */
const WAYS = ['', 'left', 'across', 'right'];

export function deckOf({ cardWidth, centre }: Layout): DeckStyle {
  return { width: cardWidth, back: PALETTE.wine, source: centre, dimming: 0.3, fanned: true };
}

function drawPassing({ state, timeMs, calm }: HeartsStage, pen: Pen, layout: Layout): void {
  const distance = passDistance(state);
  const width = layout.cardWidth * layout.trickScale;
  const slots = passSlots(layout).map((slot) => cardArea(slot, width));
  for (const slot of slots) {
    drawSlot(pen, slot);
    const middle = xy(slot.x + slot.width / 2, slot.y + slot.height / 2);
    placed(pen, { ...middle, angle: ((distance - 2) * Math.PI) / 2, scale: 1.3 }, () =>
      placed(pen, { y: calm ? 0 : 2 - 4 * pulse(timeMs, 1200) }, () =>
        shape(pen, ARROW, fade(PALETTE.gold, 0.75)),
      ),
    );
  }
  const words = t(
    'Pass three cards {way, select, left {left} right {right} other {across}}, to {name}',
    { way: at(WAYS, distance), name: nameAt(state, distance) },
  );
  text(pen, words, xy(layout.centre.x, (slots[0]?.y ?? 0) - 15), {
    size: 14,
    color: PALETTE.paper,
  });
}

export function drawScene(
  stage: HeartsStage,
  pen: Pen,
  handling: Handling,
  reactions: Reactions,
  drawBar: () => void,
): void {
  const { state, size } = stage;
  const layout = layoutFor(size);
  const { room } = rungAt(state.level);
  const decor = DECOR[room];
  const deck = deckOf(layout);
  const sitters = sittersOf(state, layout, reactions);

  drawBackdrop(
    stage,
    pen,
    (picture, area) => {
      box(picture, area, 0, darken(decor.wood, 0.75));
      const depth = layout.table.centre.y - layout.table.radiusY * (size.portrait ? 0.72 : 0.5);
      decor.paint(picture, { ...area, height: depth - area.y });
    },
    room,
  );
  for (const sitter of sitters) drawRival(stage, pen, sitter, layout.scale);
  drawBackdrop(stage, pen, (picture) => paintTable(picture, layout, decor), `${room} table`);
  drawNotes(pen, layout, state);
  if (state.step === 'passing' && isAwaited(state)) drawPassing(stage, pen, layout);

  drawCards(stage, pen, heldCards(layout, state, handling), deck);
  for (const sitter of sitters) drawFingers(pen, sitter, layout.scale);
  drawCards(stage, pen, leavingCards(layout, state), deck);
  drawPlates(stage, pen, layout);
  drawBar();
  const prompt = promptFor(state);
  if (prompt) {
    const spot = xy(layout.centre.x, layout.bar.y + 22);
    chip(pen, prompt, spot, { size: 13, color: PALETTE.ink, background: PALETTE.gold });
  }
  drawCards(stage, pen, [...trickCards(layout, state), ...ownCards(size, state, handling)], deck);
  drawHauls(stage, pen, layout);
  for (const sitter of sitters) drawRemark(stage, pen, sitter, layout.scale);
}
