/** Turns taps, drags and keys on the player's cards into moves. */
import { at, createRng, vec, type Vec } from '@playloft/engine/rules';
import { type Drag, sounds, type Target, targetAt, xy } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { type Card, nameOf } from '../../kits/cards/deck';
import { cardArea } from '../../kits/cards/view/cards';
import { t } from '../messages';
import { opponent } from '../opponent';
import { type Move, PASSED_CARDS } from '../state';
import { winnerOf } from '../tricks';
import { ownCards } from './cards';
import { layoutFor } from './layout';
import { type Handling, type HeartsStage, isAwaited } from './scene';
import { listOf, whyNot } from './words';

/** A finger that moves less than this has tapped. */
const SLOP = 12;

export interface Hand {
  targets(): Target[];
  press(point: Vec): Drag | undefined;
  hover(point: Vec): boolean;
  /** Plays a lead that was chosen early, and the last card, which is no choice. */
  steer(this: void): void;
  hint(this: void): void;
  /** Where a card lies that an expert would pass. */
  adviceOnPassing(): Vec | undefined;
}

export function createHand(stage: HeartsStage, handling: Handling): Hand {
  let queued: Card | undefined;
  const laid = (): ReturnType<typeof ownCards> => ownCards(stage.size, stage.state, handling);
  const expertMove = (): Move => opponent(stage.state, 'hard', createRng(stage.state.hand.length));

  function toggle(card: Card, spot: Vec): void {
    const others = handling.chosen.filter((one) => one !== card);
    if (others.length === PASSED_CARDS) return stage.nudge(spot, t('Put one back first'));
    handling.chosen = others.length < handling.chosen.length ? others : [...others, card];
    stage.sound(sounds.pick, { step: handling.chosen.length });
  }

  function choose(card: Card, spot: Vec): void {
    const { state } = stage;
    if (state.step === 'passing' && isAwaited(state)) return toggle(card, spot);
    if (state.step === 'gathering' && winnerOf(state.trick).seat === 0) {
      queued = card;
      handling.lifted = card;
    } else stage.attempt({ card }, spot, whyNot(state));
  }

  function cards(): (Target & { card: Card; at: Vec })[] {
    const { cardWidth } = layoutFor(stage.size);
    const isPassReady = handling.chosen.length === PASSED_CARDS;
    return laid().map(({ card, at: spot, dimmed, scale = 1 }) => {
      const isChosen = handling.chosen.includes(card);
      // Once three are out, the focus goes on to the button.
      const isSpent = isChosen && isPassReady;
      return {
        card,
        at: spot,
        id: `${card}${isSpent ? ' out' : ''}`,
        label: listed(nameOf(card), isChosen && t('to be passed'), dimmed && t('cannot be played')),
        area: cardArea(spot, cardWidth * scale),
        first: stage.state.step === 'playing' && !dimmed,
        focus: () => void (handling.lifted = card),
        choose: () => choose(card, spot),
      };
    });
  }

  return {
    targets: cards,
    press(point) {
      const target = targetAt(cards(), point);
      if (!target || handling.dragged) return undefined;
      const { card } = target;
      let hasMoved = false;
      const letGo = (): void =>
        void Object.assign(handling, { dragged: undefined, lifted: undefined });
      handling.lifted = card;
      return {
        move(to) {
          hasMoved ||= vec.distance(to, point) > SLOP;
          if (hasMoved)
            handling.dragged = { card, at: vec.add(target.at, vec.subtract(to, point)) };
        },
        release(to) {
          const { bar } = layoutFor(stage.size);
          const isOnTable = to.y < bar.y + bar.height;
          letGo();
          if (!hasMoved || isOnTable !== handling.chosen.includes(card)) target.choose();
        },
        cancel: letGo,
      };
    },
    hover(point) {
      handling.lifted = targetAt(cards(), point)?.card;
      return handling.lifted !== undefined;
    },
    steer() {
      const { state } = stage;
      if (state.step === 'gathering') return;
      const card = queued;
      queued = undefined;
      if (state.step !== 'playing' || !isAwaited(state)) return;
      if (state.hand.length === 1) stage.play({ card: at(state.hand, 0) });
      else if (card !== undefined)
        stage.attempt({ card }, layoutFor(stage.size).centre, whyNot(state));
    },
    hint() {
      const move = expertMove();
      if ('pass' in move) {
        handling.chosen = move.pass;
        stage.announce(t('Try passing {cards}', { cards: listOf(move.pass) }));
      } else if ('card' in move) {
        const spot = laid().find(({ card }) => card === move.card)?.at;
        if (spot) stage.demonstrate([xy(spot.x - 8, spot.y - 20)]);
        stage.announce(t('Try the {card}', { card: nameOf(move.card) }));
      }
    },
    adviceOnPassing() {
      const move = expertMove();
      const spot = laid().find(({ card }) => 'pass' in move && move.pass.includes(card))?.at;
      return spot && xy(spot.x - 8, spot.y - 20);
    },
  };
}
