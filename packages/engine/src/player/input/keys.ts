import type { Action, KeyInput } from '../../stage';

/** By position, so that WASD is the same four keys on every layout. */
const ACTIONS: Partial<Record<string, Action>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
  Space: 'confirm',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Backspace: 'back',
};

export function readKey({ code, key, shiftKey, repeat }: KeyboardEvent): KeyInput {
  return { action: ACTIONS[code], key: key.toLowerCase(), code, shift: shiftKey, repeat };
}

/** An action stays held while any key, finger or button that stands for it is down. */
export interface Holds {
  /** `names` are what else the source stands for. */
  hold(source: string, names: readonly string[]): void;
  release(source: string): void;
  releaseAll(): void;
}

export function createHolds(held: Set<string>): Holds {
  const sources = new Map<string, readonly string[]>();

  function publish(): void {
    held.clear();
    for (const name of [...sources].flat(2)) held.add(name);
  }

  return {
    hold(source, names) {
      sources.set(source, names);
      publish();
    },
    release(source) {
      sources.delete(source);
      publish();
    },
    releaseAll() {
      sources.clear();
      publish();
    },
  };
}
