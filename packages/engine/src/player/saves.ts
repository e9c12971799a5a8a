/** What the player keeps in the browser, under `playloft:<profile>:<slug>:`. */
import * as z from 'zod/mini';
import { checkSetup, levelCount, type Meta, resolveSetup, type Setup } from '../rules';
import { type Slot, slot } from './storage';

const setup = { level: z.int(), options: z.record(z.string(), z.string()) };

const savedRun = z.object({
  ...setup,
  seed: z.int(),
  rulesVersion: z.int(),
  /** Present when the server issued the run. */
  runId: z.optional(z.string()),
  isOnlyTry: z.optional(z.boolean()),
  /** Present for a puzzle of the day. */
  day: z.optional(z.int()),
  ticks: z.int(),
  log: z.array(z.tuple([z.int(), z.unknown()])),
});

const levelRecord = z.object({ score: z.int(), stars: z.int(), won: z.boolean() });

/** `level` and `options` are what to open next, and `bests` is keyed by level. */
export const progress = z.object({ ...setup, bests: z.record(z.string(), levelRecord) });

export type SavedRun = z.infer<typeof savedRun>;
export type LevelRecord = z.infer<typeof levelRecord>;
export type Progress = z.infer<typeof progress>;

/** One hard level never blocks the way: this many beyond the last win are open. */
const LEVELS_AHEAD = 2;

export function saveKey(profile: string, slug: string, name: string): string {
  return `playloft:${profile}:${slug}:${name}`;
}

function levelsWonIn(bests: Progress['bests']): number[] {
  return Object.entries(bests).flatMap(([level, best]) => (best.won ? Number(level) : []));
}

export function lastLevelWon(bests: Progress['bests']): number {
  return Math.max(0, ...levelsWonIn(bests));
}

export function withBests(before: Progress, results: Progress['bests']): Progress {
  const bests = { ...before.bests };
  for (const [level, result] of Object.entries(results)) {
    const best = bests[level] ?? result;
    bests[level] = {
      score: Math.max(best.score, result.score),
      stars: Math.max(best.stars, result.stars),
      won: best.won || result.won,
    };
  }
  return { ...before, bests };
}

export interface Saves {
  run: Slot<SavedRun>;
  /** The last setup chosen, or the default one. */
  nextSetup(): Setup;
  choose(setup: Setup): void;
  best(level: number): LevelRecord | undefined;
  record(level: number, result: LevelRecord): void;
  highestOpenLevel(): number;
  hasFinished(): boolean;
  levelsWon(): number[];
  /** The achievements that opened a choice on this device. */
  earned: Slot<string[]>;
}

export function openSaves(meta: Meta, profile = 'guest', runName = 'run'): Saves {
  const kept = slot(saveKey(profile, meta.slug, 'progress'), progress);
  const read = (): Progress => kept.read() ?? { ...resolveSetup(meta), bests: {} };

  return {
    run: slot(saveKey(profile, meta.slug, runName), savedRun),
    earned: slot(saveKey(profile, meta.slug, 'earned'), z.array(z.string())),
    nextSetup() {
      const { level, options } = read();
      const offered = Object.entries(options).map(([name, value]) => [
        name,
        meta.options[name]?.retired?.[value] ?? value,
      ]);
      const check = checkSetup(meta, { level, options: Object.fromEntries(offered) });
      return check.ok ? check.setup : resolveSetup(meta);
    },
    choose: ({ level, options }) => kept.write({ ...read(), level, options }),
    best: (level) => read().bests[level],
    record: (level, result) => kept.write(withBests(read(), { [level]: result })),
    hasFinished: () => Object.keys(read().bests).length > 0,
    levelsWon: () => levelsWonIn(read().bests),
    highestOpenLevel() {
      const reached = meta.openLevels ? Infinity : lastLevelWon(read().bests);
      return Math.min(levelCount(meta), reached + LEVELS_AHEAD);
    },
  };
}

export function openMuteSetting(): Slot<boolean> {
  return slot('playloft:muted', z.boolean());
}
