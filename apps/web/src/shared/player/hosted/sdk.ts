/** The page's side of the SDK. */
import {
  checkJson,
  checkKey,
  checkScore,
  GAME_EVENTS,
  type GameEvent,
  type Standing,
} from '@playloft/sdk/protocol';
import { createStore, type StoreApi } from 'zustand';
import { readJson, writeJson } from '../../device/storage';
import type { Answers, Game } from './lines';
import type { Saves } from './saves';

/** Shared with the built-in games. */
const MUTED_KEY = 'playloft:muted';

/** The page's controls for one game. Setting `isPaused` or `isMuted` tells the game. */
export interface Controls {
  listensFor: GameEvent[];
  /** Undefined for a game that does not say. */
  isPlaying: boolean | undefined;
  isPaused: boolean;
  isMuted: boolean;
}

export interface Sdk {
  controls: StoreApi<Controls>;
  nickname: () => Promise<string | null>;
  saves: Saves;
  submitScore: (score: number) => Promise<Standing>;
}

export function createControls(): StoreApi<Controls> {
  const controls = createStore<Controls>(() => ({
    listensFor: [],
    isPlaying: undefined,
    isPaused: false,
    isMuted: readJson(MUTED_KEY) === true,
  }));
  controls.subscribe(({ isMuted }, before) => {
    if (isMuted !== before.isMuted) writeJson(MUTED_KEY, isMuted);
  });
  return controls;
}

function passOnControls({ controls }: Sdk, game: Promise<Game<'sdk'>>, signal: AbortSignal): void {
  const emit = (event: GameEvent): void =>
    void game.then((it) => it.emit(event, controls.getState().isMuted)).catch(() => undefined);
  const unsubscribe = controls.subscribe(({ isPaused, isMuted }, before) => {
    if (isPaused !== before.isPaused) emit(isPaused ? 'pause' : 'resume');
    if (isMuted !== before.isMuted) emit('mute');
  });
  signal.addEventListener('abort', unsubscribe);
}

/** Play stops while the tab is hidden, unless she had stopped it herself or none was under way. */
export function pauseWhileHidden(controls: StoreApi<Controls>, signal: AbortSignal): void {
  let isOurs = false;
  function follow(): void {
    const { isPaused, isPlaying } = controls.getState();
    if (document.hidden) isOurs = !isPaused && isPlaying !== false;
    if (isOurs) controls.setState({ isPaused: document.hidden });
  }
  document.addEventListener('visibilitychange', follow, { signal });
}

export function answerSdk(sdk: Sdk): NonNullable<Answers['sdk']> {
  const { controls, saves } = sdk;
  return ({ game, signal }) => {
    passOnControls(sdk, game, signal);
    return {
      ready: async () => ({
        language: document.documentElement.lang,
        muted: controls.getState().isMuted,
        nickname: await sdk.nickname(),
      }),
      save: async (key, json) => saves.save(checkKey(key), checkJson(json)),
      load: async (key) => saves.load(checkKey(key)),
      submitScore: async (score) => sdk.submitScore(checkScore(score)),
      playing: (isPlaying) => controls.setState({ isPlaying: isPlaying === true }),
      // The site's ads stay away from games, so no break has one.
      adBreak() {},
      on(event) {
        const { listensFor } = controls.getState();
        const added = GAME_EVENTS.find((name) => name === event && !listensFor.includes(name));
        if (added) controls.setState({ listensFor: [...listensFor, added] });
      },
    };
  };
}
