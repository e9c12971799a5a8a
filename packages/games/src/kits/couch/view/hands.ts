/** Each person's keys, gamepad and part of the screen. Someone who plays alone has them all. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  contains,
  divide,
  type Drag,
  type KeyInput,
  type Rect,
  type Stage,
  type StageSize,
  wholeOf,
} from '@playloft/engine/stage';

type Control = 'left' | 'right' | 'up' | 'down' | 'confirm';

/** The engine has the first two gamepads stand for the first two sets. */
const KEYS: readonly Record<Control, string>[] = [
  { left: 'KeyA', right: 'KeyD', up: 'KeyW', down: 'KeyS', confirm: 'Space' },
  { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown', confirm: 'Enter' },
  { left: 'KeyJ', right: 'KeyL', up: 'KeyI', down: 'KeyK', confirm: 'KeyO' },
  { left: 'KeyF', right: 'KeyH', up: 'KeyT', down: 'KeyG', confirm: 'KeyY' },
];

export interface Finger {
  start: Vec;
  point: Vec;
}

export interface Hands {
  seats: number[];
  held(seat: number, control: Control): boolean;
  /** Those that came down in the seat's zone, oldest first. */
  fingers(seat: number): Finger[];
  zone(seat: number): Rect;
  /** `onLift` hears of a finger that left of its own accord. */
  press(point: Vec, onLift?: (seat: number, finger: Finger) => void): Drag | undefined;
  /** Keeps a seat's letters from the page's shortcuts. */
  claims(input: KeyInput): boolean;
}

function zonesFor(size: StageSize, people: number): Rect[] {
  const whole = wholeOf(size);
  if (people === 1) return [whole];
  if (people === 2) return size.portrait ? divide(whole, 1, 2).reverse() : divide(whole, 2);
  const quarters = divide(whole, 2, 2);
  return [2, 1, 3, 0].map((corner) => at(quarters, corner));
}

export function createHands(
  stage: Pick<Stage<unknown, unknown>, 'held' | 'size'>,
  people: number,
): Hands {
  const seats = range(people);
  const down = new Map<Finger, number>();
  const zone = (seat: number): Rect => at(zonesFor(stage.size, people), seat);

  return {
    seats,
    zone,
    held(seat, control) {
      if (people === 1) return stage.held(control);
      return stage.held(at(KEYS, seat)[control]) || stage.held(`Pad${seat + 1}.${control}`);
    },
    fingers: (seat) => [...down].flatMap(([finger, owner]) => (owner === seat ? finger : [])),
    press(start, onLift) {
      const seat = seats.find((one) => contains(zone(one), start));
      if (seat === undefined) return undefined;
      const finger = { start, point: start };
      down.set(finger, seat);
      return {
        move: (point) => void (finger.point = point),
        release() {
          down.delete(finger);
          onLift?.(seat, finger);
        },
        cancel: () => void down.delete(finger),
      };
    },
    claims: ({ action, code }) =>
      action !== undefined || seats.some((seat) => Object.values(at(KEYS, seat)).includes(code)),
  };
}
