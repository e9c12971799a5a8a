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

/** An action stays held while any key or finger that stands for it is down. */
export interface Holds {
  hold(source: string, action: Action | undefined): void;
  release(source: string): void;
  releaseAll(): void;
}

export function createHolds(held: Set<string>): Holds {
  const sources = new Map<string, Action | undefined>();

  function publish(): void {
    held.clear();
    for (const [source, action] of sources) held.add(source).add(action ?? source);
  }

  return {
    hold(source, action) {
      sources.set(source, action);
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
