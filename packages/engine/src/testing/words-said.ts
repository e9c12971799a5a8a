/** Listens to all that a game shows or says during a recorded run. */
import { at, isOver, type Recording, type RunSetup } from '../rules';
import type { Game, Pen } from '../stage';
import { createScene, TICK_MS } from '../stage/scene';
import { DESKTOP, dryDevice, dryPen, PHONE } from './dry-stage';

const TICKS_A_LOOK = 30;

export function wordsSaidIn(game: Game, recorded: RunSetup & Recording): string[] {
  const said = new Set<string | undefined>();
  const hear = (words: string): void => void said.add(words);
  const pen: Pen = Object.assign(dryPen(), { fillText: hear });

  for (const size of [PHONE, DESKTOP]) {
    const device = { ...dryDevice(size), announce: hear };
    const scene = createScene(game, device, { setup: recorded, watching: true });
    const { run, view } = scene;
    const isDue = (): boolean => recorded.log[run.log.length]?.[0] === run.ticks;
    const playDue = (): void => {
      while (isDue() && scene.play(at(recorded.log, run.log.length)[1])) {
        if (run.status().phase === 'waiting') return;
      }
    };
    while (!isOver(run.status()) && (run.ticks < recorded.ticks || isDue())) {
      scene.draw(pen);
      said.add(view.coach?.()?.words);
      for (const { label } of view.targets?.() ?? []) hear(label);
      playDue();
      scene.advance(TICKS_A_LOOK * TICK_MS, playDue);
    }
    scene.draw(pen);
    const { title, facts = [] } = view.summary?.() ?? {};
    const keys = [...(view.pad?.left ?? []), ...(view.pad?.right ?? [])];
    for (const words of [title, ...facts.flat(), ...keys.map(({ label }) => label)])
      said.add(words);
  }
  return [...said].filter((words) => words !== undefined);
}
