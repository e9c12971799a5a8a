/** Stands in for the page when a game runs by itself, as on its maker's machine. */
import type { Page } from './line';
import { checkJson, checkKey, checkSaves, checkScore } from './protocol';

const SAVES = 'playloft:save:';
const BEST = 'playloft:best';

export function playAlone(): Page<'sdk'> {
  const nothing = async (): Promise<void> => {};
  return {
    ready: async () => ({ language: navigator.language, muted: false, nickname: null }),
    async save(key, json) {
      const name = SAVES + checkKey(key);
      const others = Object.keys(localStorage)
        .filter((other) => other.startsWith(SAVES) && other !== name)
        .map((other) => localStorage.getItem(other) ?? '');
      checkSaves([checkJson(json), ...others]);
      localStorage.setItem(name, json);
    },
    load: async (key) => localStorage.getItem(SAVES + checkKey(key)),
    async submitScore(score) {
      const best = Math.max(checkScore(score), Number(localStorage.getItem(BEST) ?? score));
      localStorage.setItem(BEST, String(best));
      return { best, rank: null };
    },
    playing: nothing,
    adBreak: nothing,
    on: nothing,
  };
}
