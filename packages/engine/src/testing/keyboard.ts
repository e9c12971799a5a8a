/** The part of the conformance suite for those who play a game of turns by keys, or by ear. */
import { expect, it } from 'vitest';
import { createRng, isOver, range, type RunSetup } from '../rules';
import { type Action, contains, type Game, type Target, type View } from '../stage';
import { createScene } from '../stage/scene';
import { DESKTOP, dryDevice, dryPen } from './dry-stage';

const ACTIONS: Action[] = ['left', 'right', 'up', 'down', 'confirm', 'confirm', 'back'];
const TYPED = 'aeiorstn123456789';
const PRESSES = 400;

/** Chance alone never makes a move of many steps. */
function hintedTarget(view: View, targets: readonly Target[]): Target | undefined {
  view.hint?.();
  const [point] = view.coach?.()?.path ?? [];
  return point && targets.find(({ area }) => contains(area, point));
}

export function checkKeyboard(game: Game, setup: RunSetup): void {
  it('is played by keys alone, with a name for each piece and word of what happens', () => {
    const heard: string[] = [];
    const held = new Set<string>();
    const announce = (words: string): void => void heard.push(words);
    const device = { ...dryDevice(DESKTOP, held), announce };
    const scene = createScene(game, device, { setup });
    const { view, run } = scene;
    const [rng, pen] = [createRng(9), dryPen()];
    let turns = 0;
    for (const press of range(PRESSES)) {
      if (isOver(run.status()) || (run.log.length > 3 && heard.length > 0)) break;
      if (run.status().phase === 'waiting') turns += 1;
      const targets = view.targets?.() ?? [];
      expect(targets.filter(({ label }) => label.trim() === '')).toEqual([]);
      expect(new Set(targets.map(({ id }) => id)).size).toBe(targets.length);

      const action = rng.chance(0.7) ? rng.pick(ACTIONS) : undefined;
      const key = action ? '' : TYPED.charAt(rng.int(0, TYPED.length - 1));
      const isUsed = view.key?.({ action, key, code: '', shift: false, repeat: false });
      if (!isUsed && action && targets.length > 0) {
        const hinted = press > PRESSES / 2 ? hintedTarget(view, targets) : undefined;
        const target = hinted ?? rng.pick(targets);
        target.focus?.();
        target.choose();
      }
      if (action) held.add(action);
      view.steer?.();
      scene.advance(400, () => view.steer?.());
      view.steer?.();
      held.clear();
      view.steer?.();
      scene.draw(pen);
    }
    // A game against the clock waits only for its first move, and letters at random make no word.
    if (run.ticks > 0 && turns <= run.log.length / 4 + 3) return;
    expect(run.log.length > 0 || game.meta.tags?.controls.includes('typing')).toBe(true);
    expect(heard).not.toEqual([]);
  });
}
