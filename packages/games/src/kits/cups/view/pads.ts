/** For one or two people: a stick and up to two buttons each, from keys, gamepads or thumbs. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  contains,
  disc,
  fade,
  type Pen,
  type Stage,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { createHands, type Finger } from '../../couch/view/hands';
import { t } from '../../messages';
import { changeOf, type Input, type InputMove, inputOf } from '../input';

const THUMB_REACH = 34;
const BUTTON_RADIUS = 33;
const OTHER_KEYS = [
  ['KeyQ', 'KeyE'],
  ['KeyN', 'KeyM'],
];
const SOLO_OTHER_KEYS = ['back', 'KeyX', 'KeyE'];
const BUTTON_COLORS = ['#ff5d5d', '#2fb5f5'];

interface PadsPlan {
  people: number;
  /** The words on the main button and the other. */
  labels(seat: number): readonly string[];
  held(seat: number): Input;
  /** Turns a lean on the screen into one on the field. */
  turn?(lean: Vec): Vec;
}

export interface Pads extends Required<Pick<View, 'press' | 'key' | 'steer'>> {
  draw(pen: Pen): void;
}

export function createPads(stage: Stage<unknown, InputMove>, plan: PadsPlan): Pads {
  const hands = createHands(stage, plan.people);
  /** A tap that comes and goes between two ticks still counts for one. */
  const tapped = new Set<string>();
  const otherKeys = (seat: number): string[] =>
    plan.people === 1 ? SOLO_OTHER_KEYS : [...at(OTHER_KEYS, seat), `Pad${seat + 1}.back`];

  function buttonsOf(seat: number): Vec[] {
    const { x, y, width, height } = hands.zone(seat);
    const spots = [xy(x + width - 44, y + height - 76), xy(x + width - 112, y + height - 42)];
    return spots.slice(0, plan.labels(seat).length);
  }

  function buttonUnder(seat: number, point: Vec): number {
    return buttonsOf(seat).findIndex((centre) => vec.distance(centre, point) < BUTTON_RADIUS + 6);
  }

  function thumbOf(seat: number): Finger | undefined {
    return hands.fingers(seat).find(({ start }) => buttonUnder(seat, start) < 0);
  }

  function leanFor(seat: number): Vec {
    const thumb = thumbOf(seat);
    if (thumb) {
      const pull = vec.subtract(thumb.point, thumb.start);
      return vec.scale(pull, 1 / Math.max(THUMB_REACH, vec.length(pull)));
    }
    const tilt = stage.stick('left', plan.people === 1 ? undefined : seat + 1);
    const axis = (less: 'left' | 'up', more: 'right' | 'down'): number =>
      Number(hands.held(seat, more)) - Number(hands.held(seat, less));
    return vec.length(tilt) > 0 ? tilt : xy(axis('left', 'right'), axis('up', 'down'));
  }

  function isDown(seat: number, button: number): boolean {
    const byKey =
      button === 0 ? hands.held(seat, 'confirm') : otherKeys(seat).some((key) => stage.held(key));
    return byKey || hands.fingers(seat).some(({ start }) => buttonUnder(seat, start) === button);
  }

  function drawSeat(pen: Pen, seat: number): void {
    const thumb = thumbOf(seat);
    if (thumb) {
      disc(pen, thumb.start, THUMB_REACH + 8, { fill: '#ffffff1c', stroke: '#ffffff70', width: 2 });
      disc(pen, vec.add(thumb.start, vec.scale(leanFor(seat), THUMB_REACH)), 17, '#ffffff90');
    }
    buttonsOf(seat).forEach((centre, button) => {
      const fill = fade(at(BUTTON_COLORS, button), isDown(seat, button) ? 1 : 0.88);
      const lettering = { size: 15, weight: 700, outline: '#17113a', maxWidth: 56 };
      disc(pen, centre, BUTTON_RADIUS - (isDown(seat, button) ? 3 : 0), {
        fill,
        stroke: '#ffffffd0',
        width: 2,
      });
      text(pen, at(plan.labels(seat), button), centre, lettering);
      const key =
        plan.people === 1 &&
        !stage.size.touch &&
        [t('Space'), t('X', { context: 'the key' })][button];
      if (key) text(pen, key, xy(centre.x, centre.y + 17), { size: 11 });
    });
  }

  return {
    press(point) {
      const seat = hands.seats.find((one) => contains(hands.zone(one), point)) ?? 0;
      tapped.add(`${seat} ${buttonUnder(seat, point)}`);
      return hands.press(point);
    },
    key(input) {
      if (plan.people === 1 && input.action === 'confirm' && !input.repeat) tapped.add('0 0');
      return (
        hands.claims(input) || hands.seats.some((seat) => otherKeys(seat).includes(input.code))
      );
    },
    steer() {
      for (const seat of hands.seats) {
        const [main, other] = [0, 1].map(
          (button) => isDown(seat, button) || tapped.has(`${seat} ${button}`),
        );
        const lean = leanFor(seat);
        const move = changeOf(
          seat,
          plan.held(seat),
          inputOf(plan.turn?.(lean) ?? lean, main, other),
        );
        if (move) stage.play(move);
      }
      tapped.clear();
    },
    draw: (pen) => hands.seats.forEach((seat) => drawSeat(pen, seat)),
  };
}
