/** Contests of choosing the moment. */
import { range, sin, wrapAngle } from '@playloft/engine/rules';
import { type Bout, type Contest, hasJustCome, judgeMiss, rollOf } from '../contest';

/** A steamer swings over her stack, and a tap drops it. */
const STACK = { swing: 26, reloadTicks: 45, overhang: 13, most: 9 };
export function swingAt(time: number, height: number): number {
  return STACK.swing * sin(time * (0.05 + 0.004 * height) + height * 2);
}
export function isLoaded(judgedAt: number, time: number): boolean {
  return time > judgedAt + STACK.reloadTicks;
}
export const stack: Contest<{ steamers: number[] }> = {
  duration: 840,
  lane: () => ({ steamers: [0] }),
  step(player, moment) {
    const { steamers } = player;
    if (!moment.isPressed || !isLoaded(player.judgedAt, moment.time)) return;
    const offset = swingAt(moment.time, steamers.length);
    const miss = Math.abs(offset - (steamers.at(-1) ?? 0));
    if (miss > STACK.overhang) return moment.judge('bad');
    steamers.push(offset);
    moment.judge(miss < 4 ? 'perfect' : 'good', miss < 4 ? 3 : 2);
    player.isDone = steamers.length > STACK.most;
  },
  wants: ({ steamers, judgedAt }, { time }, slip) =>
    isLoaded(judgedAt + 8, time) &&
    Math.abs(swingAt(time + slip * 1.3 + 2, steamers.length) - (steamers.at(-1) ?? 0)) < 1.8,
};

/** A lid hides the timer after a moment, and she lifts it when she reckons that the bun is done. */
export const STEAM = { cycle: 330, turns: 3, shownTicks: 80 };
export function steamingAt(bout: Bout): { turn: number; elapsed: number; needed: number } {
  const turn = Math.floor(bout.time / STEAM.cycle);
  return { turn, elapsed: bout.time % STEAM.cycle, needed: 165 + 75 * rollOf(bout, turn) };
}
export const steam: Contest<{ lifted: number; liftedAfter: number }> = {
  duration: STEAM.cycle * STEAM.turns - 2,
  lane: () => ({ lifted: -1, liftedAfter: 0 }),
  step(player, moment) {
    const { turn, elapsed, needed } = steamingAt(moment);
    if (!moment.isPressed || player.lifted === turn || elapsed < STEAM.shownTicks / 2) return;
    Object.assign(player, { lifted: turn, liftedAfter: elapsed });
    judgeMiss(moment, elapsed - needed, 5);
  },
  wants({ lifted }, bout, slip) {
    const { turn, elapsed, needed } = steamingAt(bout);
    return lifted !== turn && elapsed + 3.5 * slip > needed;
  },
};

/** She throws chopsticks at a turning cake, at its berries and never at another chopstick. */
const CAKE = { berries: 4, berryWidth: 0.24, stickWidth: 0.2, sticks: 7 };
export function spinAt(time: number): number {
  return time * 0.034 + 0.7 * sin(time * 0.017);
}
function nearestTo(angles: readonly number[], time: number): number {
  return Math.min(...angles.map((angle) => Math.abs(wrapAngle(angle + spinAt(time)))));
}
export const cake: Contest<{ berries: number[]; sticks: number[]; left: number }> = {
  duration: 840,
  lane: () => ({
    berries: range(CAKE.berries).map((berry) => 1 + berry * 1.5),
    sticks: [0.2],
    left: CAKE.sticks,
  }),
  step(player, { time, isPressed, judge }) {
    if (!isPressed || time < player.judgedAt + 14) return;
    player.left -= 1;
    player.isDone = player.left === 0;
    if (nearestTo(player.sticks, time) < CAKE.stickWidth) return judge('bad', -1);
    player.sticks.push(-spinAt(time));
    const spared = player.berries.filter((berry) => nearestTo([berry], time) > CAKE.berryWidth);
    if (spared.length < player.berries.length) judge('perfect', 3);
    else judge('good', 1);
    player.berries = spared;
  },
  wants({ berries, sticks, judgedAt }, { time }, slip) {
    if (time < judgedAt + 50) return false;
    const aimedAt = time + 1.5 * slip;
    return berries.length > 0 && time < 620
      ? nearestTo(berries, aimedAt) < 0.05
      : nearestTo(sticks, aimedAt) > 0.38;
  },
};

/** She hops on a pan, and taps as she lands to go higher. */
export function flightTicksOf(power: number): number {
  return 44 + 4 * power;
}
export const MOST_POWER = 9;
export const toss: Contest<{ power: number; landsAt: number; isSprung: boolean }> = {
  duration: 860,
  lane: () => ({ power: 1, landsAt: flightTicksOf(1), isSprung: false }),
  step(player, moment) {
    const miss = Math.abs(moment.time - player.landsAt);
    if (moment.isPressed && !player.isSprung && miss < 24) {
      player.isSprung = true;
      if (miss > 9) moment.judge('bad');
      else
        moment.judge(miss < 4 ? 'perfect' : 'good', Math.ceil(player.power / 2) + Number(miss < 4));
    }
    // She sinks into the pan for a moment, so that a tap may be late as well as early.
    if (!hasJustCome(moment, player.landsAt + 9)) return;
    const isClean = player.isSprung && player.verdict !== 'bad';
    player.power = isClean ? Math.min(MOST_POWER, player.power + 1) : Math.max(1, player.power - 3);
    player.landsAt += 9 + flightTicksOf(player.power);
    player.isSprung = false;
  },
  wants: ({ landsAt, isSprung }, { time }, slip) => !isSprung && time + slip >= landsAt,
};
