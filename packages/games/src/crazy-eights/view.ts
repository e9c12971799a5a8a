import { at, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  type Button,
  centreOf,
  divide,
  drawButtons,
  fade,
  pressButton,
  rectAround,
  shifted,
  sounds,
  type Target,
  targetAt,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { type Card, nameOf, rankOf, suitOf, SUIT_NAMES } from '../kits/cards/deck';
import { cardArea, type LaidCard, SLIDE_MS, SNAP } from '../kits/cards/view/cards';
import { drawPip } from '../kits/cards/view/faces';
import { t } from './messages';
import { type Cue, DRAW_TWO, type Move, playable, REVERSE, type Seen, SKIP, WILD } from './turns';
import {
  drawTable,
  type EightsStage,
  handOf,
  layoutOf,
  nameOfSeat,
  PALETTE,
  plateOf,
} from './view/table';

const SUIT_CALLS = [t('CLUBS!'), t('DIAMONDS!'), t('HEARTS!'), t('SPADES!')];
const CALLS: Partial<Record<number, string>> = {
  [DRAW_TWO]: t('Draw two!'),
  [SKIP]: t('Skipped!'),
  [REVERSE]: t('Reverse!', { context: 'play changes direction' }),
};

function react(stage: EightsStage, cue: Cue): void {
  const { pile } = layoutOf(stage);
  const name = nameOfSeat(stage.state, cue.seat);
  stage.sound(SNAP);
  const { you, near } = stage.state.party;
  const isYou = cue.seat === you;
  if (cue.kind === 'scored')
    return stage.effects.shout(t('{name}: +{points}', { name, points: cue.points }), { size: 32 });
  if (cue.kind === 'drew')
    return stage.announce(isYou ? t('You drew a card') : t('{name} drew a card', { name }));
  const call = CALLS[rankOf(cue.card)];
  const suit = at(SUIT_NAMES, stage.state.suit);
  const card = nameOf(cue.card);
  const played = isYou
    ? t('You played the {card}.', { card })
    : t('{name} played the {card}.', { name, card });
  stage.announce(sentences(played, call ?? t('Follow {suit}', { suit })));
  if (rankOf(cue.card) === WILD) {
    stage.effects.shout(at(SUIT_CALLS, stage.state.suit), { y: pile.y - 80, size: 34 });
    stage.effects.burst(pile, {
      colors: ['#ffd23f', '#4cc9f0', '#ff5d8f'],
      form: 'spark',
      count: 22,
      reach: 110,
      delayMs: SLIDE_MS,
    });
    stage.sound(sounds.coin);
  } else if (call) {
    const spot =
      rankOf(cue.card) === REVERSE
        ? pile
        : centreOf(shifted(plateOf(stage, cue.victim), 0, cue.victim === near ? 0 : 70));
    stage.effects.float(spot, call, { color: PALETTE.gold, size: 22 });
    stage.sound(sounds.whoosh);
  }
}

export function createView(stage: EightsStage): View<AtTable<Seen>, Cue> {
  /** The eight for which a suit is being named. */
  let wild: Card | undefined;
  let lastSeat: number | undefined;

  function attempt(wanted: Move, spot: Vec): void {
    const { party, drawn, suit } = stage.state;
    wild = undefined;
    if (stage.play(wanted)) return;
    stage.nudge(
      spot,
      !party.canMove
        ? t('Wait for your turn')
        : drawn === null
          ? t('Match {suit} or the rank', { suit: at(SUIT_NAMES, suit) })
          : t('Play the new card, or keep it'),
    );
  }

  function pick({ card, at: spot }: LaidCard): void {
    if (rankOf(card) === WILD && stage.state.party.canMove && playable(stage.state).includes(card))
      wild = card;
    else attempt({ card, suit: suitOf(card) }, spot);
  }

  function buttons(): Button[] {
    const { centre } = layoutOf(stage);
    const card = wild;
    if (card !== undefined) {
      return divide(rectAround(centre, 300, 74), 4, 1, 8).map((area, suit) => ({
        id: `suit ${suit}`,
        label: at(SUIT_NAMES, suit),
        words: '',
        area,
        color: '#fff4e2',
        first: suit === 0,
        choose: () => attempt({ card, suit }, centre),
      }));
    }
    if (!stage.state.party.canMove || stage.state.drawn === null) return [];
    return [
      {
        id: 'pass',
        label: t('Keep it'),
        color: PALETTE.back,
        area: rectAround(xy(centre.x - 44, centre.y), 90, 44),
        choose: () => attempt({ act: 'pass' }, centre),
      },
    ];
  }

  function cards(): Target[] {
    const { stock, cardWidth } = layoutOf(stage);
    if (wild !== undefined) return [];
    const held = handOf(stage).map((laid) => ({
      id: String(laid.card),
      label: nameOf(laid.card),
      area: cardArea(laid.at, cardWidth),
      first: !laid.dimmed,
      choose: () => pick(laid),
    }));
    return [
      {
        id: 'stock',
        label: t('Draw a card'),
        area: cardArea(stock, cardWidth),
        choose: () => attempt({ act: 'draw' }, stock),
      },
      ...held,
    ];
  }

  return {
    draw(pen) {
      const { centre } = layoutOf(stage);
      drawTable(stage, pen, lastSeat);
      if (wild === undefined) return drawButtons(pen, buttons());
      box(pen, rectAround(xy(centre.x, centre.y - 16), 324, 130), 20, fade('#2a0f2e', 0.92));
      text(pen, t('Name the next suit'), xy(centre.x, centre.y - 58), { size: 17 });
      drawButtons(pen, buttons());
      buttons().forEach(({ area }, suit) => drawPip(pen, suit, centreOf(area), 22));
    },
    cue(cue) {
      if (cue.kind === 'played') lastSeat = cue.seat;
      react(stage, cue);
    },
    press(point) {
      if (pressButton(stage, buttons(), point)) return undefined;
      const card = targetAt(cards(), point);
      wild = undefined;
      return { release: () => card?.choose() };
    },
    key({ action }) {
      if (action === 'back') wild = undefined;
      return action === 'back';
    },
    hover: (point) => targetAt([...cards(), ...buttons()], point) !== undefined,
    targets: () => [...cards(), ...buttons()],
    coach() {
      const { owed, party } = stage.state;
      if (owed && party.canMove) return { words: t('Play a two, or draw {owed}', { owed }) };
      if (!stage.fresh || wild !== undefined) return undefined;
      const { stock } = layoutOf(stage);
      const fitting = handOf(stage).find(({ dimmed }) => !dimmed);
      return {
        words: fitting ? t('Match the suit or the number') : t('Nothing fits, so draw a card'),
        path: [fitting?.at ?? stock],
      };
    },
    summary() {
      const winner = stage.state.counts.indexOf(0);
      return {
        title:
          winner > 0
            ? t('{name} wins', { name: nameOfSeat(stage.state, winner) })
            : winner === 0
              ? t('You win!')
              : t('Game over'),
        facts: [[t('Cards played'), String(stage.state.played)]],
      };
    },
    endHoldMs: 1400,
  };
}
