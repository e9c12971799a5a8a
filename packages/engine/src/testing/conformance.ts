/** The one suite that every game passes. */
import { beforeAll, describe, expect, it, vi } from 'vitest';
import {
  at,
  autoplay,
  clone,
  createRng,
  createRun,
  follow,
  isOver,
  levelCount,
  lockOn,
  locksOn,
  range,
  resolveSetup,
  type Rules,
  type Run,
  type RunSetup,
  type Setup,
  sum,
  verify,
} from '../rules';
import type { Game } from '../stage';
import { createScene, TICK_MS } from '../stage/scene';
import { checkAchievements } from './achievements';
import { checkDevices } from './devices';
import { DESKTOP, dryDevice, dryPen, PHONE } from './dry-stage';
import { checkFairPlay, type FairClaims } from './fair-play';
import { digestOf, type Golden, outcomeOf } from './golden';
import { illegalMovesIn } from './illegal-moves';
import { checkKeyboard } from './keyboard';
import { monkeyWith } from './monkey';
import { randomBot } from './random-moves';
import { isResting } from './resting';

export { checkHeldKeys } from './held-keys';
export { describeMatch } from './match-conformance';
export { describeWorld } from './world-conformance';

export interface Claims extends FairClaims {
  /** The game's `golden.json`. */
  golden: Omit<Golden, 'log'> & { log: unknown[][] };
  /** The bot wins every level. */
  solvable?: boolean;
  /** Doing nothing, or anything, is as good as skill. */
  cannotFail?: boolean;
  /** No well-formed move is ever refused before the end. */
  everyMoveIsLegal?: boolean;
  /** For a game of chance: how many seeds it takes for skill to show. */
  seedsForSkill?: number;
  /** Where skill shows, when the default setup is too gentle for that. */
  skillSetup?: Partial<Setup>;
  /** Tried besides the default setup: other options, other levels. */
  setups?: Partial<Setup>[];
}

const SEEDS = [1, 20_261, 987_654_321];
/** A careless player's share of the bot's score, at most. */
const CLEARLY_WORSE = 0.6;
const MALFORMED: unknown[] = [null, 7, 'move', [], {}, { x: 0.5 }, { constructor: 1 }];
const TIMEOUT_MS = 120_000;

/** The same rules, with the state passed through JSON before every move. */
function throughJson(rules: Rules): Rules<{ inner: unknown }> {
  return {
    ...rules,
    start: (rng, setup) => ({ inner: rules.start(rng, setup) }),
    play: (state, move, world) => rules.play((state.inner = clone(state.inner)), move, world),
    tick: (state, world) => rules.tick?.(state.inner, world),
    status: (state) => rules.status(state.inner),
    undoable: (move, state, casual) => rules.undoable?.(move, state.inner, casual) ?? false,
  };
}

function halfOf({ log }: Run): Pick<Run, 'ticks' | 'log'> {
  const played = log.slice(0, Math.ceil(log.length / 2));
  return { ticks: at(played, played.length - 1)[0], log: played };
}

function checkRun(game: Game, setup: RunSetup, liveRun: () => Run): void {
  const { rules } = game;

  it('is finished by the bot, with a score that the replay confirms', () => {
    const live = liveRun();
    expect(live.status().score).toBeGreaterThan(0);
    expect(verify(rules, setup, clone({ ticks: live.ticks, log: live.log }))).toMatchObject({
      ok: true,
      ...live.status(),
    });
  });

  it('resumes midway, through JSON, to the same end', () => {
    const wrapped = throughJson(rules);
    const resumed = createRun(wrapped, setup);
    expect(follow(resumed, wrapped, halfOf(liveRun()))).toBeUndefined();
    expect(follow(resumed, wrapped, liveRun())).toBeUndefined();
    expect(digestOf(resumed.state.inner)).toBe(digestOf(liveRun().state));
  });

  it('is drawn from start to end with no effect on the state', () => {
    const live = liveRun();
    const size = setup.seed % 2 === 0 ? PHONE : DESKTOP;
    const scene = createScene(game, dryDevice(size), { setup, watching: true });
    const { run } = scene;
    const pen = dryPen();
    const playDue = (): void => {
      while (live.log[run.log.length]?.[0] === run.ticks) {
        expect(scene.play(at(live.log, run.log.length)[1])).toBe(true);
        if (run.status().phase === 'waiting') return;
      }
    };
    while (!isOver(run.status())) {
      scene.draw(pen);
      scene.view.targets?.();
      playDue();
      scene.advance(30 * TICK_MS, playDue);
    }
    scene.draw(pen);
    scene.view.summary?.();
    expect(digestOf(run.state)).toBe(digestOf(live.state));
  });
}

export function describeConformance(game: Game, claims: Claims): void {
  const { meta, rules } = game;
  const {
    bot,
    solvable,
    cannotFail,
    seedsForSkill = SEEDS.length,
    skillSetup,
    setups = [],
  } = claims;
  const trialOf = (setup: RunSetup): { setup: RunSetup; liveRun: () => Run } => {
    let run: Run | undefined;
    return { setup, liveRun: () => (run ??= autoplay(rules, bot, setup)) };
  };
  const trials = [
    ...SEEDS.map((seed) => ({ ...resolveSetup(meta), seed })),
    ...setups.map((wanted, index) => ({ ...resolveSetup(meta, wanted), seed: 100 + index })),
  ].map(trialOf);
  const skillTrials = range(seedsForSkill).map((seed) =>
    trialOf({ ...resolveSetup(meta, skillSetup), seed }),
  );
  vi.stubGlobal('Path2D', Object);
  beforeAll(() => rules.prepare?.());

  it(`${meta.slug} gives its golden run’s result (if it should not, raise the version)`, () => {
    const golden = claims.golden as Golden;
    expect(golden.rulesVersion).toBe(rules.version);
    expect(outcomeOf(rules, golden)).toEqual(golden.outcome);
  });

  if (isResting(meta.slug)) return;

  describe(`${meta.slug} conforms`, { timeout: TIMEOUT_MS }, () => {
    for (const { setup, liveRun } of trials) {
      describe(JSON.stringify(setup), () => checkRun(game, setup, liveRun));
    }

    it('refuses an illegal move without a trace', () => {
      const { liveRun } = at(trials, 0);
      const refusals = trials.flatMap((trial) =>
        illegalMovesIn(rules, trial.setup, trial.liveRun()),
      );
      expect(refusals.length === 0, 'no move was illegal').toBe(!!claims.everyMoveIsLegal);
      expect(refusals.filter(({ leftTrace }) => leftTrace)).toEqual([]);
      expect(liveRun().play(at(liveRun().log, 0)[1])).toBe(false);
    });

    checkFairPlay(game, claims);
    checkDevices(game, at(trials, 0).setup);
    checkKeyboard(game, at(trials, 0).setup);

    it('refuses malformed moves', () => {
      const { setup, liveRun } = at(trials, 0);
      const padded = { ...(at(liveRun().log, 0)[1] as object), score: 1_000_000 };
      for (const move of [...MALFORMED, padded]) {
        const verdict = verify(rules, setup, { ticks: 0, log: [[0, move]] });
        expect(verdict).toEqual({ ok: false, fault: 'malformed-move' });
      }
    });

    it.each([PHONE, DESKTOP])('turns any input into a log that replays ($width wide)', (size) => {
      const { setup } = at(trials, size.portrait ? 0 : trials.length - 1);
      const held = new Set<string>();
      const scene = createScene(game, dryDevice(size, held), { setup });
      monkeyWith(scene, dryPen(), size, held, createRng(size.width));
      const { ticks, log, state } = scene.run;
      expect(outcomeOf(rules, { ...setup, ticks, log }).digest).toBe(digestOf(state));
    });

    checkAchievements(game, trials);

    it('opens its default choices to all, and the others by achievements that it has', () => {
      const choices = Object.values(meta.options).flatMap((option) => option.choices);
      const unearnable = choices.filter((choice) => choice.earnedBy && !lockOn(meta, choice, []));
      expect([...unearnable, ...locksOn(meta, resolveSetup(meta))]).toEqual([]);
    });

    if (solvable) {
      it.each(range(levelCount(meta) - Number(!!meta.endlessLevel)).map((index) => index + 1))(
        'can win level %i',
        (level) => {
          const setup = {
            ...resolveSetup(meta, { level }),
            seed: meta.fairness?.designed ? -level : level,
          };
          expect(autoplay(rules, bot, setup).status().phase).toBe('won');
        },
      );
    }

    if (!cannotFail) {
      const careless = { 'doing nothing': () => undefined, 'moving at random': randomBot(rules) };
      it.each(Object.entries(careless))('makes %s clearly worse', (_name, player) => {
        const scores = skillTrials.map(({ setup, liveRun }) => {
          const { ticks, log } = liveRun();
          const outstayed = (run: Run): boolean =>
            run.ticks > 2 * ticks + 600 || run.log.length > 2 * log.length + ticks + 20;
          return autoplay(rules, player, setup, outstayed).status().score;
        });
        const skilled = sum(skillTrials.map(({ liveRun }) => liveRun().status().score));
        expect(sum(scores)).toBeLessThan(CLEARLY_WORSE * skilled);
      });
    }
  });
}
