/** The parts of a card table that every game of bids and tricks shares. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  inset,
  type Pen,
  type Sound,
  sounds,
  text,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { drawNotes, drawStillCard, numberPad, SWEEP } from '../../cardroom/view/fittings';
import type { CardTable, Parts, TableStage, Tool } from '../../cardroom/view/parts';
import type { Sheet } from '../../cardroom/view/sheet';
import { type Plate, TONES } from '../../cardroom/view/sitters';
import {
  type Card,
  CLUBS,
  DIAMONDS,
  HEARTS,
  nameOf,
  powerOf,
  SPADES,
  suitOf,
} from '../../cards/deck';
import { cardArea, type LaidCard, SLIDE_MS, SNAP } from '../../cards/view/cards';
import { CARD_RATIO } from '../../cards/view/faces';
import { t } from '../../messages';
import { playable, type Sight, takenIn, type TrickCue, TRICKS, winnerOf } from '../tricks';
import { lessonFor, promptFor, reasonToBid, reasonToPlay, whyNot } from './words';

type TrickMove = { card: Card } | { bid: number };
type TrickStage = TableStage<Sight, TrickMove>;
type Shared =
  | 'hand'
  | 'choose'
  | 'laid'
  | 'taken'
  | 'prompt'
  | 'buttons'
  | 'explain'
  | 'lesson'
  | 'forced'
  | 'react';

/** Red and black in turn, with trumps last. */
const SUIT_ORDER = [DIAMONDS, CLUBS, HEARTS, SPADES];
const RUFF: Sound = {
  frequency: 140,
  volume: 0.9,
  wave: 'triangle',
  release: 0.16,
  slide: -2,
  noise: 0.8,
};

const orderOf = (card: Card): number => 20 * SUIT_ORDER.indexOf(suitOf(card)) + powerOf(card);

function trickCards({ trick, step, party }: TrickStage['state'], table: CardTable): LaidCard[] {
  const { cloth, cardWidth, places } = table.layout();
  const centre = centreOf(cloth);
  const height = Math.min(cardWidth * CARD_RATIO, cloth.height * 0.58);
  const rise = Math.min(height * 0.54, (cloth.height - height) / 2);
  return trick.map(({ seat, card }) => {
    const { side, edge } = at(places, seat);
    const drop = side === 0 ? (seat === party.near ? rise : -rise) : 0;
    return {
      card,
      faceUp: true,
      at: xy(centre.x + side * height * 0.78, centre.y + 6 + drop),
      from: edge,
      scale: height / CARD_RATIO / cardWidth,
      angle: (((card * 37) % 11) - 5) / 60,
      lit: step === 'gathering' && winnerOf(trick).card === card,
    };
  });
}

export function lastTrickTool(stage: TrickStage, table: CardTable): Tool {
  function sheet(): Sheet {
    const trick = stage.state.tricks.at(-1);
    if (!trick) return { title: t('No trick has been taken yet'), rows: [] };
    const words = listed(...trick.flatMap(({ seat, card }) => [table.nameOf(seat), nameOf(card)]));
    const draw: NonNullable<Sheet['picture']>['draw'] = (pen, area) =>
      trick.forEach(({ seat, card }, index) => {
        const spot = xy(centreOf(area).x + (index - 1.5) * 78, area.y + 76);
        if (winnerOf(trick).seat === seat) box(pen, inset(cardArea(spot, 66), -4), 10, TONES.gold);
        drawStillCard(stage, pen, table, card, spot, 66);
        text(pen, table.nameOf(seat), xy(spot.x, area.y + 13), {
          size: 13,
          color: TONES.ink,
          maxWidth: 74,
        });
      });
    return { title: t('Last trick'), picture: { height: 130, words, draw }, rows: [] };
  }
  return {
    key: 'l',
    label: t('Last', { context: 'the last trick' }),
    icon: 'M-2-7H7V7H-2zM-5-5L-9-4L-6 7',
    sheet,
  };
}

/** The tricks that a seat has, of those that it bid. */
export function bidBadge(
  { bids, tricks }: Sight,
  seat: number,
): Pick<Plate, 'badge' | 'badgeColor'> {
  const bid = bids[seat] ?? null;
  const taken = at(takenIn(tricks), seat);
  if (bid === null) return {};
  if (bid > 0)
    return {
      badge: t('{taken} of {bid}', { taken, bid }),
      badgeColor: taken >= bid ? TONES.good : undefined,
    };
  return taken > 0
    ? { badge: t('Nil lost'), badgeColor: TONES.bad }
    : { badge: t('Nil'), badgeColor: TONES.gold };
}

/** Notes on either side of the trick, which make way for the keys of a bid. */
export function drawSideNotes(
  stage: TrickStage,
  pen: Pen,
  table: CardTable,
  sides: readonly (string | false)[][],
): void {
  if (stage.state.step === 'bidding' && table.isMyTurn() && stage.size.portrait) return;
  const { cloth } = table.layout();
  const reach = Math.min(cloth.width / 2 - 38, 250);
  const y = cloth.y + cloth.height * (stage.size.portrait ? 0.48 : 0.6);
  sides.forEach((notes, side) =>
    drawNotes(pen, xy(centreOf(cloth).x + (2 * side - 1) * reach, y), notes, 76),
  );
}

function react(stage: TrickStage, table: CardTable, cue: TrickCue): void {
  if (cue.kind === 'dealt') return;
  const name = table.nameOf(cue.seat);
  const { badge } = table.placeOf(cue.seat);
  if (cue.kind === 'bid') {
    const words = cue.bid === 0 ? t('Nil!') : t('I’ll take {bid}', { bid: cue.bid });
    table.feel(cue.seat, 'calm', words);
    stage.sound(sounds.note, { step: cue.bid, volume: 0.6 });
    stage.announce(listed(name, words));
  } else if (cue.kind === 'played') {
    stage.sound(SNAP);
    stage.announce(listed(name, nameOf(cue.card)));
    const spot = trickCards(stage.state, table).at(-1)?.at;
    if (!cue.isRuff || !spot) return;
    const robbed = winnerOf(stage.state.trick.slice(0, -1));
    if (powerOf(robbed.card) > 12) table.feel(robbed.seat, 'shocked');
    stage.sound(RUFF, { delayMs: SLIDE_MS });
    stage.effects.ring(spot, { color: TONES.gold, radius: 70, delayMs: SLIDE_MS });
    stage.effects.after(SLIDE_MS, () => stage.effects.shake(2.5));
  } else {
    stage.sound(SWEEP);
    stage.announce(t('Trick: {name}', { name }));
    if (cue.bid === 0 && cue.count === 1) {
      table.groan(cue.seat);
      stage.sound(sounds.sigh);
      stage.effects.shout(t('Nil broken!'), { color: TONES.bad, size: 36 });
    } else if (cue.count === cue.bid) {
      table.gloat(cue.seat);
      stage.sound(sounds.coin, { volume: 0.6, delayMs: SLIDE_MS });
      stage.effects.burst(badge, {
        colors: [TONES.gold, TONES.good],
        form: 'spark',
        reach: 50,
        delayMs: SLIDE_MS,
      });
    }
  }
}

export function trickParts(
  stage: TrickStage,
  table: CardTable,
  leastBid: number,
): Pick<Required<Parts<TrickMove, TrickCue>>, Shared> {
  return {
    hand() {
      const { state } = stage;
      const allowed =
        state.step === 'playing' && table.isMyTurn() ? playable(state.hand, state) : state.hand;
      return state.hand
        .toSorted((a, b) => orderOf(a) - orderOf(b))
        .map((card) => ({ card, dimmed: !allowed.includes(card) }));
    },
    choose(card, spot) {
      if (!stage.play({ card })) stage.nudge(spot, whyNot(stage.state, card));
    },
    laid: () => trickCards(stage.state, table),
    taken() {
      const trick = stage.state.tricks.at(-1);
      return trick && { seat: winnerOf(trick).seat, cards: trick.map(({ card }) => card) };
    },
    prompt: () =>
      stage.state.step === 'playing'
        ? promptFor(stage.state)
        : stage.state.step === 'bidding'
          ? t('How many tricks?')
          : undefined,
    buttons() {
      if (stage.state.step !== 'bidding') return [];
      const { cloth } = table.layout();
      const room = { ...cloth, y: cloth.y + 30, height: cloth.height - 30 };
      return numberPad(room, range(TRICKS + 1).slice(leastBid), 7, (bid) => ({
        label: bid === 0 ? t('Bid nil') : t('Bid {bid}', { bid }),
        words: bid === 0 ? t('Nil') : String(bid),
        first: bid === 3,
        choose: () => stage.attempt({ bid }),
      }));
    },
    explain: (move) =>
      'card' in move
        ? { id: String(move.card), reason: reasonToPlay(stage.state, move.card) }
        : { id: `number ${move.bid}`, reason: reasonToBid(stage.state, move.bid) },
    lesson: () =>
      stage.state.step === 'playing'
        ? lessonFor(stage.state)
        : t('Bid the tricks you can win. Spades are trumps'),
    forced() {
      const { step, hand } = stage.state;
      return step === 'playing' && hand.length === 1 ? { card: at(hand, 0) } : undefined;
    },
    react: (cue) => react(stage, table, cue),
  };
}
