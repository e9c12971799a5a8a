/** How far a person gets in one setup of a game, and how long it takes her. */
import {
  autoplay,
  type Bot,
  type Rules,
  type Run,
  type Setup,
  sum,
  TICKS_PER_SECOND,
} from '../rules';
import { playAsHuman, type Player } from './human-bot';

export interface Attempts {
  tries: number;
  wins: number;
  /** Her scores over those of the game's own bot. */
  scoreShare: number;
  /** The mean length of a try. */
  minutes: number;
}

const SECONDS_A_TURN = 2;
/** She gives up on a try that has taken this many times as long as the bot's, and a minute more. */
const PATIENCE = 3;
const BOT_MINUTES = 30;

/** A run's time on the clock, with time to think wherever the game stood waiting. */
function stopwatch(most: number): { minutes(): number; isTimeUp(this: void, run: Run): boolean } {
  let minutes = 0;
  let turns = 0;
  return {
    minutes: () => minutes,
    isTimeUp(run) {
      if (run.status().phase === 'waiting') turns += 1;
      minutes = (run.ticks / TICKS_PER_SECOND + turns * SECONDS_A_TURN) / 60;
      return minutes > most;
    },
  };
}

export function attemptsAt(
  rules: Rules,
  { bot, human }: { bot: Bot; human: Player },
  setup: Setup,
  seeds: readonly number[],
): Attempts {
  const tries = seeds.map((seed) => {
    const botWatch = stopwatch(BOT_MINUTES);
    const best = autoplay(rules, bot, { ...setup, seed }, botWatch.isTimeUp).status().score;
    const watch = stopwatch(PATIENCE * botWatch.minutes() + 1);
    const status = playAsHuman(rules, human, { ...setup, seed }, watch.isTimeUp).status();
    return { ...status, best, minutes: watch.minutes() };
  });
  return {
    tries: tries.length,
    wins: tries.filter(({ phase }) => phase === 'won').length,
    scoreShare: sum(tries.map(({ score }) => score)) / (sum(tries.map(({ best }) => best)) || 1),
    minutes: sum(tries.map(({ minutes }) => minutes)) / tries.length,
  };
}

/** The time until she wins, or has used all her tries. */
export function minutesHeld({ tries, wins, minutes }: Attempts): number {
  return (minutes * tries) / Math.max(1, wins);
}
