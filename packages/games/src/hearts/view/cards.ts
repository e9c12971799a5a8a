/** Where every card in sight belongs. */
import { at, range, vec } from '@playloft/engine/rules';
import { centreOf, type StageSize, xy } from '@playloft/engine/stage';
import { DECK_SIZE } from '../../kits/cards/deck';
import type { LaidCard } from '../../kits/cards/view/cards';
import { passDistance, type Seen } from '../state';
import { leftOf, playable, SEATS, winnerOf } from '../tricks';
import { fanOf, type Layout, layoutFor, passSlots } from './layout';
import { type Handling, isAwaited, isHandOver } from './scene';

const DEAL_MS = 13;
const HELD_WIDTH = 19;
const TUCKED_WIDTH = 14;

/** The player's cards: those in her hand, and any that she has put out to pass. */
export function ownCards(size: StageSize, seen: Seen, handling: Handling): LaidCard[] {
  if (isHandOver(seen)) return [];
  const { chosen, lifted, dragged, isDealing } = handling;
  const layout = layoutFor(size);
  const allowed =
    seen.step === 'playing' && isAwaited(seen) ? playable(seen.hand, seen) : undefined;
  const isNew = seen.tricks.length === 0 && !seen.trick.some(({ seat }) => seat === 0);
  const giver = at(layout.places, leftOf(0, SEATS - passDistance(seen)));

  // The others keep their places while some are chosen, so that the next tap lands where it aims.
  return fanOf(size, seen.hand).map(({ card, at: spot, angle }, index): LaidCard => {
    if (card === dragged?.card) return { ...dragged, faceUp: true, held: true, scale: 1.08 };
    if (chosen.includes(card)) {
      return {
        card,
        faceUp: true,
        at: at(passSlots(layout), chosen.indexOf(card)),
        scale: layout.trickScale,
      };
    }
    const dimmed = allowed !== undefined && !allowed.includes(card);
    const isReceived = seen.received.includes(card);
    const rise = (allowed && !dimmed ? 7 : 0) + (card === lifted && !dimmed ? 7 : 0);
    return {
      card,
      angle,
      dimmed,
      faceUp: true,
      at: xy(spot.x, spot.y - rise),
      lit: isNew && isReceived,
      from: isReceived ? giver.edge : undefined,
      delayMs: isDealing ? DEAL_MS * SEATS * index : 0,
    };
  });
}

/** The backs in the rivals' hands. They take numbers from other decks, which name no real card. */
export function heldCards(layout: Layout, seen: Seen, { isDealing }: Handling): LaidCard[] {
  if (isHandOver(seen)) return [];
  return [1, 2, 3].flatMap((seat) => {
    const count = at(seen.counts, seat);
    const pivot = vec.add(at(layout.places, seat).edge, xy(0, 24 * layout.scale));
    return range(count).map((index) => {
      const angle = (index - (count - 1) / 2) * 0.1;
      return {
        card: seat * DECK_SIZE + index,
        faceUp: false,
        holder: seat,
        angle,
        at: vec.add(pivot, vec.fromAngle(angle - Math.PI / 2, 32 * layout.scale)),
        scale: (HELD_WIDTH * layout.scale) / layout.cardWidth,
        from: isDealing ? undefined : pivot,
        delayMs: isDealing ? DEAL_MS * (SEATS * index + seat) : 0,
      };
    });
  });
}

/** Cards on their way under a plate: the trick just taken, or those that the player passed. */
export function leavingCards(layout: Layout, seen: Seen): LaidCard[] {
  const last = seen.tricks.at(-1);
  const isSwapping = seen.step === 'passing' || seen.step === 'settling';
  const cards = last?.map(({ card }) => card) ?? (isSwapping ? seen.gave : []);
  const spot = centreOf(at(layout.places, last ? winnerOf(last).seat : passDistance(seen)).plate);
  const scale = TUCKED_WIDTH / layout.cardWidth;
  return cards.map((card, index) => ({
    card,
    faceUp: true,
    at: spot,
    from: spot,
    scale,
    delayMs: 35 * index,
  }));
}

export function trickCards({ places, trickScale }: Layout, { trick, step }: Seen): LaidCard[] {
  return trick.map(({ seat, card }) => ({
    card,
    faceUp: true,
    at: at(places, seat).played,
    from: at(places, seat).edge,
    scale: trickScale,
    angle: (((card * 37) % 11) - 5) / 60,
    lit: step === 'gathering' && winnerOf(trick).card === card,
  }));
}
