/** One sitting at a world: a run that starts from the saved state, and is told of time away. */
import type { WorldGame } from '../player/host';
import {
  type Achievement,
  earnedByCue,
  MAX_SEED,
  type Rules,
  secondsAway,
  type World,
} from '../rules';
import { createScene, type Device, type Scene } from '../stage/scene';
import type { SavedWorld } from './pack';

/** A shorter gap between two frames is only a slow device. */
const LEAST_SECONDS_AWAY = 2;

export interface Sitting {
  scene: Scene;
  advance(elapsedMs: number): void;
  /** How many moves the player herself has made. */
  moves(): number;
  world(): SavedWorld;
}

export function createSitting(
  game: WorldGame,
  device: Device,
  saved: SavedWorld | undefined,
  onEarned: (achievement: Achievement) => void,
): Sitting {
  const { meta, rules, format } = game;
  const earned = new Set(saved?.earned);
  let seenAt = saved?.seenAt ?? Date.now();
  let absences = 0;

  function overheard(world: World<unknown>): World<unknown> {
    const cue = (heard: unknown): void => {
      world.cue(heard);
      for (const achievement of earnedByCue(meta.achievements ?? [], heard)) {
        if (!earned.has(achievement.id)) onEarned(achievement);
        earned.add(achievement.id);
      }
    };
    return { rng: world.rng, cue };
  }

  const resumed: Rules = {
    ...rules,
    start: (rng, setup) => saved?.state ?? rules.start(rng, setup),
    play: (state, move, world) => rules.play(state, move, overheard(world)),
    tick: (state, world) => rules.tick?.(state, overheard(world)),
  };
  const setup = { level: 1, options: {}, seed: Math.floor(Math.random() * MAX_SEED) };
  const scene = createScene({ ...game, rules: resumed }, device, { setup, freeHelp: true });
  const { run, view } = scene;

  return {
    scene,
    advance(elapsedMs) {
      const seconds = secondsAway(seenAt, Date.now());
      seenAt = Date.now();
      if (format.away && seconds >= LEAST_SECONDS_AWAY && scene.play(format.away(seconds))) {
        absences += 1;
      }
      scene.advance(elapsedMs, () => view.steer?.());
      if (run.status().phase === 'waiting') view.steer?.();
    },
    moves: () => run.log.length - absences,
    world: () => ({ state: run.state, seenAt, earned: [...earned] }),
  };
}
