/** Gamepads of the standard mapping. Browsers give them no events, so they are read each frame. */
import type { Vec } from '../../rules';
import type { Action } from '../../stage';

/** By position, in the order of the standard mapping. */
const BUTTONS = [
  'confirm',
  'back',
  'west',
  'north',
  'leftShoulder',
  'rightShoulder',
  'leftTrigger',
  'rightTrigger',
  'select',
  'start',
  'leftStick',
  'rightStick',
  'up',
  'down',
  'left',
  'right',
];
const DIRECTIONS: readonly Action[] = ['left', 'right', 'up', 'down'];
const ACTIONS: readonly Action[] = [...DIRECTIONS, 'confirm', 'back'];
/** The keys that the first two pads stand for, so that a game for two on one keyboard takes them. */
const KEYS = [
  ['KeyA', 'KeyD', 'KeyW', 'KeyS', 'Space'],
  ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter'],
];
const DEAD_ZONE = 0.18;
/** A stick lets go of a direction later than it takes it, so that it does not chatter. */
const TILT = { taken: 0.55, kept: 0.4 };
const REPEAT = { firstMs: 400, nextMs: 140 };

export interface PadButton {
  /** Such as `Pad1.confirm`. */
  id: string;
  name: string;
  action: Action | undefined;
  /** The key that it stands for, or else its id. */
  code: string;
}

export interface PadListener {
  press(button: PadButton, repeat: boolean): void;
  release(button: PadButton): void;
}

type PadState = Pick<Gamepad, 'axes' | 'buttons'>;

/** In the browser's order, with a gap where one is unplugged, so that nobody's number changes. */
export function connectedPads(): (Gamepad | undefined)[] {
  try {
    return [...navigator.getGamepads()].map((pad) =>
      pad?.mapping === 'standard' ? pad : undefined,
    );
  } catch {
    // A page on plain HTTP, or in a frame without the permission, has none.
    return [];
  }
}

export function stickOf(pad: PadState | undefined, side: 'left' | 'right' = 'left'): Vec {
  const [x = 0, y = 0] = pad?.axes.slice(side === 'left' ? 0 : 2) ?? [];
  const tilt = Math.hypot(x, y);
  if (tilt <= DEAD_ZONE) return { x: 0, y: 0 };
  const scale = Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt;
  return { x: x * scale, y: y * scale };
}

/** One pad's stick, or with no pad named the first that is tilted. */
export function tiltOf(side?: 'left' | 'right', pad?: number): Vec {
  const pads = pad === undefined ? connectedPads() : [connectedPads()[pad - 1]];
  const sticks = pads.map((one) => stickOf(one, side));
  return sticks.find(({ x, y }) => x !== 0 || y !== 0) ?? { x: 0, y: 0 };
}

/** Returns the function that takes each frame's pads, and tells the listener what changed. */
export function watchPads(
  listener: PadListener,
): (pads: readonly (PadState | undefined)[], nowMs: number) => void {
  const down = new Map<string, { button: PadButton; repeatMs: number }>();

  function pressedOn(pad: PadState, index: number): PadButton[] {
    const [x = 0, y = 0] = pad.axes;
    const tilts: Partial<Record<string, number>> = { left: -x, right: x, up: -y, down: y };
    return BUTTONS.flatMap((name, place) => {
      const id = `Pad${index + 1}.${name}`;
      const isTilted = (tilts[name] ?? 0) > (down.has(id) ? TILT.kept : TILT.taken);
      if (!isTilted && !pad.buttons[place]?.pressed) return [];
      const order = ACTIONS.findIndex((action) => action === name);
      return { id, name, action: ACTIONS[order], code: KEYS[index]?.[order] ?? id };
    });
  }

  return (pads, nowMs) => {
    const pressed = pads.flatMap((pad, index) => (pad ? pressedOn(pad, index) : []));
    for (const [id, { button }] of down) {
      if (pressed.some((still) => still.id === id)) continue;
      down.delete(id);
      listener.release(button);
    }
    for (const button of pressed) {
      const before = down.get(button.id);
      const repeats = DIRECTIONS.some((direction) => direction === button.action);
      if (before && !(repeats && nowMs >= before.repeatMs)) continue;
      down.set(button.id, { button, repeatMs: nowMs + (before ? REPEAT.nextMs : REPEAT.firstMs) });
      listener.press(button, before !== undefined);
    }
  };
}

/** Shakes the pads, or else a phone that is being played by touch. */
export function rumble(strength: number, duration: number, isTouch: boolean): void {
  const pads = connectedPads().filter((pad) => pad !== undefined);
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  for (const pad of pads) pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
  // A phone's motor has one strength, so a gentle shake is a short one.
  if (pads.length === 0 && isTouch) navigator.vibrate?.(Math.round(duration * strength));
}
