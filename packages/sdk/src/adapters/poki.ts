/** Poki's SDK, over ours. Its games save in the browser's own storage. */
import type { Playloft } from '../index';
import { lenient } from './lenient';

export function pokiOver(playloft: Playloft): object {
  return lenient({
    init: () => playloft.ready().then(() => undefined),
    gameplayStart: () => playloft.playing(true),
    gameplayStop: () => playloft.playing(false),
    commercialBreak: () => playloft.adBreak(),
    // There is no ad to watch, and a game may hold a level behind its reward.
    rewardedBreak: () => playloft.adBreak().then(() => true),
    isAdBlocked: () => false,
    getLanguage: () => navigator.language.split('-')[0],
    getURLParam: (name: string) => new URLSearchParams(location.search).get(name) ?? '',
    shareableURL: async () => location.href,
    getUser: async () => null,
  });
}
