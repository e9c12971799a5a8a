import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  disc,
  fade,
  line,
  ORIGIN,
  type Pen,
  type Stage,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { headingOf } from '../../kits/arcade/compass';
import { INK } from '../../kits/arcade/view/toon';
import { createHands, type Finger } from '../../kits/couch/view/hands';
import { t } from '../messages';
import type { Move } from '../rules';
import type { State } from '../state';
import { SEAT_COLORS } from './tanks';

export type TankStage = Stage<State, Move>;

const DEAD_ZONE = 9;
const BUTTON_RADIUS = 36;

export interface Controls extends Pick<View, 'press' | 'key' | 'steer'> {
  draw(pen: Pen): void;
}

export function createControls(stage: TankStage, turnOf: () => number): Controls {
  const hands = createHands(stage, stage.state.people);
  // A resumed run may have left a control held, so its first frame always reports.
  const sent = hands.seats.map(() => ({ heading: stage.fresh ? -1 : NaN, isAiming: false }));
  /** A tap that comes and goes between two ticks still fires. */
  const tapped = new Set<number>();

  function buttonOf(seat: number): Vec {
    const { x, y, width, height } = hands.zone(seat);
    return xy(x + width - 46, y + height - 46);
  }

  const isOnButton = (seat: number, point: Vec): boolean =>
    vec.distance(point, buttonOf(seat)) < BUTTON_RADIUS + 10;
  const thumbOf = (seat: number): Finger | undefined =>
    hands.fingers(seat).find(({ start }) => !isOnButton(seat, start));

  function leanOf(seat: number): Vec {
    const thumb = thumbOf(seat);
    if (thumb)
      return vec.distance(thumb.point, thumb.start) > DEAD_ZONE
        ? vec.subtract(thumb.point, thumb.start)
        : ORIGIN;
    const tilt = stage.stick('left', hands.seats.length > 1 ? seat + 1 : undefined);
    const held = (control: 'left' | 'right' | 'up' | 'down'): number =>
      Number(hands.held(seat, control));
    return vec.length(tilt) > 0
      ? tilt
      : xy(held('right') - held('left'), held('down') - held('up'));
  }

  return {
    press(point) {
      for (const seat of hands.seats) if (isOnButton(seat, point)) tapped.add(seat);
      return hands.press(point);
    },
    key: (input) => hands.claims(input),
    steer() {
      sent.forEach((last, seat) => {
        const lean = leanOf(seat);
        const heading = vec.length(lean) > 0 ? headingOf(vec.rotate(lean, -turnOf())) : -1;
        const isAiming =
          tapped.delete(seat) ||
          hands.held(seat, 'confirm') ||
          hands.fingers(seat).some(({ start }) => isOnButton(seat, start));
        if (
          (heading !== last.heading || isAiming !== last.isAiming) &&
          stage.play({ seat, heading, isAiming })
        )
          Object.assign(last, { heading, isAiming });
      });
    },
    draw(pen) {
      for (const seat of stage.size.touch ? hands.seats : []) {
        const thumb = thumbOf(seat);
        if (thumb) line(pen, [thumb.start, thumb.point], '#ffffff60', 22);
        disc(pen, buttonOf(seat), BUTTON_RADIUS, {
          fill: fade(at(SEAT_COLORS, seat), 0.6),
          stroke: '#ffffffd0',
          width: 2,
        });
        text(pen, t('Fire'), buttonOf(seat), { size: 17, weight: 700, outline: INK, maxWidth: 60 });
      }
    },
  };
}
