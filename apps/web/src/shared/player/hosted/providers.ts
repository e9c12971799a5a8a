/** The outside hosts whose games this visitor has agreed to load. */
import { useState } from 'react';
import { readList, writeJson } from '../../device/storage';

const KEY = 'allowedGameHosts';

function allowedHosts(): string[] {
  return readList(KEY, (host) => typeof host === 'string');
}

/** An upload has no provider, and needs no consent. */
export function useProviderConsent(provider: string | null): [boolean, (answer: boolean) => void] {
  const [isAllowed, setAllowed] = useState(() => !provider || allowedHosts().includes(provider));

  function answer(allows: boolean): void {
    const others = allowedHosts().filter((host) => host !== provider);
    writeJson(KEY, allows ? [...others, provider] : others);
    setAllowed(allows);
  }
  return [isAllowed, answer];
}
