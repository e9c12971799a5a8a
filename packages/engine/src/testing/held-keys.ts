/** A brick on the keyboard must not do as well as a player. */
import { expect, it } from 'vitest';
import { autoplay, type Bot, isOver, resolveSetup, type RunSetup, type Setup } from '../rules';
import type { Action, Game } from '../stage';
import { createScene } from '../stage/scene';
import { DESKTOP, dryDevice, dryPen } from './dry-stage';
import { isResting } from './resting';

const KEYS: readonly Action[] = ['confirm', 'left', 'right', 'up', 'down'];
/** A held key repeats, and this is about how often. */
const REPEAT_MS = 50;
const REPEATS_A_SECOND = 1000 / REPEAT_MS;
/** Its share of the bot's score, at most. */
const CLEARLY_WORSE = 0.6;
const MOST_SECONDS = 360;
/** A game that has stood waiting for this long will not be started by that key. */
const IDLE_SECONDS = 5;

function scoreHolding(game: Game, setup: RunSetup, action: Action): number {
  const scene = createScene(game, dryDevice(DESKTOP, new Set([action])), { setup });
  const { view, run } = scene;
  const steer = (): void => view.steer?.();
  const pen = dryPen();
  let idle = 0;
  for (let count = 0; count < MOST_SECONDS * REPEATS_A_SECOND; count += 1) {
    if (isOver(run.status()) || idle > IDLE_SECONDS * REPEATS_A_SECOND) break;
    if (count % (IDLE_SECONDS * REPEATS_A_SECOND) === 0) scene.draw(pen);
    view.key?.({ action, key: '', code: '', shift: false, repeat: count > 0 });
    steer();
    scene.advance(REPEAT_MS, steer);
    idle = run.status().phase === 'waiting' ? idle + 1 : 0;
  }
  return run.status().score;
}

/** Call it after `describeConformance`. */
export function checkHeldKeys(game: Game, bot: Bot, wanted?: Partial<Setup>): void {
  if (isResting(game.meta.slug)) return;
  it('gives no top score for holding one key', { timeout: 120_000 }, () => {
    const setup = { ...resolveSetup(game.meta, wanted), seed: 1 };
    const skilled = autoplay(game.rules, bot, setup).status().score;
    const shares = KEYS.map((action) => ({
      action,
      share: scoreHolding(game, setup, action) / skilled,
    }));
    expect(shares.filter(({ share }) => share >= CLEARLY_WORSE)).toEqual([]);
  });
}
