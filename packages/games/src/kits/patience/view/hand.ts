/** Picking cards up and putting them down: by drag, by a tap that finds their place, or by keys. */
import { at, maxBy, minBy, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type Drag,
  ORIGIN,
  sounds,
  type Stage,
  type Target,
  targetAt,
  xy,
} from '@playloft/engine/stage';
import { nameOf, suitOf } from '../../cards/deck';
import { cardArea } from '../../cards/view/cards';
import { t } from '../../messages';
import {
  canLift,
  faceUpIn,
  isLegal,
  type Laws,
  type PatienceMove,
  type Table,
  topOf,
} from '../patience';
import { gripOf, type Layout, spotsOf } from './layout';

export interface Lifted {
  from: number;
  count: number;
  /** How far a drag has carried them. */
  carried?: Vec;
}

export interface Hand {
  lifted: Lifted | undefined;
  /** The piles that the lifted cards may go to. */
  openPiles(): number[];
  press(point: Vec): Drag | undefined;
  targets(): Target[];
}

interface Grip extends Target {
  from: number;
  count: number;
}

const TAP_REACH = 7;

export function createHand<State extends Table>(
  stage: Stage<State, PatienceMove>,
  laws: Laws<State>,
  layoutOf: () => Layout,
  whyNot: (move: PatienceMove) => string | undefined,
): Hand {
  const hand: Hand = { lifted: undefined, openPiles, press, targets: grips };

  function openPiles(lifted = hand.lifted): number[] {
    if (!lifted) return [];
    const { from, count } = lifted;
    return range(stage.state.piles.length).filter((to) =>
      isLegal(laws, stage.state, { from, to, count }),
    );
  }

  function attempt(move: PatienceMove, pile: number): void {
    hand.lifted = undefined;
    stage.attempt(move, gripOf(layoutOf(), stage.state, pile), whyNot(move));
  }

  /** Home first, then its own suit, any card, a gap and a cell. Ties go round, tap by tap. */
  function sendOnward({ from, count }: Lifted): void {
    const { state } = stage;
    const card = at(state.piles, from).at(-count) ?? 0;
    const { places } = layoutOf();
    const appeal = (pile: number): number => {
      const top = topOf(state, pile);
      const { kind } = at(places, pile);
      if (kind !== 'column')
        return kind === at(places, from).kind ? -Infinity : kind === 'home' ? 5 : 1;
      return top === undefined ? 2 : 3 + Number(suitOf(top) === suitOf(card));
    };
    const turn = (pile: number): number =>
      ((pile - from + places.length) % places.length) / places.length;
    const to = maxBy(openPiles({ from, count }), (pile) => appeal(pile) - turn(pile));
    attempt({ from, to: to ?? from, count }, from);
  }

  function lift(from: number, count: number): boolean {
    hand.lifted = undefined;
    if (at(layoutOf().places, from).kind === 'stock') {
      attempt({ act: 'draw' }, from);
    } else if (count > 0 && canLift(laws, stage.state, from, count)) {
      hand.lifted = { from, count };
      stage.sound(sounds.tap);
    } else if (count > 0) {
      stage.nudge(gripOf(layoutOf(), stage.state, from, count), t('Not free to move'));
    }
    return hand.lifted !== undefined;
  }

  function choose(pile: number, count: number): void {
    const { lifted } = hand;
    if (!lifted || at(layoutOf().places, pile).kind === 'stock') lift(pile, count);
    else if (lifted.from === pile) sendOnward(lifted);
    else attempt({ from: lifted.from, to: pile, count: lifted.count }, pile);
  }

  function grips(): Grip[] {
    const layout = layoutOf();
    const { state } = stage;
    return layout.places.flatMap((place, from) => {
      const spots = spotsOf(layout, state, from);
      const faceUp = faceUpIn(state, from);
      const counts =
        faceUp === 0 ? [0] : range(place.kind === 'column' ? faceUp : 1).map((depth) => depth + 1);
      return counts.toReversed().map((count) => {
        const card = at(state.piles, from)[spots.length - count];
        const what =
          card === undefined
            ? t('{count, plural, one {# card} other {# cards}}', { count: spots.length })
            : nameOf(card);
        const area = cardArea(spots.at(-Math.max(1, count)) ?? place.at, layout.cardWidth);
        if (count > 1)
          area.height = at(spots, spots.length - count + 1).y - at(spots, spots.length - count).y;
        return {
          id: `${from} ${count}`,
          label: t('{place}: {what}', { place: place.name, what }),
          area,
          from,
          count,
          choose: () => choose(from, count),
        };
      });
    });
  }

  /** A column takes a drop anywhere along it, and any pile takes one that is near. */
  function drop({ from, count }: Lifted, carried: Vec): void {
    const layout = layoutOf();
    const spot = vec.add(spotsOf(layout, stage.state, from).at(-count) ?? ORIGIN, carried);
    const distanceTo = (pile: number): number => {
      const place = at(layout.places, pile);
      const y = place.kind === 'column' ? Math.max(place.at.y, spot.y) : place.at.y;
      return vec.distance(spot, xy(place.at.x, y));
    };
    const near = range(layout.places.length).filter(
      (pile) => distanceTo(pile) < layout.cardWidth * 1.1,
    );
    const open = openPiles().filter((pile) => near.includes(pile));
    const to = minBy(open, distanceTo) ?? minBy(near, distanceTo) ?? from;
    if (to === from) hand.lifted = undefined;
    else attempt({ from, to, count }, to);
  }

  function press(start: Vec): Drag | undefined {
    const grip = targetAt(grips(), start);
    if (!grip || hand.lifted?.carried || !lift(grip.from, grip.count)) return undefined;
    const { lifted } = hand;
    return {
      move(point) {
        if (lifted && (lifted.carried || vec.distance(point, start) > TAP_REACH))
          lifted.carried = vec.subtract(point, start);
      },
      release() {
        if (!lifted || lifted !== hand.lifted) return;
        if (lifted.carried) drop(lifted, lifted.carried);
        else sendOnward(lifted);
      },
      cancel: () => void (hand.lifted = undefined),
    };
  }

  return hand;
}
