/** One driver has the usual controls. Several each have their own keys, and three buttons on a touch screen. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  contains,
  divide,
  fade,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  type Stage,
  type View,
} from '@playloft/engine/stage';
import { createHands } from '../../kits/couch/view/hands';
import { createDriving, padWith } from '../../kits/racing/view/driving';
import { changeOf, FULL_LOCK } from '../../kits/racing/wheel';
import { t } from '../messages';
import { peopleOf } from '../rules';
import type { Move, State } from '../state';
import { SPRING, STYLES } from './toys';

const BUTTON = 58;
const ICONS = ['M7-11L-9 0L7 11', SPRING, 'M-7-11L9 0L-7 11'];

export type Steering = Pick<View, 'press' | 'key' | 'steer' | 'pad'> & {
  drawButtons?(pen: Pen): void;
};

function alone(stage: Stage<State, Move>): Steering {
  return {
    ...createDriving(stage, {
      held: () =>
        stage.state.clock === null ? null : { seat: 0, ...at(stage.state.cars, 0).controls },
      controlsOf: ({ steer, isPushing, isBraking }) => ({
        seat: 0,
        steer,
        wind: isPushing || isBraking,
      }),
    }),
    pad: padWith({ action: 'confirm', label: t('Wind', { context: 'a spring' }) }),
  };
}

function together(stage: Stage<State, Move>, people: number): Steering {
  const hands = createHands(stage, people);
  const isAtTop = (seat: number): boolean =>
    hands.zone(seat).y + hands.zone(seat).height < stage.size.height - 1;

  /** Left, wind and right, as their owner sees them from her own side of the device. */
  function buttonsOf(seat: number): Rect[] {
    const { x, y, width, height } = hands.zone(seat);
    const span = Math.min(width - 12, 260);
    const buttons = divide(
      rect(x + (width - span) / 2, isAtTop(seat) ? y + 6 : y + height - BUTTON - 6, span, BUTTON),
      3,
      1,
      4,
    );
    return isAtTop(seat) ? buttons.reverse() : buttons;
  }
  const isDown = (seat: number, button: number): boolean =>
    hands.fingers(seat).some(({ point }) => contains(at(buttonsOf(seat), button), point));

  function send(): void {
    for (const seat of hands.seats) {
      const [left, right] = [
        hands.held(seat, 'left') || isDown(seat, 0),
        hands.held(seat, 'right') || isDown(seat, 2),
      ];
      const wanted = {
        steer: FULL_LOCK * (Number(right) - Number(left)),
        wind: hands.held(seat, 'down') || hands.held(seat, 'confirm') || isDown(seat, 1),
      };
      if (changeOf(wanted, stage.state.clock === null ? null : at(stage.state.cars, seat).controls))
        stage.play({ seat, ...wanted });
    }
  }

  return {
    press(point) {
      const drag = hands.press(point);
      send();
      return drag;
    },
    key(input) {
      if (hands.claims(input)) send();
      return hands.claims(input);
    },
    steer() {
      if (stage.state.clock !== null) send();
    },
    drawButtons(pen) {
      for (const seat of stage.size.touch ? hands.seats : []) {
        for (const button of range(3)) {
          const area = at(buttonsOf(seat), button);
          box(pen, area, 16, {
            fill: fade(
              STYLES[at(stage.state.cars, seat).toy].paint,
              isDown(seat, button) ? 1 : 0.7,
            ),
            stroke: '#ffffff',
            width: 2,
          });
          placed(pen, { ...centreOf(area), angle: isAtTop(seat) ? Math.PI : 0 }, () =>
            shape(pen, at(ICONS, button), { stroke: '#ffffff', width: 3.5 }),
          );
        }
      }
    },
  };
}

export function createSteering(stage: Stage<State, Move>): Steering {
  const people = peopleOf(stage.state).length;
  return people === 1 ? alone(stage) : together(stage, people);
}
