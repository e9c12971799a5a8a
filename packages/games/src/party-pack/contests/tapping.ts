/** Contests of quick fingers. */
import { at, range } from '@playloft/engine/rules';
import { type Bout, type Contest, hasJustCome, rollOf } from '../contest';

/** Taps slurp a noodle. While the bowl steams it is too hot, and a tap burns. */
export const SLURP = { cycle: 200, warnsAt: 125, hotFrom: 155, burnTicks: 60 };
export const slurp: Contest = {
  duration: 720,
  lane: () => ({}),
  step(player, { time, isPressed, judge }) {
    if (!isPressed || (player.verdict === 'bad' && time < player.judgedAt + SLURP.burnTicks))
      return;
    if (time % SLURP.cycle >= SLURP.hotFrom) judge('bad', -2);
    else judge('good', 1);
  },
  wants: ({ pressedAt }, { time, pace }, slip) =>
    (time + 8 + slip / 2) % SLURP.cycle < SLURP.hotFrom &&
    time - pressedAt > (9 + Math.abs(slip)) * pace,
};

/** The gong lights five times. The sooner she strikes it the more she gets, and too soon gets nothing. */
export const GONG = { cycle: 190, turns: 5 };
export function gongAt(bout: Bout): { turn: number; litFor: number; isDecoy: boolean } {
  const turn = Math.floor(bout.time / GONG.cycle);
  const litFor = (bout.time % GONG.cycle) - 55 - 75 * rollOf(bout, turn);
  return {
    turn,
    litFor,
    isDecoy: turn > 0 && rollOf(bout, turn) > 0.4 && litFor > -58 && litFor < -30,
  };
}
export const gong: Contest<{ struck: number }> = {
  duration: GONG.cycle * GONG.turns - 2,
  lane: () => ({ struck: -1 }),
  step(player, moment) {
    const { turn, litFor } = gongAt(moment);
    if (!moment.isPressed || player.struck === turn) return;
    if (litFor < 0) moment.judge('bad', -1);
    else {
      const slower = moment.players.filter(
        (other) => other.struck !== turn || other.verdict === 'bad',
      ).length;
      moment.judge(slower === moment.players.length ? 'perfect' : 'good', slower);
    }
    player.struck = turn;
  },
  wants: ({ struck }, bout, slip) =>
    struck !== gongAt(bout).turn && gongAt(bout).litFor > (16 + 2 * Math.abs(slip)) * bout.pace,
};

/** A noodle is swung ever faster, and she hops it. */
export const HOP_TICKS = 30;
export const SWINGS = range(16).map((swing) => 90 + swing * (82 - 1.35 * swing));
export const skip: Contest<{ hoppedAt: number }> = {
  duration: at(SWINGS, SWINGS.length - 1) + 20,
  lane: () => ({ hoppedAt: -99 }),
  step(player, moment) {
    const aloft = moment.time - player.hoppedAt;
    if (moment.isPressed && aloft > HOP_TICKS) player.hoppedAt = moment.time;
    if (!SWINGS.some((swing) => hasJustCome(moment, swing))) return;
    const miss = Math.abs(aloft - HOP_TICKS / 2);
    if (miss > 12) moment.judge('bad');
    else moment.judge(miss < 4 ? 'perfect' : 'good', miss < 4 ? 2 : 1);
  },
  wants: (_player, { time }, slip) =>
    SWINGS.some((swing) => Math.abs(time + slip + HOP_TICKS / 2 - 3 - swing) < 3),
};

/** Things fall on two sides of the lane. A tap hops across, to catch peas and dodge chillies. */
export interface Morsel {
  landsAt: number;
  side: number;
  isChilli: boolean;
}
export function morselsOf(bout: Bout): Morsel[] {
  return range(24).map((index) => ({
    landsAt: 110 + index * (46 - 0.55 * index),
    side: rollOf(bout, index) < 0.5 ? -1 : 1,
    isChilli: index > 1 && rollOf(bout, index + 11) < 0.35,
  }));
}
export const peas: Contest<{ side: number }> = {
  duration: 900,
  lane: () => ({ side: -1 }),
  step(player, moment) {
    if (moment.isPressed) player.side *= -1;
    const morsel = morselsOf(moment).find(({ landsAt }) => hasJustCome(moment, landsAt));
    if (morsel?.side === player.side)
      moment.judge(morsel.isChilli ? 'bad' : 'good', morsel.isChilli ? -2 : 1);
  },
  wants({ side, pressedAt }, bout, slip) {
    const next = morselsOf(bout).find(({ landsAt }) => landsAt > bout.time);
    if (!next || bout.time < pressedAt + 10) return false;
    return (
      (next.side === side) === next.isChilli && next.landsAt - bout.time < 14 - 1.6 * Math.abs(slip)
    );
  },
};
