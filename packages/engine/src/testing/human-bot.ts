/**
 * Any game's bot, held to a person's limits, for tuning difficulty. She sees a quarter of a second
 * late and imagines the rest, her timing and aim miss, and she does not always find the deep move.
 */
import {
  autoplay,
  type Bot,
  clamp,
  clone,
  createRng,
  isOver,
  maxBy,
  range,
  type Rng,
  type Rules,
  type Run,
  type RunSetup,
  sum,
  type World,
} from '../rules';
import { boundsOf, randomBot } from './random-moves';

const REACTION_TICKS = 15;
/** How often she takes the scene in afresh, and the least time between two of her moves. */
const GLANCE_TICKS = 6;
const MOVE_TICKS = 3;
/** The standard deviation of a move's timing: 40 ms. */
const TIMING_TICKS = 2.4;
/** The same for a field that is aimed, as a share of its range. A unit may follow its name. */
const MISSES: [name: RegExp, share: number][] = [
  [/^angle([A-Z]|$)/, 0.0015],
  [/^(aim|x|y|place)([A-Z]|$)/, 0.01],
  [/^(power|bend)([A-Z]|$)/, 0.03],
];
/** A field with fewer values than this is a choice, not an aim. */
const LEAST_AIM_RANGE = 70;
/** On this share of her turns she looks only two moves ahead, at a few moves. */
const SHALLOW_TURNS = 0.2;
const MOVES_CONSIDERED = 5;

interface Intent {
  move: unknown;
  /** When she means to make it, and when her hand does. */
  meant: number;
  made: number;
}

/** Near enough to a normal deviate. */
function wobble(rng: Rng): number {
  return 2 * sum(range(3).map(() => rng.next() - 0.5));
}

function aimOf(rules: Rules, rng: Rng): { isAimed: boolean; miss: (move: unknown) => unknown } {
  const fields = [...boundsOf(rules)].flatMap(([name, { least, most }]) => {
    const share = MISSES.find(([pattern]) => pattern.test(name))?.[1];
    return share && most - least >= LEAST_AIM_RANGE ? { name, least, most, share } : [];
  });
  return {
    isAimed: fields.length > 0,
    miss(move) {
      const missed: Record<string, unknown> = { ...(move as object) };
      for (const { name, least, most, share } of fields) {
        const value = missed[name];
        if (typeof value !== 'number') continue;
        missed[name] = clamp(Math.round(value + wobble(rng) * share * (most - least)), least, most);
      }
      return missed;
    },
  };
}

/** Of the bot's move and a few others, the one that shows the best score within two moves. */
function shallowChoice(
  rules: Rules,
  state: unknown,
  deep: unknown,
  world: World<unknown>,
): unknown {
  const anyMove = randomBot(rules);
  const someMoves = (from: unknown): unknown[] =>
    range(MOVES_CONSIDERED).flatMap(() => anyMove(from, world.rng) ?? []);
  function worth(from: unknown, move: unknown, foresight: number): number {
    const after = clone(from);
    rules.play(after, move, world);
    const { phase, score } = rules.status(after);
    if (phase === 'lost') return -1;
    const replies = foresight > 1 && phase === 'waiting' ? someMoves(after) : [];
    return Math.max(score, ...replies.map((reply) => worth(after, reply, foresight - 1)));
  }
  return maxBy(world.rng.shuffled([deep, ...someMoves(state)]), (move) => worth(state, move, 2));
}

export interface Player {
  bot: Bot;
  /** The bot already looks only two moves ahead, so its choices stand. */
  isShortSighted?: boolean;
}

export function playAsHuman(
  rules: Rules,
  { bot, isShortSighted }: Player,
  setup: RunSetup,
  until: (run: Run) => boolean,
): Run {
  const rng = createRng(setup.seed * 31 + 7);
  // Her own rng, so that what she imagines has none of the real run's surprises.
  const imagined: World<unknown> = { rng, cue() {} };
  const { isAimed, miss } = aimOf(rules, rng);
  let intents: Intent[] = [];
  let ticks = 0;
  let lastMeant = -Infinity;

  /** Imagines the game on from what she sees now, and plans the moves that she can still make. */
  function glance(seen: unknown): void {
    const state = clone(seen);
    for (let tick = ticks; tick < ticks + REACTION_TICKS + GLANCE_TICKS; tick += 1) {
      if (rules.status(state).phase !== 'running') return;
      for (const { move, meant } of intents) {
        if (Math.max(meant, ticks) === tick) rules.play(state, move, imagined);
      }
      const isFree = tick >= ticks + REACTION_TICKS && tick >= lastMeant + MOVE_TICKS;
      const move = isFree ? bot(state, rng) : undefined;
      if (move !== undefined && rules.play(state, move, imagined)) {
        lastMeant = tick;
        intents.push({ move, meant: tick, made: tick + Math.round(wobble(rng) * TIMING_TICKS) });
      }
      if (rules.status(state).phase === 'running') rules.tick?.(state, imagined);
    }
  }

  function takeTurn(state: unknown): unknown {
    intents = [];
    const deep = bot(state, rng);
    if (deep === undefined) return undefined;
    if (isAimed) {
      // A miss that the rules refuse gets a nudge, and she aims again.
      const missed = miss(deep);
      return rules.play(clone(state), missed, imagined) ? missed : deep;
    }
    const isShallow = !isShortSighted && rng.chance(SHALLOW_TURNS);
    return isShallow ? shallowChoice(rules, state, deep, imagined) : deep;
  }

  const human: Bot = (state) => {
    const status = rules.status(state);
    if (isOver(status)) return undefined;
    if (status.phase === 'waiting') return takeTurn(state);
    if (ticks % GLANCE_TICKS === 0) glance(state);
    const due = intents[0] && intents[0].made <= ticks ? intents.shift() : undefined;
    return due && miss(due.move);
  };
  return autoplay(rules, human, setup, (run) => {
    ticks = run.ticks;
    return until(run);
  });
}
