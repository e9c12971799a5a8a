/** A practised player's rules of thumb. They read only the seat's own hand and what is gone. */
import { SPADES } from '../cards/deck';
import { above, countOf, heldIn, highest, lowest, type Position } from './position';
import { partnerOf, SEATS } from './tricks';

const LAST = SEATS - 1;
/** With fewer of a suit in other hands, someone is likely to trump it. */
const SAFE_TO_CASH = 5;

const othersIn = (position: Position, suit: number): number =>
  (position.unplayed[suit] ?? 0) & ~heldIn(position, suit);

const isOnNil = ({ bids, taken }: Position, seat: number): boolean =>
  bids[seat] === 0 && taken[seat] === 0;

function lead(position: Position): number {
  const { turn, duties } = position;
  const isDucking = isOnNil(position, turn);
  const isCovering = duties.partners && isOnNil(position, partnerOf(turn));
  const isHunting = isOnNil(position, (turn + 1) % SEATS) || isOnNil(position, (turn + 3) % SEATS);
  const trumps = countOf(heldIn(position, SPADES));
  let choice = -1;
  let bestUrge = -Infinity;
  for (let suit = 0; suit <= SPADES; suit += 1) {
    const held = heldIn(position, suit);
    const isLocked = suit === SPADES && duties.spadesLocked && !position.isBroken;
    if (held === 0 || (isLocked && choice >= 0)) continue;
    const others = othersIn(position, suit);
    const isMaster = held > others;
    const isHigh = !isDucking && (isCovering || (isMaster && !isHunting));
    const bit = isHigh ? highest(held) : lowest(held);
    let urge = (trumps > 0 ? -countOf(held) : countOf(held) - 6) - (suit === SPADES ? 6 : 0);
    if (isDucking || (isHunting && !isCovering)) urge = countOf(above(others, bit)) - bit;
    else if (isCovering) urge = bit;
    else if (isMaster && suit === SPADES) urge = 3 * trumps > countOf(others) ? 8 : -3;
    else if (isMaster)
      urge = countOf(others) >= SAFE_TO_CASH || othersIn(position, SPADES) === 0 ? 10 : -2;
    // A guarded king is better led up to than away from.
    else if (countOf(above(others, highest(held))) === 1) urge -= 3;
    if (urge <= bestUrge) continue;
    bestUrge = urge;
    choice = 16 * suit + bit;
  }
  return choice;
}

/** The card of a side suit that is least missed, or for a nil the most dangerous. */
function discard(position: Position, isDucking: boolean): number {
  let choice = 16 * SPADES + lowest(heldIn(position, SPADES));
  let bestUrge = -Infinity;
  for (let suit = 0; suit < SPADES; suit += 1) {
    const held = heldIn(position, suit);
    if (held === 0) continue;
    const bit = isDucking ? highest(held) : lowest(held);
    const urge = (isDucking ? bit : -bit) - countOf(held);
    if (urge <= bestUrge) continue;
    bestUrge = urge;
    choice = 16 * suit + bit;
  }
  return choice;
}

/** Whether to leave the trick with whoever has it. */
function isContent(position: Position): boolean {
  const { duties, leader, turn, best, played } = position;
  if (!duties.partners) return false;
  const partner = partnerOf(turn);
  if (isOnNil(position, leader)) return leader !== partner;
  if (leader !== partner) return false;
  return (
    played === LAST ||
    above(othersIn(position, best >> 4), best & 15) === 0 ||
    best >> 4 !== position.led
  );
}

export function instinct(position: Position): number {
  if (position.played === 0) return lead(position);
  const { duties, led, best, turn, played } = position;
  const isDucking = isOnNil(position, turn);
  const suit = heldIn(position, led) === 0 ? SPADES : led;
  const held = heldIn(position, suit);
  const winners = suit === best >> 4 ? above(held, best & 15) : suit === SPADES ? held : 0;
  const losers = held & ~winners;
  const mustStay = held !== 0 && (suit === led || duties.mustTrump);

  if (isDucking) {
    if (losers !== 0) return 16 * suit + highest(losers);
    if (!mustStay) return discard(position, true);
    return 16 * suit + (played === LAST ? highest(held) : lowest(held));
  }
  if (winners === 0 || (!duties.mustBeat && isContent(position)))
    return mustStay ? 16 * suit + lowest(held) : discard(position, false);
  if (played === LAST || suit !== led) return 16 * suit + lowest(winners);
  const isCovering = duties.partners && played === 1 && isOnNil(position, partnerOf(turn));
  if (isCovering || held > othersIn(position, suit)) return 16 * suit + highest(winners);
  if (duties.mustBeat) return 16 * suit + lowest(winners);
  // Second hand low, third hand high.
  return 16 * suit + (played === 1 ? lowest(held) : highest(winners));
}
