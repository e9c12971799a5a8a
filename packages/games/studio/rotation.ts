/**
 * Keeps the time of the tests from growing with the catalogue. Every game's rules and golden run
 * are always tested. Its conformance and browser suites, which are slow, run for a fixed number of games: those changed most
 * recently, and then others in turn, moving on with each commit.
 */
import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';
import { slugs } from '../src/slugs.ts';

export const DEFAULT_PLACES = 8;
const RECENT_COMMITS = 20;

/** Half of the places are for games that changed, the latest first. The rest go round. */
export function gamesToTest(
  all: readonly string[],
  changed: readonly string[],
  turn: number,
  places = DEFAULT_PLACES,
): string[] {
  const latest = changed.slice(0, Math.ceil(places / 2));
  const others = all.filter((slug) => !latest.includes(slug));
  const spare = Math.min(others.length, places - latest.length);
  const first = (turn * spare) % Math.max(1, others.length);
  return [...latest, ...[...others, ...others].slice(first, first + spare)];
}

/** Outside a git checkout there is no history, and the turn is simply the first. */
function git(...command: string[]): string {
  try {
    return execFileSync('git', command, {
      cwd: dirname(import.meta.dirname),
      encoding: 'utf8',
      stdio: 'pipe',
    });
  } catch {
    return '';
  }
}

/** The games whose slow suites sit this run out. `GAMES_TESTED` sets how many run, or `all`. */
export function restingGames(): string[] {
  const setting = process.env['GAMES_TESTED'] ?? String(DEFAULT_PLACES);
  const places = setting === 'all' ? slugs.length : Number(setting);
  if (!Number.isInteger(places)) throw new Error('GAMES_TESTED must be a whole number, or "all"');
  if (places >= slugs.length) return [];
  const touched =
    git('status', '--short', '.') + git('log', `-${RECENT_COMMITS}`, '--name-only', '--format=');
  const changed = [...new Set(touched.split(/[\s/]/))].filter((name) => slugs.includes(name));
  const tested = gamesToTest(slugs, changed, Number(git('rev-list', '--count', 'HEAD')), places);
  return slugs.filter((slug) => !tested.includes(slug));
}
