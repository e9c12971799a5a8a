/** The two players, and the balls that each has left. */
import { range, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  disc,
  fade,
  nameAt,
  type Pen,
  placed,
  rectAround,
  type Stage,
} from '@playloft/engine/stage';
import type { Attempt } from '../../kits/billiards/shots';
import type { Layout } from '../../kits/billiards/view/layout';
import { drawPlate } from '../../kits/rivals/view/plate';
import type { Animal, Mood } from '../../kits/rivals/view/portrait';
import { groupOfSeat, type Played } from '../match';
import { t } from '../messages';
import type { Options } from '../meta';
import { targetsFor } from '../referee';
import { rivalOf, type State } from '../rules';
import { drawBall } from './ball-art';

/** A run also says who the rival is, and what it means to do. */
export type Shown = AtTable<Played & Partial<Pick<State, 'opponent' | 'thought' | 'cloth'>>>;
export type PoolStage = Stage<Shown, Attempt>;

const FACES: Record<Options['opponent'], Animal> = {
  rookie: 'rabbit',
  regular: 'bear',
  pro: 'tiger',
  friend: 'panda',
};

export function nameOf(state: Shown, seat: number): string {
  const usual = rivalOf(state)?.name ?? t('Player {number}', { number: seat + 1 });
  return nameAt(state.party, seat, usual);
}

function moodOf({ step, thought, seat: playing, inHand, isBreak }: Shown, seat: number): Mood {
  if (step.kind === 'over') return step.winner === seat ? 'happy' : 'sad';
  if (inHand && !isBreak && seat !== playing) return 'sad';
  return seat === playing && thought ? 'thinking' : 'calm';
}

export function drawPlayers(stage: PoolStage, pen: Pen, { plates }: Layout): void {
  const { state } = stage;
  plates.forEach((area, seat) => {
    const { x, y } = drawPlate(stage, pen, area, {
      name: nameOf(state, seat),
      animal: seat === 0 ? 'fox' : FACES[state.opponent ?? 'friend'],
      mood: moodOf(state, seat),
      picture: state.party.faces?.[seat],
      active: seat === state.seat,
      color: seat === 0 ? '#2f7de1' : '#c9426b',
    });
    const group = groupOfSeat(state, seat);
    const left = group ? targetsFor(state.balls, group) : [];
    const spacing = (area.x + area.width - 12 - x) / 7;
    const spotOf = (place: number): Vec => ({ x: x + (place + 0.5) * spacing, y });
    for (const place of range(7)) disc(pen, spotOf(place), 6, fade('#ffffff', 0.1));
    left.forEach((number, place) => {
      placed(pen, stage.tweens.point(`rack ${seat} ${number}`, spotOf(place)), () => {
        const middle = { x: 0, y: 0 };
        stage.cached(pen, `icon ${number}`, rectAround(middle, 16), (sprite) =>
          drawBall(sprite, number, middle, 7.5),
        );
      });
    });
  });
}
