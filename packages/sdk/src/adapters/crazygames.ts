/** Versions 1 to 3 of CrazyGames' SDK, over ours. */
import type { Playloft } from '../index';
import { lenient } from './lenient';

type Callback = (error: undefined, result: unknown) => void;

interface AdCallbacks {
  adStarted?: () => void;
  adFinished?: () => void;
}

const SAVE_KEY = 'crazygames';

/** Version 2 takes a callback last, where version 3 returns a promise. */
function answering(result: unknown): (...args: unknown[]) => Promise<unknown> {
  return async (...args) => {
    const callback = args.at(-1);
    if (typeof callback === 'function') (callback as Callback)(undefined, result);
    return result;
  };
}

/** The data module reads at once, like `localStorage`, so all of it is loaded by `init`. */
function dataOver(playloft: Playloft): { load: () => Promise<void>; data: object } {
  let items = new Map<string, string>();
  // An account that could not be read must not be saved over.
  let isLoaded = false;
  function change(edit: () => unknown): void {
    edit();
    if (isLoaded) playloft.save(SAVE_KEY, [...items]).catch(console.error);
  }
  return {
    async load() {
      items = new Map(await playloft.load<[string, string][]>(SAVE_KEY));
      isLoaded = true;
    },
    data: {
      getItem: (key: unknown) => items.get(String(key)) ?? null,
      setItem: (key: unknown, value: unknown) =>
        change(() => items.set(String(key), String(value))),
      removeItem: (key: unknown) => change(() => items.delete(String(key))),
      clear: () => change(() => items.clear()),
    },
  };
}

/** Every ad ends at once as if watched, since a game may hold a level behind its reward. */
async function showAd(playloft: Playloft, callbacks?: AdCallbacks): Promise<void> {
  await playloft.adBreak();
  callbacks?.adStarted?.();
  callbacks?.adFinished?.();
}

function firstVersionOver(playloft: Playloft): object {
  const events = new EventTarget();
  const tell = (name: string) => () => void events.dispatchEvent(new Event(name));
  return lenient({
    hasAdblock: false,
    init: () =>
      void playloft.ready().then(tell('initialized')).then(tell('adblockDetectionExecuted')),
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
    gameplayStart: () => playloft.playing(true),
    gameplayStop: () => playloft.playing(false),
    requestAd: () =>
      showAd(playloft, { adStarted: tell('adStarted'), adFinished: tell('adFinished') }),
  });
}

export function crazyGamesOver(playloft: Playloft, version: number): object {
  const { load, data } = dataOver(playloft);
  const settings = { disableChat: false, muteAudio: false };
  const systemInfo = {
    countryCode: '',
    locale: navigator.language,
    browser: { name: '', version: '' },
    os: { name: '', version: '' },
    device: { type: matchMedia('(pointer: coarse)').matches ? 'mobile' : 'desktop' },
    applicationType: 'web',
  };
  let starting: Promise<void> | undefined;
  const firstVersion = firstVersionOver(playloft);

  const SDK = lenient({
    environment: 'crazygames',
    isQaTool: false,
    getEnvironment: answering('crazygames'),
    init: () => (starting ??= load().catch(console.error)),
    addInitCallback: (callback: (facts: object) => void) => callback({}),
    data,
    ad: lenient({
      requestAd: (_type: string, callbacks?: AdCallbacks) => showAd(playloft, callbacks),
      hasAdblock: answering(false),
    }),
    banner: lenient({}),
    analytics: lenient({}),
    game: lenient({
      settings,
      isInstantJoin: false,
      isInstantMultiplayer: false,
      inviteParams: null,
      gameplayStart: async () => playloft.playing(true),
      gameplayStop: async () => playloft.playing(false),
      getInviteParam: () => null,
      inviteLink: () => location.href,
      addSettingsChangeListener(listener: (changed: typeof settings) => void) {
        const tell = (muteAudio: boolean): void => listener(Object.assign(settings, { muteAudio }));
        playloft.on('mute', tell);
        void playloft.ready().then(({ muted }) => muted && tell(muted));
      },
    }),
    user: lenient({
      isUserAccountAvailable: version === 2 ? answering(false) : false,
      systemInfo,
      getSystemInfo: answering(systemInfo),
      getUser: answering(null),
    }),
  });
  return { SDK, CrazySDK: { getInstance: () => firstVersion } };
}
