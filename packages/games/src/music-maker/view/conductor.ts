/** Plays the open song round and round, and knows who has just sung. */
import { at, range } from '@playloft/engine/rules';
import { easeIn, progress } from '@playloft/engine/stage';
import { openWork } from '../../kits/playroom/album';
import type { AlbumStage } from '../../kits/playroom/view/gallery';
import { type Edit, PLAYERS, type Work } from '../rules';
import { soundOf, stepMsOf } from './voices';

export interface Conductor {
  isPlaying(): boolean;
  start(step: number): void;
  stop(): void;
  sing(player: number, note: number, delayMs?: number): void;
  /** How wide a creature's mouth is, from 0 to 1, and on which note. */
  singing(player: number): [voice: number, note: number];
  /** Call it in every frame. It gives the place in the song, in steps, or -1 in silence. */
  keepTime(steps: number): number;
}

/** Notes are handed to the speaker this early, so that a slow frame does not make them late. */
const LOOKAHEAD_MS = 90;

export function createConductor(stage: AlbumStage<Work, Edit>): Conductor {
  const sung = range(PLAYERS).map(() => ({ atMs: -Infinity, note: 0 }));
  /** The next step to be sounded, and when. */
  let beat: { step: number; dueMs: number } | undefined;

  function sing(player: number, note: number, delayMs = 0): void {
    stage.sound(soundOf(openWork(stage.state), player, note), { step: 0, delayMs });
    sung[player] = { atMs: stage.timeMs + delayMs, note };
  }

  return {
    sing,
    isPlaying: () => beat !== undefined,
    start: (step) => void (beat ??= { step, dueMs: stage.timeMs + 350 }),
    stop: () => void (beat = undefined),
    singing(player) {
      const { atMs, note } = at(sung, player);
      return [stage.timeMs < atMs ? 0 : 1 - easeIn(progress(stage.timeMs, atMs, 300)), note];
    },
    keepTime(steps) {
      const [song, { timeMs }] = [openWork(stage.state), stage];
      if (!beat) return -1;
      if (beat.dueMs <= timeMs + LOOKAHEAD_MS) {
        const { step, dueMs } = beat;
        song.parts.forEach((part, player) => {
          if (at(part, step) > 0) sing(player, at(part, step), Math.max(0, dueMs - timeMs));
        });
        beat = { step: (step + 1) % steps, dueMs: Math.max(dueMs + stepMsOf(song), timeMs) };
      }
      return (beat.step + steps - (beat.dueMs - timeMs) / stepMsOf(song)) % steps;
    },
  };
}
