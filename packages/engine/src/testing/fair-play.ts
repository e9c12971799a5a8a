/** The part of the conformance suite that holds a game to what its `fairness` declares. */
import { expect, it } from 'vitest';
import {
  autoplay,
  type Bot,
  isOver,
  isRealAttempt,
  leastMs,
  levelCount,
  MAX_RUN_MOVES,
  isTelling,
  outrunsHands,
  range,
  type Recording,
  resolveSetup,
  type RunSetup,
  traceOf,
  TICKS_PER_SECOND,
  vec,
  type Verified,
  verify,
} from '../rules';
import type { Action, Game } from '../stage';
import { createScene, TICK_MS } from '../stage/scene';
import { dryDevice, dryPen, PHONE } from './dry-stage';
import { randomBot } from './random-moves';

export interface FairClaims {
  bot: Bot;
  /** One move, well made, wins a level. That win counts. */
  oneMoveCanWin?: boolean;
}

const IDLE_TICKS = 5 * 60 * TICKS_PER_SECOND;
const HOUR_TICKS = 60 * 60 * TICKS_PER_SECOND;
const OTHER_TICKETS = 6;
/** A few taps on a small board may fit another deal by luck. */
const MOST_LUCKY_FITS = 1;
const DRAG_FRAMES = 3 * TICKS_PER_SECOND;
const HELD_KEYS: Action[] = ['left', 'right', 'up', 'down', 'confirm'];
const FRAMES_A_REPEAT = 2;

function firstMoveOf(player: Bot): Bot {
  let hasMoved = false;
  return (state, rng) => {
    const move = hasMoved ? undefined : player(state, rng);
    hasMoved ||= move !== undefined;
    return move;
  };
}

/** Three seconds of one finger going round the stage, at a frame a tick. */
function dragRound(game: Game, setup: RunSetup): Recording {
  const scene = createScene(game, dryDevice(PHONE), { setup });
  const { view, run } = scene;
  const middle = { x: PHONE.width / 2, y: PHONE.height * 0.65 };
  scene.draw(dryPen());
  const drag = view.press?.(middle);
  for (let frame = 0; frame < DRAG_FRAMES && !isOver(run.status()); frame += 1) {
    drag?.move?.(vec.add(middle, vec.fromAngle(frame / 8, PHONE.width / 3)));
    view.steer?.();
    scene.advance(TICK_MS, () => view.steer?.());
  }
  return run;
}

/** The same three seconds with one key held down, which a keyboard repeats 30 times a second. */
function holdKey(game: Game, setup: RunSetup, action: Action): Recording {
  const scene = createScene(game, dryDevice(PHONE, new Set([action])), { setup });
  const { view, run } = scene;
  scene.draw(dryPen());
  for (let frame = 0; frame < DRAG_FRAMES && !isOver(run.status()); frame += 1) {
    const input = { action, key: '', code: '', shift: false, repeat: frame > 0 };
    if (frame % FRAMES_A_REPEAT === 0) view.key?.(input);
    view.steer?.();
    scene.advance(TICK_MS, () => view.steer?.());
  }
  return run;
}

export function checkFairPlay(game: Game, { bot, oneMoveCanWin }: FairClaims): void {
  const { meta, rules } = game;
  const { fairness = {} } = meta;
  /** As the server issues it. */
  const ticket = (number: number, level = 1): RunSetup => ({
    ...resolveSetup(meta, { level }),
    seed: fairness.designed ? -number : number,
  });
  const attemptOn = (setup: RunSetup, recording: Recording): Verified | undefined => {
    const verdict = verify(rules, setup, recording);
    return verdict.ok && isRealAttempt(fairness, verdict) ? verdict : undefined;
  };
  const attemptBy = (player: Bot, setup: RunSetup): Verified | undefined =>
    attemptOn(
      setup,
      autoplay(rules, player, setup, ({ ticks }) => ticks > IDLE_TICKS),
    );

  it('never finds a drag or a held key too quick (if it does, declare `steered`)', () => {
    const held = HELD_KEYS.map((action) => holdKey(game, ticket(1), action));
    for (const run of [dragRound(game, ticket(1)), ...held]) {
      expect(leastMs(fairness, run)).toBeLessThanOrEqual(DRAG_FRAMES * TICK_MS);
    }
  });

  it('has room in its log for an hour of dragging, or for twice the bot’s longest level', () => {
    const drag = dragRound(game, ticket(1));
    const movesATick = drag.log.length / DRAG_FRAMES;
    if (movesATick * HOUR_TICKS <= MAX_RUN_MOVES) return;
    const { ticks } = autoplay(rules, bot, ticket(1, levelCount(meta)));
    expect(movesATick * Math.min(HOUR_TICKS, 2 * ticks)).toBeLessThanOrEqual(MAX_RUN_MOVES);
  });

  it('counts the bot’s run, and no other ticket’s log (for fixed levels, declare `designed`)', () => {
    for (const level of new Set([1, Math.ceil(levelCount(meta) / 3)])) {
      const run = autoplay(rules, bot, ticket(1, level));
      const own = attemptOn(ticket(1, level), run);
      expect(own && !outrunsHands(fairness, run, own)).toBe(true);
      if (!meta.coins || (oneMoveCanWin && run.log.length === 1)) continue;

      const fits = range(OTHER_TICKETS).flatMap(
        (other) => attemptOn(ticket(2 + other, level), run) ?? [],
      );
      const unrecognised = fits.filter(
        (copy) =>
          !isTelling({
            fairness,
            log: run.log,
            trace: traceOf(run.log),
            run: copy,
            seeds: 'different',
          }),
      );
      expect(unrecognised.length).toBeLessThanOrEqual(MOST_LUCKY_FITS);
      if (!fairness.designed)
        expect(fits.filter(({ score }) => score === own?.score).length).toBeLessThan(OTHER_TICKETS);
    }
  });

  it('counts neither doing nothing nor one tap (if that wins, declare `idleCanWin`)', () => {
    expect(attemptBy(() => undefined, ticket(1))).toBeUndefined();
    const taps = [bot, randomBot(rules), randomBot(rules)].flatMap(
      (player, index) => attemptBy(firstMoveOf(player), ticket(1 + index)) ?? [],
    );
    expect(taps.filter(({ phase }) => !(oneMoveCanWin && phase === 'won'))).toEqual([]);
  });
}
