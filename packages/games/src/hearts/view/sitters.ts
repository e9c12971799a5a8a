/** The rivals in their seats, and everyone's plate. */
import { at, clamp, range } from '@playloft/engine/rules';
import {
  box,
  chip,
  darken,
  disc,
  downward,
  easeBack,
  fade,
  glow,
  oval,
  type Pen,
  placed,
  polygon,
  progress,
  pulse,
  rectAround,
  shifted,
  star,
  text,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { DIAMONDS, HEARTS, SPADES } from '../../kits/cards/deck';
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
import { drawPortrait, type Mood, PORTRAIT } from '../../kits/cardroom/view/portrait';
import { figure, type HeartsStage, isHandOver, nameAt, type Reactions, rivalAt } from './scene';
import { PALETTE } from './table';

const REACTION_MS = 1900;
const RIVAL_SEATS = [1, 2, 3];
/** From the table's edge up to the middle of a face. */
const FACE_HEIGHT = 50;
const STARS = { person: 0, easy: 1, medium: 2, hard: 3 };

const isOnTurn = ({ step, awaited }: Seen, seat: number): boolean =>
  step === 'playing' && awaited.includes(seat);

export function stampPortrait(stage: HeartsStage, pen: Pen, seat: number, mood: Mood): void {
  const rival = rivalAt(stage.state, seat);
  stage.cached(pen, `${rival} ${mood}`, PORTRAIT, (sprite) =>
    drawPortrait(sprite, CAST[rival], mood),
  );
}

/** How a hand, or at the end the game, went for a seat. */
export function verdictOn({ sheet, step }: Seen, seat: number): Mood {
  const points = step === 'over' ? totalsOf(sheet) : (sheet.at(-1)?.points ?? []);
  if (points[seat] === Math.min(...points)) return 'happy';
  return points[seat] === Math.max(...points) ? 'sad' : 'calm';
}

function moodOf({ state, timeMs }: HeartsStage, seat: number, reactions: Reactions): Mood {
  const reaction = reactions.get(seat);
  if (reaction && timeMs < reaction.sinceMs + REACTION_MS) return reaction.mood;
  if (isHandOver(state)) return verdictOn(state, seat);
  if (isOnTurn(state, seat)) return 'thinking';
  return (timeMs + 1300 * seat) % (3100 + 500 * seat) < 130 ? 'blinking' : 'calm';
}

/** Drawn before the table, which hides them from the waist down. */
export function drawRivals(
  stage: HeartsStage,
  pen: Pen,
  layout: Layout,
  reactions: Reactions,
): void {
  const { state, timeMs, calm } = stage;
  for (const seat of RIVAL_SEATS) {
    const { edge } = at(layout.places, seat);
    const start = thereAndBack(progress(timeMs, reactions.get(seat)?.sinceMs ?? -1000, 320));
    const sway = calm ? 0 : 1.4 * pulse(timeMs + 900 * seat, 3400) - 7 * start;
    const lean = stage.tweens.value(`lean ${seat}`, Number(isOnTurn(state, seat)));
    const y = edge.y - FACE_HEIGHT * layout.scale + sway;
    if (lean > 0) glow(pen, xy(edge.x, y + 8), 66, '#fff3b0', 0.75 * lean);
    placed(pen, { x: edge.x, y, scale: layout.scale * (1 + 0.04 * lean) }, () =>
      stampPortrait(stage, pen, seat, moodOf(stage, seat, reactions)),
    );
  }
}

/** Drawn after the cards that they hold. */
export function drawFingers({ state }: HeartsStage, pen: Pen, { places, scale }: Layout): void {
  for (const seat of RIVAL_SEATS) {
    const { edge } = at(places, seat);
    const { skin } = CAST[rivalAt(state, seat)];
    const paint = { fill: skin, stroke: darken(skin, 0.6), width: 1.1 };
    for (const side of [-1, 1])
      oval(pen, xy(edge.x + side * 15 * scale, edge.y - 1), 7.5 * scale, 6 * scale, paint);
  }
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

export function drawRemarks(
  stage: HeartsStage,
  pen: Pen,
  layout: Layout,
  reactions: Reactions,
): void {
  for (const [seat, { words, sinceMs }] of reactions) {
    const age = stage.timeMs - sinceMs;
    if (words === undefined || age > REACTION_MS) continue;
    const { edge } = at(layout.places, seat);
    const spot = xy(edge.x, edge.y - 22 * layout.scale);
    const shift = clamp(spot.x, 68, stage.size.width - 68) - spot.x;
    const opacity = 1 - progress(age, REACTION_MS - 200, 200);
    placed(pen, { ...spot, scale: easeBack(progress(age, 0, 200)), opacity }, () => {
      polygon(pen, [xy(-1, -6), xy(9, 4), xy(-5, 4)], PALETTE.paper);
      chip(pen, words, xy(shift, 14), { size: 12, color: PALETTE.ink, background: PALETTE.paper });
    });
  }
}
