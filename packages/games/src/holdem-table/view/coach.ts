/** The odds beside her cards, and the reasons behind a hint. */
import { createRng } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  fade,
  line,
  type Pen,
  rect,
  type Rect,
  text,
  xy,
} from '@playloft/engine/stage';
import type { CardTable } from '../../kits/cardroom/view/parts';
import { TONES } from '../../kits/cardroom/view/sitters';
import { contenders, owedBy } from '../betting';
import { categoryOf } from '../hands';
import { placeNeeded } from '../ladder';
import { t } from '../messages';
import { equityOf, priceOf } from '../odds';
import { rivalsOf } from '../opponent';
import { type Move, PLAYER, type Seen } from '../state';
import type { PokerStage } from './cloth';
import { HAND_NAMES } from './sheets';

const TRIALS = 600;
const percent = (share: number): number => Math.round(100 * share);

/** The room to the left of her two cards, and to the right. */
export function flanksOf({ size }: PokerStage, table: CardTable): [Rect, Rect] {
  const { bar, cardWidth } = table.layout();
  const y = bar.y + bar.height + 8;
  const width = bar.width / 2 - cardWidth - 2;
  const height = Math.min(96, size.height - y - 6);
  return [rect(bar.x, y, width, height), rect(bar.x + bar.width - width, y, width, height)];
}

export interface Coach {
  draw(pen: Pen): void;
  reasonFor(move: Move): string;
}

export function createCoach(stage: PokerStage, table: CardTable): Coach {
  let known = { situation: '', chance: 0 };

  function chanceIn(seen: Seen): number {
    const rivals = rivalsOf(seen, PLAYER, false);
    const situation = [seen.hand, seen.board, rivals].join();
    if (known.situation !== situation)
      known = { situation, chance: equityOf(seen.hand, seen.board, rivals, TRIALS, createRng(1)) };
    return known.chance;
  }

  function drawOdds(pen: Pen, area: Rect, seen: Seen): void {
    const { x, y } = centreOf(area);
    const chance = chanceIn(seen);
    const gauge = rect(x - 46, y - 4, 92, 10);
    const style = { size: 11, weight: 500, maxWidth: area.width };
    text(pen, t('Wins {chance}%', { chance: percent(chance) }), xy(x, y - 19), {
      size: 16,
      color: TONES.gold,
    });
    box(pen, gauge, 5, fade('#0a0618', 0.55));
    box(
      pen,
      { ...gauge, width: Math.max(6, gauge.width * stage.tweens.value('chance', chance)) },
      5,
      TONES.good,
    );
    if (!table.isMyTurn() || owedBy(seen, PLAYER) === 0) {
      const rivals = rivalsOf(seen, PLAYER, false).length;
      return text(
        pen,
        t('against {rivals, plural, one {# hand} other {# hands}}', { rivals }),
        xy(x, y + 20),
        style,
      );
    }
    const mark = gauge.x + gauge.width * priceOf(seen, PLAYER);
    line(pen, [xy(mark, y - 7), xy(mark, y + 9)], '#ffffff', 2.5);
    text(
      pen,
      t('A call needs {price}%', { price: percent(priceOf(seen, PLAYER)) }),
      xy(x, y + 20),
      style,
    );
  }

  return {
    draw(pen) {
      const { state } = stage;
      const [left, right] = flanksOf(stage, table);
      const { x, y } = centreOf(left);
      const isIn = state.hand.length > 0;
      const held = isIn ? HAND_NAMES[categoryOf([...state.hand, ...state.board])] : t('Folded');
      const goal = t('{place, plural, one {Win to move on} other {Top # move on}}', {
        place: placeNeeded(state.level),
      });
      text(pen, held, xy(x, y - 10), { size: 16, color: TONES.gold, maxWidth: left.width - 10 });
      text(pen, goal, xy(x, y + 10), { size: 11, weight: 500, maxWidth: left.width });
      const isLive = isIn && contenders(state).length > 1 && state.shown.flat().length === 0;
      if (state.house.coach && isLive) drawOdds(pen, right, state);
    },
    reasonFor(move) {
      const { state } = stage;
      const [chance, price] = [percent(chanceIn(state)), percent(priceOf(state, PLAYER))];
      const isAhead = chance > 100 / (1 + rivalsOf(state, PLAYER, false).length);
      if ('raise' in move)
        return isAhead
          ? t('You win about {chance}% of the time, so make them pay.', { chance })
          : t('Your cards are modest, but a bet may well take the pot now.');
      if (price === 0) return t('It costs nothing to stay in.');
      if ('act' in move && move.act === 'call')
        return t('You win about {chance}% of the time, and a call needs {price}%.', {
          chance,
          price,
        });
      if (chance <= price)
        return t('You win only {chance}% of the time, and a call needs {price}%.', {
          chance,
          price,
        });
      return state.toMatch > state.bigBlind || state.board.length > 0
        ? t('Whoever bet probably holds better than random cards.')
        : t('With so many still to act, wait for better cards.');
    },
  };
}
