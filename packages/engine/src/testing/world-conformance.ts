/** What every game that keeps a world must pass, in place of the suite for runs. */
import { beforeAll, describe, expect, it, vi } from 'vitest';
import type { WorldGame } from '../player/host';
import {
  autoplay,
  type Bot,
  clone,
  createRng,
  isOver,
  MOST_SECONDS_AWAY,
  range,
  resolveSetup,
  upgradeWorld,
} from '../rules';
import { createScene } from '../stage/scene';
import { pack, unpack } from '../worlds/pack';
import { checkAchievementIds } from './achievements';
import { DESKTOP, dryDevice, dryPen, PHONE } from './dry-stage';
import { digestOf, type Golden, outcomeOf } from './golden';
import { illegalMovesIn } from './illegal-moves';
import { monkeyWith } from './monkey';
import { isResting } from './resting';

export interface WorldClaims {
  bot: Bot;
  golden: Omit<Golden, 'log'> & { log: unknown[][] };
  /** By version, a state as that version really saved it. Add one whenever the version rises. */
  released: Readonly<Record<number, unknown>>;
}

export function describeWorld(game: WorldGame, claims: WorldClaims): void {
  const { meta, rules, format } = game;
  const golden = claims.golden as Golden;
  const setup = { ...resolveSetup(meta), seed: 7 };
  const played = autoplay(
    rules,
    claims.bot,
    setup,
    ({ ticks, log }) => ticks > golden.ticks || log.length > golden.log.length,
  );
  const startingFrom = (state: unknown): WorldGame => ({
    ...game,
    rules: { ...rules, start: () => clone(state) },
  });

  describe(`${meta.name} as a world`, () => {
    beforeAll(() => void vi.stubGlobal('Path2D', Object));

    it('says so, earns no coins, and never ends', () => {
      expect(meta).toMatchObject({ keepsWorld: true, coins: false });
      expect(isOver(played.status())).toBe(false);
    });

    it('replays its golden sitting', () => {
      expect(golden.rulesVersion).toBe(rules.version);
      expect(outcomeOf(rules, golden)).toEqual(golden.outcome);
    });

    it('comes back from its save unchanged', () => {
      const world = { state: played.state, seenAt: 1, earned: [] };
      expect(unpack(format, pack(format, world))).toEqual(world);
    });

    it.each(range(format.version).map((index) => index + 1))('opens version %i', (version) => {
      const state = upgradeWorld(format, version, clone(claims.released[version]));
      const run = autoplay(
        startingFrom(state).rules,
        claims.bot,
        setup,
        ({ ticks, log }) => ticks + log.length > 600,
      );
      expect(format.state.safeParse(run.state).error).toBeUndefined();
    });

    if (isResting(meta.slug)) return;

    it('stays sound through any absence', () => {
      for (const seconds of [2, 3600, MOST_SECONDS_AWAY]) {
        const scene = createScene(startingFrom(played.state), dryDevice(PHONE), { setup });
        if (format.away) expect(scene.play(format.away(seconds))).toBe(true);
        scene.draw(dryPen());
        expect(format.state.safeParse(scene.run.state).error).toBeUndefined();
      }
    });

    it('refuses an illegal move without a trace', () => {
      const refusals = illegalMovesIn(rules, setup, played);
      expect(refusals.filter(({ leftTrace }) => leftTrace)).toEqual([]);
    });

    it.each([PHONE, DESKTOP])('stays sound under any input ($width wide)', (size) => {
      for (const state of [rules.start(createRng(1), setup), played.state]) {
        const held = new Set<string>();
        const resumed = startingFrom(state);
        const scene = createScene(resumed, dryDevice(size, held), { setup });
        monkeyWith(scene, dryPen(), size, held, createRng(size.width));
        const { ticks, log, state: after } = scene.run;
        expect(outcomeOf(resumed.rules, { ...setup, ticks, log }).digest).toBe(digestOf(after));
        expect(format.state.safeParse(after).error).toBeUndefined();
      }
    });

    checkAchievementIds(meta);

    it('has achievements that one cue decides', () => {
      const conditions = (meta.achievements ?? []).map((one) => Object.keys(one).sort().join());
      expect(conditions.filter((fields) => fields !== 'cue,description,id,name')).toEqual([]);
    });
  });
}
