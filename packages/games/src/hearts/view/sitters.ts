/** The rivals in their seats, and everyone's plate. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  fade,
  type Pen,
  placed,
  rectAround,
  shifted,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { DIAMONDS, HEARTS, SPADES } from '../../kits/cards/deck';
import { type Mood, person } from '../../kits/cardroom/view/portrait';
import { type Sitter, stampRival } from '../../kits/cardroom/view/sitters';
import { drawPip } from '../../kits/cards/view/faces';
import type { Seen } from '../state';
import {
  JACK_OF_DIAMONDS,
  penaltiesOf,
  QUEEN_OF_SPADES,
  SEATS,
  takerOf,
  totalsOf,
} from '../tricks';
import { CAST } from './cast';
import type { Layout } from './layout';
import { figure, type HeartsStage, isHandOver, nameAt, type Reactions, rivalAt } from './scene';
import { PALETTE } from './table';

const RIVAL_SEATS = [1, 2, 3];
const STARS = { person: 0, easy: 1, medium: 2, hard: 3 };

const isOnTurn = ({ step, awaited }: Seen, seat: number): boolean =>
  step === 'playing' && awaited.includes(seat);

export function stampPortrait(stage: HeartsStage, pen: Pen, seat: number, mood: Mood): void {
  stampRival(stage, pen, person(CAST[rivalAt(stage.state, seat)]), mood);
}

/** How a hand, or at the end the game, went for a seat. */
export function verdictOn({ sheet, step }: Seen, seat: number): Mood {
  const points = step === 'over' ? totalsOf(sheet) : (sheet.at(-1)?.points ?? []);
  if (points[seat] === Math.min(...points)) return 'happy';
  return points[seat] === Math.max(...points) ? 'sad' : 'calm';
}

export function sittersOf(state: Seen, { places }: Layout, reactions: Reactions): Sitter[] {
  return RIVAL_SEATS.map((seat) => ({
    seat,
    place: at(places, seat),
    rival: person(CAST[rivalAt(state, seat)]),
    isOnTurn: isOnTurn(state, seat),
    reaction: reactions.get(seat),
    mood: isHandOver(state) ? verdictOn(state, seat) : undefined,
  }));
}

/** The hearts, the queen and the jack that a seat has taken in this hand. */
function drawHaul(pen: Pen, { tricks, house }: Seen, seat: number): void {
  const hasQueen = takerOf(tricks, QUEEN_OF_SPADES) === seat;
  const hasJack = house.jack && takerOf(tricks, JACK_OF_DIAMONDS) === seat;
  const hearts = at(penaltiesOf(tricks), seat) - (hasQueen ? 13 : 0);
  const badges = [
    hearts > 0 && { suit: HEARTS, mark: String(hearts) },
    hasQueen && { suit: SPADES, mark: 'Q' },
    hasJack && { suit: DIAMONDS, mark: 'J' },
  ].filter((badge) => badge !== false);
  badges.forEach(({ suit, mark }, index) => {
    const x = (index - (badges.length - 1) / 2) * 35;
    box(pen, rectAround(xy(x, 0), 33, 18), 9, {
      fill: PALETTE.paper,
      stroke: PALETTE.ink,
      width: 1,
    });
    text(pen, mark, xy(x - 6, 0), { size: 12, weight: 700, color: PALETTE.ink });
    drawPip(pen, suit, xy(x + 7.5, 0), 5.5);
  });
}

export function drawPlates(stage: HeartsStage, pen: Pen, { places }: Layout): void {
  const { state } = stage;
  const totals = totalsOf(state.sheet);
  for (const seat of range(SEATS)) {
    const { plate } = at(places, seat);
    const isActive = isOnTurn(state, seat);
    const middle = plate.y + plate.height / 2;
    const stars = STARS[at(state.party.sitters, seat)];
    box(pen, shifted(plate, 0, 2), 16, fade('#0a0618', 0.35));
    box(pen, plate, 16, {
      fill: downward(pen, plate, ['#43305c', '#241838']),
      stroke: isActive ? PALETTE.gold : fade(PALETTE.gold, 0.35),
      width: isActive ? 2.5 : 1,
    });
    const color = isActive ? PALETTE.gold : PALETTE.paper;
    text(pen, nameAt(state, seat), xy(plate.x + 14, middle - (stars ? 5 : 0)), {
      size: 14,
      align: 'left',
      color,
      maxWidth: plate.width - 46,
    });
    for (const index of range(stars))
      star(pen, xy(plate.x + 18 + 10 * index, middle + 8), 4.4, PALETTE.gold);

    const total = Math.round(
      stage.tweens.value(`total ${seat}`, at(totals, seat), { durationMs: 700 }),
    );
    const dial = xy(plate.x + plate.width - 16, middle);
    const isInDanger = total >= 0.8 * state.house.limit;
    disc(pen, dial, 13, isInDanger ? PALETTE.wine : PALETTE.paper);
    text(pen, figure(total), dial, {
      size: total > 99 || total < -9 ? 12 : 15,
      weight: 700,
      color: isInDanger ? PALETTE.paper : PALETTE.ink,
    });
  }
}

export function drawHauls({ state }: HeartsStage, pen: Pen, { places }: Layout): void {
  places.forEach(({ haul }, seat) => placed(pen, haul, () => drawHaul(pen, state, seat)));
}
