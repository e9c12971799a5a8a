import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  fade,
  inset,
  nameAt,
  ORIGIN,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  text,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { drawPlate } from '../../kits/rivals/view/plate';
import type { Animal, Mood } from '../../kits/rivals/view/portrait';
import { colorOf, type Kind } from '../board';
import { t } from '../messages';
import type { Options } from '../meta';
import { pocketed } from '../referee';
import { isPartnersTurn, PIECES_A_SIDE, rivalOf } from '../rules';
import type { Aim, CarromStage, Shown } from './aim';
import { drawPiece, PALETTE, PIECE_RADIUS } from './art';
import { knobAt, type Layout } from './layout';

const FACES: Record<Options['opponent'], Animal> = {
  easy: 'panda',
  medium: 'cat',
  hard: 'tiger',
  friend: 'frog',
};

export function stampPiece(
  stage: CarromStage,
  pen: Pen,
  kind: Kind,
  centre: Vec,
  radius: number,
): void {
  placed(pen, { ...centre, scale: radius / PIECE_RADIUS }, () => {
    stage.cached(pen, kind, rectAround(ORIGIN, 60), (sprite) => drawPiece(sprite, kind));
  });
}

export function nameOf(state: Shown, seat: number): string {
  if (seat === 0 && isPartnersTurn(state)) return t('Your partner');
  return nameAt(state.party, seat, rivalOf(state)?.name ?? (seat === 0 ? t('White') : t('Black')));
}

function moodOf({ step, thought, seat: playing, queenOwner }: Shown, seat: number): Mood {
  if (step.kind === 'over') return step.winner === seat ? 'happy' : 'sad';
  if (seat === playing && thought) return 'thinking';
  return queenOwner === seat ? 'happy' : 'calm';
}

export function drawPlayers(stage: CarromStage, pen: Pen, { plates }: Layout): void {
  const { state } = stage;
  plates.forEach((area, index) => {
    const seat = (index + state.party.near) % 2;
    const { x, y } = drawPlate(stage, pen, area, {
      name: nameOf(state, seat),
      animal: seat === 0 ? 'fox' : FACES[state.opponent ?? 'friend'],
      mood: moodOf(state, seat),
      picture: state.party.faces?.[seat],
      active: seat === state.seat,
      color: seat === 0 ? PALETTE.teal : '#d9822b',
    });
    const owed = at(state.owed, seat);
    const count = listed(
      t('{count} of {total}', {
        count: pocketed(state.coins, colorOf(seat)).length,
        total: PIECES_A_SIDE,
      }),
      owed > 0 && t('owes {owed}', { owed }),
    );
    stampPiece(stage, pen, colorOf(seat), { x: x + 7, y }, 7);
    text(pen, count, { x: x + 19, y }, { size: 13, align: 'left' });
    if (state.queenOwner === seat)
      stampPiece(stage, pen, 'queen', { x: area.x + area.width - 20, y: centreOf(area).y }, 10);
  });
}

export function drawSlider(
  stage: CarromStage,
  pen: Pen,
  layout: Layout,
  aim: Aim | undefined,
): void {
  const { x, y, width, height } = layout.slider;
  const track = rect(x - 34, y, width + 68, height);
  placed(pen, { opacity: stage.tweens.value('slider', aim ? 1 : 0.35) }, () => {
    box(pen, track, 14, { fill: PALETTE.rosewood, stroke: fade(PALETTE.thread, 0.8), width: 1.5 });
    box(pen, inset(rect(x - 12, y, width + 24, height), 9), 5, PALETTE.ply);
    for (const way of [-1, 1]) {
      placed(
        pen,
        { x: centreOf(track).x + way * (width / 2 + 21), y: centreOf(track).y, scale: way },
        () => {
          shape(pen, 'M-2-5l5 5-5 5', { stroke: PALETTE.thread, width: 2.5 });
        },
      );
    }
    stampPiece(
      stage,
      pen,
      'striker',
      stage.tweens.point('knob', knobAt(layout, aim?.place ?? 0), { durationMs: 80 }),
      17,
    );
  });
}
