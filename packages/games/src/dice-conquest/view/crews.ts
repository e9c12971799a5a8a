import { at, range } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  centreOf,
  darken,
  divide,
  nameAt,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  shifted,
  type Stage,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { type Animal, drawPortrait, type Mood } from '../../kits/rivals/view/portrait';
import { t } from '../messages';
import { incomeOf } from '../realm';
import type { Order, War } from '../state';

export type Shown = AtTable<War>;
export type IsleStage = Stage<Shown, Order>;

/** Each has its own emblem, so that colour is not the only sign of whose land it is. */
export const CREWS = [
  { color: '#3f9bff', animal: 'cat', name: t('Blue crew'), emblem: 'M0-5L5 4H-5z' },
  { color: '#ff5d6c', animal: 'fox', name: t('Red crew'), emblem: 'M-4-4L4 4M4-4L-4 4' },
  {
    color: '#5fd05a',
    animal: 'frog',
    name: t('Green crew'),
    emblem: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  },
  { color: '#ffc928', animal: 'bear', name: t('Gold crew'), emblem: 'M-6 1q3-5 6 0t6 0' },
  { color: '#b772f5', animal: 'rabbit', name: t('Plum crew'), emblem: 'M-4-4H4V4H-4z' },
  { color: '#ff9444', animal: 'tiger', name: t('Amber crew'), emblem: 'M-5-3H5M-5 3H5' },
] as const;

export function crewName({ party }: Shown, seat: number): string {
  return nameAt(party, seat, at(CREWS, seat).name);
}

export function drawCaptain(pen: Pen, animal: Animal, color: string, mood: Mood = 'calm'): void {
  drawPortrait(pen, animal, mood);
  shape(pen, 'M-27-12Q-20-17-16-27Q0-40 16-27Q20-17 27-12Q0-22-27-12z', {
    fill: '#2a2547',
    stroke: color,
    width: 2.5,
  });
  star(pen, xy(0, -25), 5, '#ffffff');
}

export function drawBannerPortrait(pen: Pen, value: string): void {
  const animal = (['panda', 'tiger', 'owl'] as const).find((one) => one === value) ?? 'cat';
  placed(pen, { y: 10, scale: 1.6 }, () => drawCaptain(pen, animal, CREWS[0].color));
}

export function drawCrews(stage: IsleStage, pen: Pen, room: Rect): void {
  const { state, size } = stage;
  const slots = size.portrait ? divide(room, 6, 1, 3) : divide(room, 1, 6, 3);
  for (const seat of range(state.seats)) {
    const { color, animal } = at(CREWS, seat);
    const slot = shifted(
      at(slots, seat),
      size.portrait ? ((6 - state.seats) * room.width) / 12 : 0,
      0,
    );
    const { x, y } = centreOf(slot);
    const face = seat === 0 ? state.banner : animal;
    placed(pen, { opacity: state.fallen.includes(seat) ? 0.35 : 1 }, () => {
      box(pen, slot, 12, {
        fill: darken(color, 0.55),
        stroke: seat === state.seat ? '#ffffff' : color,
        width: seat === state.seat ? 3 : 1.2,
      });
      placed(pen, { x: x - slot.width / 5, y: y + 3, scale: 0.56 }, () =>
        stage.cached(pen, `captain ${seat}`, rect(-32, -42, 64, 70), (sprite) =>
          drawCaptain(sprite, face, color),
        ),
      );
      text(pen, `+${incomeOf(state, seat)}`, xy(x + slot.width / 4, y + 1), {
        size: 16,
        weight: 700,
        maxWidth: slot.width / 2 - 5,
      });
    });
  }
}
