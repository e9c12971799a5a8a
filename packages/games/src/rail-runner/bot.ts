/** Searches a second and a half ahead for a way through, and leans towards coins. */
import type { Bot } from '@playloft/engine/rules';
import type { Thing } from './line';
import { mostHearts, type Move, type State } from './rules';
import { act, type Deed, DEEDS, type Runner, stride } from './runner';

const BEAT_TICKS = 6;
const BEATS = 13;
type Choice = Deed | undefined;
const CHOICES: readonly Choice[] = [undefined, ...DEEDS];

function survives(
  from: Runner,
  choice: Choice,
  things: readonly Thing[],
  caution: number,
  beats: number,
  tried: Set<string>,
): boolean {
  const runner = { ...from };
  const isIdle =
    (choice === 'up' && runner.airTicks > 0) ||
    (choice === 'down' && runner.slideTicks > 2 * BEAT_TICKS);
  if (isIdle || (choice && !act(runner, choice))) return false;
  for (let tick = 0; tick < BEAT_TICKS; tick += 1) {
    const kind = stride(runner, things, caution)?.kind;
    if (kind === 'crash' || kind === 'bump') return false;
  }
  if (beats === 0) return true;
  const key = [
    beats,
    runner.lane,
    Math.round(runner.z),
    Math.round(runner.y * 3),
    Math.sign(runner.rise),
    runner.slideTicks,
  ].join();
  if (tried.has(key)) return false;
  tried.add(key);
  return CHOICES.some((next) => survives(runner, next, things, caution, beats - 1, tried));
}

function wishedLane({ runner, line, branches, hearts, hero }: State): number {
  const perk = hearts < mostHearts(hero) ? 'heart' : 'express';
  if (line.metres - runner.x < 90 * runner.speed)
    return branches.findIndex((branch) => branch.perk === perk) - 1;
  const prize = line.prizes.find(
    ({ x, y }) => x > runner.x && x < runner.x + 40 * runner.speed && y < runner.y + 2,
  );
  const ramp = line.things.find(
    ({ kind, x }) => kind === 'ramp' && x > runner.x - 8 && x < runner.x + 50 * runner.speed,
  );
  return (ramp ?? prize ?? runner).lane;
}

export const bot: Bot<State, Move> = (state) => {
  const { runner, line } = state;
  if (!state.hasBegun) return { deed: 'up' };
  if (state.ticks % BEAT_TICKS > 0) return undefined;
  const way = wishedLane(state) - runner.lane;
  const wish: Choice[] = way === 0 ? [] : [way < 0 ? 'left' : 'right'];
  // She sets out for coins only where nothing more is needed at once.
  const isCalm = (deed: Choice): boolean => {
    const ahead = { ...runner };
    if (deed) act(ahead, deed);
    for (let tick = 0; tick < 26; tick += 1) {
      const kind = stride(ahead, line.things, 4 * runner.speed)?.kind;
      if (kind === 'crash' || kind === 'bump') return false;
    }
    return true;
  };
  for (const caution of [6, 3, 0]) {
    const tried = new Set<string>();
    for (const deed of [...wish.filter(isCalm), ...CHOICES]) {
      if (survives(runner, deed, line.things, caution * runner.speed, BEATS, tried))
        return deed && { deed };
    }
  }
  return undefined;
};
