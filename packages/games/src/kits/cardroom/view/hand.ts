/** The player's fanned hand, and the taps, drags and keys that choose from it. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import { type Drag, type Target, targetAt, xy } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { type Card, nameOf } from '../../cards/deck';
import { cardArea, type LaidCard } from '../../cards/view/cards';
import { t } from '../../messages';
import { fanOf } from './layout';
import type { CardTable, HandCard, Parts, TableStage } from './parts';

/** A finger that moves less than this has tapped. */
const SLOP = 12;
const RISE = { lifted: 7, chosen: 15 };

export interface Hand {
  laid(): LaidCard[];
  targets(): Target[];
  press(point: Vec): Drag | undefined;
  hover(point: Vec): boolean;
  /** Plays a card that was chosen in the pause before her turn. */
  steer(): void;
}

export function createHand(
  stage: TableStage,
  table: CardTable,
  parts: Pick<Parts<unknown, unknown>, 'hand' | 'choose'>,
): Hand {
  let lifted: Card | undefined;
  let dragged: { card: Card; at: Vec } | undefined;
  let early: { card: Card; at: Vec } | undefined;

  function fanned(): (HandCard & LaidCard)[] {
    const cards = parts.hand();
    const fan = fanOf(
      stage.size,
      table.layout(),
      cards.map(({ group = 0 }) => group),
    );
    return cards.map((held, index) => {
      const { at: spot, angle } = at(fan, index);
      const isLifted = (held.card === lifted || held.card === early?.card) && !held.dimmed;
      const rise = held.isChosen ? RISE.chosen : isLifted ? RISE.lifted : 0;
      return {
        ...held,
        angle,
        faceUp: true,
        lit: held.lit || held.isChosen,
        at: xy(spot.x, spot.y - rise),
      };
    });
  }

  function choose(card: Card, spot: Vec): void {
    if (table.isMyTurn()) parts.choose(card, spot);
    else if (stage.state.awaited.length === 0) early = { card, at: spot };
    else stage.nudge(spot, t('Wait for your turn'));
  }

  function targets(): (Target & { card: Card; at: Vec })[] {
    const { cardWidth } = table.layout();
    return fanned().map(({ card, at: spot, dimmed, isChosen, label = nameOf(card) }) => ({
      card,
      at: spot,
      id: String(card),
      label: listed(label, isChosen && t('chosen'), dimmed && t('cannot be played')),
      area: cardArea(spot, cardWidth),
      first: !dimmed,
      focus: () => void (lifted = card),
      choose: () => choose(card, spot),
    }));
  }

  function letGo(): void {
    dragged = undefined;
    lifted = undefined;
  }

  return {
    targets,
    laid: () =>
      fanned().map((laid) =>
        laid.card === dragged?.card ? { ...dragged, faceUp: true, held: true, scale: 1.08 } : laid,
      ),
    press(point) {
      const target = targetAt(targets(), point);
      if (!target || dragged) return undefined;
      let hasMoved = false;
      lifted = target.card;
      return {
        move(to) {
          hasMoved ||= vec.distance(to, point) > SLOP;
          if (hasMoved)
            dragged = { card: target.card, at: vec.add(target.at, vec.subtract(to, point)) };
        },
        release(to) {
          const { bar } = table.layout();
          letGo();
          if (!hasMoved || to.y < bar.y + bar.height) target.choose();
        },
        cancel: letGo,
      };
    },
    hover(point) {
      lifted = targetAt(targets(), point)?.card;
      return lifted !== undefined;
    },
    steer() {
      if (!early) return;
      const { awaited, hand, seat } = stage.state;
      const isDue = awaited.length === 1 && awaited[0] === seat;
      if (awaited.length === 0 || (isDue && !table.isMyTurn())) return;
      const { card, at: spot } = early;
      early = undefined;
      if (isDue && hand.includes(card)) parts.choose(card, spot);
    },
  };
}
