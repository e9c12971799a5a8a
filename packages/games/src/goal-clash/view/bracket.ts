/** Between ties: the draw, with winners moving in towards the trophy, and a card for the next tie. */
import { at, lerp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  chip,
  disc,
  drawButtons,
  easeInOut,
  glow,
  headline,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  type Rect,
  rect,
  type Size,
  text,
  xy,
} from '@playloft/engine/stage';
import { ROUNDS, weatherOf } from '../cup';
import { t } from '../messages';
import { entryOf } from '../state';
import { teamAt } from '../teams';
import { drawCrest } from './clubs';
import { PALETTE, type PitchStage } from './layout';
import { drawHall, drawRatings } from './teams';
import { drawTrophy } from './trophy';
import { VENUES } from './venues';

const BRANCH = '#8aa8f5';
const CARD = { width: 336, height: 196 };
/** For each round, how far its crests are from the middle of the tree, as a share of its height. */
const TIERS = [0.41, 0.2, 0];

function layOut({ width, height }: Size): { tree: Rect; card: Rect; button: Rect } {
  const tall = height > width;
  const corner = tall
    ? xy((width - CARD.width) / 2, height - CARD.height - 10)
    : xy(width / 2 + 12, (height - CARD.height) / 2);
  return {
    tree: tall
      ? rect(corner.x, 4, CARD.width, corner.y - 10)
      : rect(width / 2 - 350, 20, 350, height - 40),
    card: { ...corner, ...CARD },
    button: rect(corner.x + 68, corner.y + CARD.height - 56, 200, 48),
  };
}

export const kickOffArea = (size: Size): Rect => layOut(size).button;

export function kickOffButton(stage: PitchStage): Button {
  return {
    id: 'kick-off',
    label: t('Kick off'),
    area: kickOffArea(stage.size),
    color: PALETTE.gold,
    ink: PALETTE.night,
    textSize: 21,
    choose: () => stage.attempt({ kind: 'kick-off' }),
  };
}

/** The player's half of the draw runs down the left, and the other half down the right. */
function slotAt(tree: Rect, round: number, place: number): Vec {
  const half = 4 >> round;
  const x = (place < half ? -1 : 1) * tree.width * (at(TIERS, round) * 0.62 + 0.165);
  return vec.add(centreOf(tree), xy(x, tree.height * (((place % half) + 0.5) / half - 0.5)));
}

function drawBranch(
  { state }: PitchStage,
  pen: Pen,
  tree: Rect,
  round: number,
  place: number,
): void {
  const from = slotAt(tree, round, place);
  const isFinal = round === ROUNDS.length - 1;
  const to = isFinal ? centreOf(tree) : slotAt(tree, round + 1, place >> 1);
  const travelled = place === 0 && round < state.round;
  line(pen, [from, xy(to.x, from.y), to], travelled ? PALETTE.gold : BRANCH, travelled ? 4.5 : 2.5);
}

function drawEntry(stage: PitchStage, pen: Pen, tree: Rect, round: number, place: number): void {
  const { state, tweens, timeMs } = stage;
  const { team, goals } = at(at(state.bracket, round), place);
  const slot = slotAt(tree, round, place);
  const played = round < state.round;
  const out = played && !at(state.bracket, round + 1).some((entry) => entry.team === team);
  const came = state.bracket[round - 1]?.findIndex((entry) => entry.team === team);
  const origin = came === undefined ? centreOf(tree) : slotAt(tree, round - 1, came);
  const style = { from: Number(played), durationMs: 600, delayMs: 80 * place, easing: easeInOut };
  const arrived = tweens.value(`entry ${round} ${place}`, 1, style);
  const isNext = !played && place < 2;
  placed(pen, vec.mix(origin, slot, arrived), () => {
    if (isNext)
      glow(
        pen,
        ORIGIN,
        lerp(38, 46, pulse(timeMs, 1200)),
        place === 0 ? PALETTE.gold : PALETTE.sky,
        0.9,
      );
    placed(pen, { scale: played ? 0.72 : 0.92, opacity: out ? 0.45 : 1 }, () =>
      drawCrest(pen, team),
    );
    if (played)
      chip(pen, `${goals}`, xy(0, 22), { size: 11, color: out ? '#aab6e6' : PALETTE.gold });
    else text(pen, teamAt(team).name, xy(0, 31), { size: 12, outline: PALETTE.night });
  });
}

function drawFixture({ state }: PitchStage, pen: Pen, card: Rect): void {
  const venue = VENUES[weatherOf(state)];
  box(pen, card, 18, { fill: PALETTE.panel, stroke: '#ffffff40', width: 1.4 });
  placed(pen, { x: centreOf(card).x, y: card.y }, () => {
    headline(pen, at(ROUNDS, state.round), xy(0, 20), { size: 23, color: PALETTE.gold });
    text(pen, 'v', xy(0, 66), { size: 20, color: PALETTE.sky });
    for (const [side, x] of [
      ['home', -1],
      ['away', 1],
    ] as const) {
      const { team } = entryOf(state, side);
      placed(pen, { x: 140 * x, y: 66, scale: 0.95 }, () => drawCrest(pen, team));
      drawRatings(pen, xy(66 * x - 44, 46), team);
    }
    text(pen, venue.name, xy(0, 106), { size: 15, color: PALETTE.sky });
    text(pen, venue.advice, xy(0, 124), { size: 12.5 });
  });
}

export function drawBracket(stage: PitchStage, pen: Pen): void {
  const { state, size } = stage;
  const { tree, card } = layOut(size);
  const slots = state.bracket.flatMap((entries, round) =>
    range(entries.length).map((place) => ({ round, place })),
  );
  drawHall(stage, pen);
  for (const { round, place } of slots.toReversed()) drawBranch(stage, pen, tree, round, place);
  glow(pen, centreOf(tree), 70, '#fff6c2', 0.5);
  placed(pen, { ...centreOf(tree), scale: 0.66 }, () => drawTrophy(pen, state.cup));
  for (const { round, place } of slots) {
    disc(pen, slotAt(tree, round, place), 11, { fill: PALETTE.night, stroke: BRANCH, width: 2 });
    if (round <= state.round) drawEntry(stage, pen, tree, round, place);
  }
  drawFixture(stage, pen, card);
  drawButtons(pen, [kickOffButton(stage)]);
}
