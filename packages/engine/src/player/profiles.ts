/** All that one profile has saved, in every game: for hosts that have accounts. */
import * as z from 'zod/mini';
import { lastLevelWon, type LevelRecord, progress, saveKey, withBests } from './saves';
import { keysUnder, slot } from './storage';

export interface Best extends LevelRecord {
  slug: string;
  level: number;
}

function savesOf(profile: string): { key: string; slug: string; name: string }[] {
  const prefix = `playloft:${profile}:`;
  return keysUnder(prefix).map((key) => {
    const [slug = '', ...name] = key.slice(prefix.length).split(':');
    return { key, slug, name: name.join(':') };
  });
}

export function readBests(profile: string): Best[] {
  return savesOf(profile)
    .filter(({ name }) => name === 'progress')
    .flatMap(({ key, slug }) =>
      Object.entries(slot(key, progress).read()?.bests ?? {}).map(([level, record]) => ({
        slug,
        level: Number(level),
        ...record,
      })),
    );
}

/** Keeps the better of each record. A new device opens at the level after the last one won. */
export function mergeBests(profile: string, all: Best[]): void {
  for (const slug of new Set(all.map((best) => best.slug))) {
    const levels = all.filter((best) => best.slug === slug);
    const bests = Object.fromEntries(levels.map((best) => [best.level, best]));
    const kept = slot(saveKey(profile, slug, 'progress'), progress);
    const before = kept.read() ?? { level: lastLevelWon(bests) + 1, options: {}, bests: {} };
    kept.write(withBests(before, bests));
  }
}

/** Gives a profile's unfinished runs to an heir who has none in that game, and forgets the rest. */
export function handOver(profile: string, heir: string): void {
  for (const { key, slug, name } of savesOf(profile)) {
    const [old, own] = [slot(key, z.unknown()), slot(saveKey(heir, slug, name), z.unknown())];
    const saved = old.read();
    old.clear();
    if (name === 'run' && !own.read()) own.write(saved);
  }
}
