/** The two players' plates, and the room that they leave for the board. */
import { at } from '@playloft/engine/rules';
import {
  type Pen,
  rect,
  type Rect,
  rectAround,
  type Stage,
  type StageSize,
  type Summary,
  text,
  xy,
} from '@playloft/engine/stage';
import { t } from '../../messages';
import { drawPlate, type Seat } from '../../rivals/view/plate';
import { type DuelOptions, isPlayersTurn, type SeatedDuel } from '../seating';

export interface Side {
  name: string;
  color: string;
}

const RIVALS: Record<DuelOptions['opponent'], Pick<Seat, 'name' | 'animal'>> = {
  easy: { name: t('Rabbit'), animal: 'rabbit' },
  medium: { name: t('Fox'), animal: 'fox' },
  hard: { name: t('Tiger'), animal: 'tiger' },
  friend: { name: t('Friend'), animal: 'bear' },
};

export function roomFor({ width, height, portrait }: StageSize): Rect {
  return portrait ? rect(6, 70, width - 12, height - 140) : rect(170, 8, width - 340, height - 16);
}

function nameAt(duel: SeatedDuel, sides: readonly Side[], seat: number): string {
  if (duel.opponent === 'friend') return at(sides, seat).name;
  return seat === duel.playerSeat ? t('You') : RIVALS[duel.opponent].name;
}

export function drawSeats(
  stage: Stage<SeatedDuel, never>,
  pen: Pen,
  sides: readonly Side[],
  noteOf: (seat: number) => string,
): void {
  const { state } = stage;
  const { width, height, portrait } = stage.size;
  sides.forEach(({ color }, seat) => {
    const own = seat === state.playerSeat;
    const centre = portrait
      ? xy(width / 2, own ? height - 36 : 36)
      : xy(own ? 86 : width - 86, height / 2);
    const active = state.outcome === null && state.turn === seat;
    const ending = state.outcome === seat ? 'happy' : state.outcome === 1 - seat ? 'sad' : 'calm';
    const mood = active && !isPlayersTurn(state) ? 'thinking' : ending;
    const animal = own ? 'cat' : RIVALS[state.opponent].animal;
    const under = drawPlate(stage, pen, rectAround(centre, 152, 52), {
      name: nameAt(state, sides, seat),
      animal,
      mood,
      active,
      color,
    });
    text(pen, noteOf(seat), under, { size: 13, align: 'left', color: '#d9d4f5' });
  });
}

export function summaryOfDuel(duel: SeatedDuel, sides: readonly Side[]): Summary {
  const winner = typeof duel.outcome === 'number' ? nameAt(duel, sides, duel.outcome) : undefined;
  const title =
    duel.opponent !== 'friend' && duel.outcome === duel.playerSeat
      ? t('You win!')
      : winner
        ? t('{name} wins', { name: winner })
        : duel.outcome
          ? t('A draw', { context: 'nobody won' })
          : t('Game over');
  return { title, facts: [[t('Moves'), String(Math.ceil(duel.plyCount / 2))]] };
}
