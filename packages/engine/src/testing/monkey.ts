import { isOver, type Rng, type Vec } from '../rules';
import type { Action, Drag, Pen, StageSize } from '../stage';
import type { Scene } from '../stage/scene';

const ACTIONS: Action[] = ['left', 'right', 'up', 'down', 'confirm', 'back'];
const STEP_MS = 50;
/** How far beyond the canvas a drag may wander. */
const STRAY = 80;

/** Pokes a view as a toddler would: many fingers, drags off the edge, any key, undo and hints. */
export function monkeyWith(
  scene: Scene,
  pen: Pen,
  size: StageSize,
  held: Set<string>,
  rng: Rng,
  steps = 400,
): void {
  const { view, run } = scene;
  const drags: Drag[] = [];
  const point = (margin = 0): Vec => ({
    x: rng.range(-margin, size.width + margin),
    y: rng.range(-margin, size.height + margin),
  });
  const liftOne = (): Drag | undefined => drags.splice(rng.int(0, drags.length), 1)[0];

  function pressKey(): void {
    const action = rng.pick(ACTIONS);
    if (held.delete(action)) return;
    held.add(action);
    view.key?.({ action, key: '', code: '', shift: rng.chance(0.2), repeat: false });
  }

  function chooseTarget(): void {
    const targets = view.targets?.() ?? [];
    if (targets.length === 0) return;
    const target = rng.pick(targets);
    target.focus?.();
    target.choose();
  }

  function askForHelp(): void {
    const canHint = run.status().phase === 'waiting' && (view.canHint?.() ?? true);
    if (rng.chance(0.15)) scene.play(canHint && rng.chance(0.5) ? 'hint' : 'undo');
  }

  const antics = [
    () => drags.push(view.press?.(point()) ?? {}),
    () => drags.forEach((drag) => drag.move?.(point(STRAY))),
    () => liftOne()?.release?.(point(STRAY)),
    () => liftOne()?.cancel?.(),
    () => view.hover?.(point()),
    pressKey,
    chooseTarget,
    askForHelp,
  ];
  for (let step = 0; step < steps && !isOver(run.status()); step += 1) {
    rng.pick(antics)();
    view.steer?.();
    scene.advance(STEP_MS, () => view.steer?.());
    if (step % 4 === 0) scene.draw(pen);
  }
}
