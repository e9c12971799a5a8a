/** Contests of holding on, and of letting go in time. */
import { clamp, range, vec, type Vec } from '@playloft/engine/rules';
import { type Bout, type Contest, hasJustCome, judgeMiss, rollOf } from '../contest';

/** She pours four cups of tea, each up to its line. */
export const POUR = { cups: 4, restTicks: 55 };
export function lineOf(bout: Bout, cup: number): number {
  return 0.5 + 0.4 * rollOf(bout, cup);
}
const flowOf = (cup: number): number => 0.008 + 0.002 * cup;
export const pour: Contest<{ cup: number; depth: number; isPouring: boolean }> = {
  duration: 900,
  lane: () => ({ cup: 0, depth: 0, isPouring: false }),
  step(player, moment) {
    if (hasJustCome(moment, player.judgedAt + POUR.restTicks))
      Object.assign(player, { cup: player.cup + 1, depth: 0 });
    if (player.isDown && player.depth === 0) player.isPouring = true;
    if (!player.isPouring) return;
    player.depth += flowOf(player.cup) * moment.pace;
    if (player.depth < 1.05 && (player.isDown || player.depth < 0.15)) return;
    player.isPouring = false;
    judgeMiss(moment, player.depth - lineOf(moment, player.cup), 0.022);
    player.isDone = player.cup === POUR.cups - 1;
  },
  wants: ({ cup, depth, isPouring }, bout, slip) =>
    bout.time > 20 &&
    (depth === 0 || (isPouring && depth + 1.3 * slip * flowOf(cup) < lineOf(bout, cup))),
};

/** She climbs to the treats while the cat sleeps, and freezes before it looks. */
export const SNEAK = { cycle: 190, stirTicks: 30, top: 100 };
export function catAt(bout: Bout, time = bout.time): 'asleep' | 'stirring' | 'watching' {
  const wakesAt = 85 + 60 * rollOf(bout, Math.floor(time / SNEAK.cycle));
  const wakesIn = wakesAt - (time % SNEAK.cycle);
  if (wakesIn < 0) return 'watching';
  return wakesIn < SNEAK.stirTicks ? 'stirring' : 'asleep';
}
export const sneak: Contest<{ height: number }> = {
  duration: 1140,
  lane: () => ({ height: 0 }),
  step(player, moment) {
    if (!player.isDown || moment.time < player.judgedAt + 70) return;
    const isCaught = catAt(moment) === 'watching';
    player.height = clamp(player.height + (isCaught ? -20 : 0.21 * moment.pace), 0, SNEAK.top);
    player.score = Math.floor(player.height);
    if (isCaught) moment.judge('bad');
    if (player.height < SNEAK.top) return;
    moment.judge('perfect', 5 * moment.players.filter(({ isDone }) => !isDone).length);
    player.isDone = true;
  },
  wants: (_player, bout, slip) =>
    bout.time % SNEAK.cycle > 14 + 2 * Math.abs(slip) &&
    catAt(bout, bout.time + 9 + slip * 1.2) !== 'watching' &&
    (catAt(bout) !== 'watching' || slip < -7),
};

/** She blows up rice cakes. Letting go keeps one, and it trembles just before it bursts. */
export const PUFF = { trembleTicks: 34, restTicks: 40 };
export function burstOf(bout: Bout, cake: number): number {
  return 85 + 75 * rollOf(bout, cake);
}
export const puff: Contest<{ cake: number; size: number }> = {
  duration: 840,
  lane: () => ({ cake: 0, size: 0 }),
  step(player, moment) {
    if (moment.time < player.judgedAt + PUFF.restTicks) return;
    if (player.isDown) player.size += moment.pace;
    const spare = burstOf(moment, player.cake) - player.size;
    if (spare > 0 && !(moment.isReleased && player.size > 20)) return;
    if (spare <= 0) moment.judge('bad');
    else
      moment.judge(
        spare < 12 ? 'perfect' : 'good',
        Math.round((player.size * player.size) / 1500) + (spare < 12 ? 3 : 0),
      );
    Object.assign(player, { cake: player.cake + 1, size: 0 });
  },
  wants: ({ cake, size }, bout, slip) => size + 12 + slip * 2 < burstOf(bout, cake),
};

/** Holding lifts her lantern, and letting go sinks it, to meet the stars that drift by. */
export const FLOAT = { top: 250, reach: 28 };
export function starsOf(bout: Bout): { at: number; height: number }[] {
  return range(13).map((index) => ({
    at: 110 + index * 62,
    height: (index % 2 ? 115 : 35) + 95 * rollOf(bout, index),
  }));
}
export const float: Contest<{ height: number; climb: number }> = {
  duration: 880,
  lane: () => ({ height: 0, climb: 0 }),
  step(player, moment) {
    player.climb = clamp(player.climb + (player.isDown ? 0.17 : -0.17) * moment.pace, -3.4, 3.4);
    player.height = clamp(player.height + player.climb * moment.pace, 0, FLOAT.top);
    if (player.height === 0 || player.height === FLOAT.top) player.climb = 0;
    const star = starsOf(moment).find(({ at }) => hasJustCome(moment, at));
    const miss = star ? Math.abs(star.height - player.height) : Infinity;
    if (miss < FLOAT.reach) moment.judge(miss < 11 ? 'perfect' : 'good', miss < 11 ? 2 : 1);
  },
  wants({ height, climb, isDown }, bout, slip) {
    const star = starsOf(bout).find(({ at }) => at > bout.time);
    return height + climb * 13 < (star?.height ?? 0) + slip * 4 + (isDown ? 9 : -9);
  },
};

/** All four spin in one wok. Holding charges straight ahead, shoves grow harder, and the last one in it wins. */
export const WOK = { radius: 150, girth: 50, rageTicks: 240, duration: 1080 };
export function rimAt(time: number): number {
  return WOK.radius * (1 - 0.85 * clamp((time - 360) / (WOK.duration - 360), 0, 1));
}
export const wok: Contest<{ place: Vec; velocity: Vec; angle: number }> = {
  duration: WOK.duration,
  lane(seat) {
    const angle = [2.36, -0.79, 0.79, -2.36][seat] ?? 0;
    return { place: vec.fromAngle(angle, 70), velocity: { x: 0, y: 0 }, angle: angle + 1.2 };
  },
  step(player, { time, pace, players, judge }) {
    const others = players.filter((other) => other !== player && !other.isDone);
    if (player.isDown)
      player.velocity = vec.add(player.velocity, vec.fromAngle(player.angle, 0.12 * pace));
    else player.angle += 0.06 * pace;
    for (const other of others.filter((one) => vec.distance(one.place, player.place) < WOK.girth)) {
      const away = vec.normalize(vec.subtract(other.place, player.place));
      const closing = vec.dot(vec.subtract(player.velocity, other.velocity), away);
      if (closing < -0.3) continue;
      other.velocity = vec.add(
        other.velocity,
        vec.scale(away, 0.3 + closing + time / WOK.rageTicks),
      );
      player.velocity = vec.subtract(player.velocity, vec.scale(away, 0.3 + closing * 0.9));
      if (closing > 1) judge('good');
    }
    player.velocity = vec.scale(player.velocity, 1 - 0.045 * pace);
    player.place = vec.add(player.place, vec.scale(player.velocity, pace));
    player.score = players.length - 1 - others.length;
    const isOut = vec.length(player.place) > rimAt(time);
    if (isOut) judge('bad');
    else if (others.length === 0) judge('perfect');
    player.isDone = isOut || others.length === 0;
  },
  wants(player, { time, players }, slip) {
    const ahead = vec.fromAngle(player.angle + (player.isDown ? 0 : 0.06 * slip));
    const stop = vec.add(
      player.place,
      vec.add(vec.scale(player.velocity, 20), vec.scale(ahead, 12)),
    );
    if (vec.length(stop) > rimAt(time) - 25 + 2 * slip)
      return vec.dot(ahead, vec.normalize(player.place)) < -0.6;
    return players.some(
      (other) =>
        other !== player &&
        !other.isDone &&
        vec.dot(ahead, vec.normalize(vec.subtract(other.place, player.place))) > 0.96,
    );
  },
};
