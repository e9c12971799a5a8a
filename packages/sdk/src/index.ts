/** The SDK that `/sdk/v1.js` defines as `Playloft`. docs/sdk.md is its manual. */
import { playAlone } from './alone';
import { openLine, type Page } from './line';
import type { GameEvent, Player, Standing } from './protocol';

export type { GameEvent, Player, Standing };

export interface Playloft {
  ready(): Promise<Player>;
  /** Saves any value that JSON can hold, on the device and in the player's account. */
  save(key: string, value: unknown): Promise<void>;
  /** Null if nothing is saved under the key. */
  load<Value = unknown>(key: string): Promise<Value | null>;
  /** Posts to the game's unverified board, where higher is better. */
  submitScore(score: number): Promise<Standing>;
  playing(isPlaying: boolean): void;
  /** Marks a natural break, and resolves when play may go on. */
  adBreak(): Promise<void>;
  /** Returns a function that removes the handler. */
  on(event: 'mute', handler: (isMuted: boolean) => void): () => void;
  on(event: 'pause' | 'resume', handler: () => void): () => void;
}

declare global {
  var Playloft: Playloft;
}

export function createPlayloft(): Playloft {
  const events = new EventTarget();
  function emit(event: GameEvent, isMuted: boolean): void {
    events.dispatchEvent(new CustomEvent(event, { detail: isMuted }));
  }

  let page: Page<'sdk'> | undefined;
  let opening: Promise<Page<'sdk'>> | undefined;
  /** Once the line is open a call leaves at once, so that one from a closing game is not lost. */
  async function ask<Answer>(question: (page: Page<'sdk'>) => Promise<Answer>): Promise<Answer> {
    opening ??= openLine('sdk', { emit }).then((opened) => (page = opened ?? playAlone()));
    return question(page ?? (await opening));
  }

  return {
    ready: () => ask((page) => page.ready()),
    async save(key, value) {
      const json = JSON.stringify(value);
      await ask((page) => page.save(key, json));
    },
    load: async (key) => JSON.parse((await ask((page) => page.load(key))) ?? 'null'),
    submitScore: (score) => ask((page) => page.submitScore(score)),
    playing: (isPlaying) => void ask((page) => page.playing(Boolean(isPlaying))),
    adBreak: () => ask((page) => page.adBreak()),
    on(event: GameEvent, handler: (isMuted: boolean) => void) {
      const listener = (heard: Event): void => handler((heard as CustomEvent<boolean>).detail);
      events.addEventListener(event, listener);
      void ask((page) => page.on(event));
      return () => events.removeEventListener(event, listener);
    },
  };
}
