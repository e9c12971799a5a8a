/** Above the cards: the stars still in reach and the peek button, or else the two players. */
import { range } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  type Button,
  nameAt,
  type Pen,
  rect,
  rectAround,
  type Stage,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawPlate, type Seat } from '../../kits/rivals/view/plate';
import type { Act } from '../match';
import { t } from '../messages';
import { allowancesOf, levelOf, type Seen, setsOf, starsOf } from '../state';
import { PALETTE } from './art';

export type MemoryStage = Stage<AtTable<Seen>, Act>;

type Player = Pick<Seat, 'name' | 'animal' | 'color'>;

const BEAR = { name: t('Bear'), animal: 'bear', color: '#ffd23f' } as const;
const RABBIT = { name: t('Rabbit'), animal: 'rabbit', color: '#b388ff' } as const;
const OWL = { name: t('Owl'), animal: 'owl', color: '#4cc9f0' } as const;

export function seatsOf({ players, party }: AtTable<Seen>): readonly [Player, Player] {
  const named = (player: Player, seat: number): Player => ({
    ...player,
    name: nameAt(party, seat, player.name),
  });
  return [named(BEAR, 0), named(players === 'rival' ? OWL : RABBIT, 1)];
}

export function buttonsOf(stage: MemoryStage): Button[] {
  const { players, peeks } = stage.state;
  if (players !== 'one' || stage.fresh) return [];
  const area = rect(stage.size.width / 2 + 70, 6, 96, 44);
  const reason = peeks > 0 ? t('You have seen them all') : t('Match two in a row to earn a peek');
  return [
    {
      id: 'peek',
      label: t('Peek, {peeks} left', { peeks }),
      words: t('Peek ×{peeks}', { peeks }),
      area,
      color: peeks > 0 ? PALETTE.gold : '#c9cfdd',
      ink: PALETTE.ink,
      choose: () => stage.attempt({ peek: true }, xy(area.x, area.y + 60), reason),
    },
  ];
}

function drawProgress({ state, size, tweens }: MemoryStage, pen: Pen): void {
  const left = size.width / 2 - 166;
  const allowance = allowancesOf(state).findLast((most) => most >= state.misses);
  const spare =
    allowance === undefined
      ? t('Keep going!')
      : t('Spare misses: {count}', { count: allowance - state.misses });
  box(pen, rect(left, 6, 228, 44), 16, '#120d2ec4');
  for (const index of range(3)) {
    const spot = xy(left + 24 + 28 * index, 29);
    const kept = tweens.value(`star ${index}`, Number(index < starsOf(state)), { durationMs: 500 });
    star(pen, spot, 12, { stroke: '#ffffff60', width: 1.5 });
    star(pen, spot, 13 * kept, PALETTE.gold);
  }
  const found = t('{count} of {total} found', {
    count: setsOf(state, 0),
    total: levelOf(state).sets,
  });
  text(pen, found, xy(left + 104, 20), { size: 15, align: 'left' });
  text(pen, spare, xy(left + 104, 37), { size: 13, align: 'left', color: '#ffe9a8' });
}

export function drawHeader(stage: MemoryStage, pen: Pen): void {
  const { state, size } = stage;
  if (state.players === 'one') return stage.fresh ? undefined : drawProgress(stage, pen);
  seatsOf(state).forEach((player, seat) => {
    const active = state.turn === seat;
    const busy = state.streak > 0 ? 'happy' : state.party.canMove ? 'calm' : 'thinking';
    const area = rectAround(xy(size.width / 2 + (seat - 0.5) * 160, 28), 146, 46);
    const under = drawPlate(stage, pen, area, {
      ...player,
      picture: state.party.faces?.[seat],
      active,
      mood: active ? busy : 'calm',
    });
    text(pen, t('{count} found', { count: setsOf(state, seat) }), under, {
      size: 13,
      align: 'left',
    });
  });
}
