/** The two players' plates, and the room that they leave for the board. */
import { at, type Sitter } from '@playloft/engine/rules';
import {
  type AtTable,
  nameAt,
  type Pen,
  rect,
  type Rect,
  rectAround,
  type RunSeats,
  type Stage,
  type StageSize,
  type Summary,
  text,
  xy,
} from '@playloft/engine/stage';
import { t } from '../../messages';
import { drawPlate, type Seat } from '../../rivals/view/plate';
import type { Duel } from '../duel';
import type { SeatedDuel } from '../seating';

type Shown = AtTable<Duel<unknown, unknown>>;

export interface Side {
  name: string;
  color: string;
}

const RIVALS: Record<Sitter, Pick<Seat, 'name' | 'animal'>> = {
  easy: { name: t('Rabbit'), animal: 'rabbit' },
  medium: { name: t('Fox'), animal: 'fox' },
  hard: { name: t('Tiger'), animal: 'tiger' },
  person: { name: t('Friend'), animal: 'bear' },
};

export function roomFor({ width, height, portrait }: StageSize): Rect {
  return portrait ? rect(6, 70, width - 12, height - 140) : rect(170, 8, width - 340, height - 16);
}

/** For `tableView`. */
export function duelSeats<State extends SeatedDuel, Move>(): RunSeats<
  State,
  Move,
  Move & { seat: number }
> {
  return {
    sitters: ({ opponent, playerSeat }) =>
      [0, 1].map((seat) => (seat === playerSeat || opponent === 'friend' ? 'person' : opponent)),
    near: ({ playerSeat }) => playerSeat,
    logged: (move, { turn }) => ({ seat: turn, ...move }),
  };
}

function nameOf({ party }: Shown, sides: readonly Side[], seat: number): string {
  const sitter = at(party.sitters, seat);
  return nameAt(party, seat, sitter === 'person' ? at(sides, seat).name : RIVALS[sitter].name);
}

export function drawSeats(
  stage: Stage<Shown, never>,
  pen: Pen,
  sides: readonly Side[],
  noteOf: (seat: number) => string,
): void {
  const { state } = stage;
  const { width, height, portrait } = stage.size;
  sides.forEach(({ color }, seat) => {
    const own = seat === state.party.near;
    const centre = portrait
      ? xy(width / 2, own ? height - 36 : 36)
      : xy(own ? 86 : width - 86, height / 2);
    const active = state.outcome === null && state.turn === seat;
    const ending = state.outcome === seat ? 'happy' : state.outcome === 1 - seat ? 'sad' : 'calm';
    const mood = active && !state.party.canMove ? 'thinking' : ending;
    const animal = own ? 'cat' : RIVALS[at(state.party.sitters, seat)].animal;
    const under = drawPlate(stage, pen, rectAround(centre, 152, 52), {
      name: nameOf(state, sides, seat),
      animal,
      mood,
      picture: state.party.faces?.[seat],
      active,
      color,
    });
    text(pen, noteOf(seat), under, { size: 13, align: 'left', color: '#d9d4f5' });
  });
}

export function summaryOfDuel(duel: Shown, sides: readonly Side[]): Summary {
  const winner = typeof duel.outcome === 'number' ? nameOf(duel, sides, duel.outcome) : undefined;
  const title =
    winner && duel.outcome === duel.party.you
      ? t('You win!')
      : winner
        ? t('{name} wins', { name: winner })
        : duel.outcome
          ? t('A draw', { context: 'nobody won' })
          : t('Game over');
  return { title, facts: [[t('Moves'), String(Math.ceil(duel.plyCount / 2))]] };
}
