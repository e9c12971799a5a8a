/** Cars, characters and their like: the choices that an achievement opens. */
import { Lock } from 'lucide';
import { t } from '../messages';
import {
  type Achievement,
  type Choice,
  isAchieved,
  isLocalSetup,
  lockOn,
  type Recording,
  replayInSteps,
  type RunSetup,
  witnessOf,
} from '../rules';
import type { Game } from '../stage';
import { type Child, div, element, icon } from './dom';
import type { Host } from './host';
import type { Saves } from './saves';

const PICTURE_UNITS = 100;
const PICTURE_PIXELS = 160;
/** A long run's replay is spread over the frames of its ending. */
const SLICE_MS = 8;

export interface Garage {
  earned(): string[];
  /** A choice's card: its picture, its name, and its trait or else the way to earn it. */
  cardOf(option: string, choice: Choice): { content: Child[]; isLocked: boolean };
  /** Keeps what a finished run has opened, and gives a row for the result sheet for each. */
  collect(run: RunSetup & Recording, freeHelp: boolean): Promise<HTMLElement[]>;
}

export function openGarage(game: Game, saves: Saves, host: Host): Garage {
  const { meta, rules, pictures = {} } = game;
  const earned = (): string[] => [...(saves.earned.read() ?? []), ...(host.earned?.() ?? [])];

  function pictureOf(option: string, { value }: Choice): Child {
    const paint = pictures[option];
    const canvas = element('canvas', { width: PICTURE_PIXELS, height: PICTURE_PIXELS });
    const pen = canvas.getContext('2d');
    if (!paint || !pen) return undefined;
    const zoom = PICTURE_PIXELS / PICTURE_UNITS;
    pen.setTransform(zoom, 0, 0, zoom, PICTURE_PIXELS / 2, PICTURE_PIXELS / 2);
    paint(pen, value);
    return canvas;
  }

  async function achievedIn(
    run: RunSetup & Recording,
    freeHelp: boolean,
    wanted: Achievement[],
  ): Promise<string[]> {
    const witness = witnessOf(wanted);
    const steps = replayInSteps(rules, run, run, { freeHelp, witness });
    for (let sliceEnd = 0; ;) {
      if (performance.now() > sliceEnd) {
        await new Promise((resolve) => setTimeout(resolve));
        sliceEnd = performance.now() + SLICE_MS;
      }
      const step = steps.next();
      if (!step.done) continue;
      const feats = step.value.ok ? witness.featsOf(run, step.value) : {};
      return wanted.filter((one) => isAchieved(one, feats)).map(({ id }) => id);
    }
  }

  return {
    earned,
    cardOf(option, choice) {
      const lock = lockOn(meta, choice, earned());
      const line = lock?.description ?? choice.trait;
      const content = [
        pictureOf(option, choice),
        element('b', {}, lock && icon(Lock), choice.label),
        line !== undefined && element('small', {}, line),
      ];
      return { content, isLocked: lock !== undefined };
    },
    async collect(run, freeHelp) {
      const locked = Object.entries(meta.options).flatMap(([option, { choices }]) =>
        choices.flatMap((choice) => {
          const lock = lockOn(meta, choice, earned());
          return lock ? { option, choice, lock } : [];
        }),
      );
      if (locked.length === 0 || isLocalSetup(meta, run)) return [];
      const ids = await achievedIn(run, freeHelp, [...new Set(locked.map(({ lock }) => lock))]);
      if (ids.length > 0) saves.earned.write([...(saves.earned.read() ?? []), ...ids]);
      return locked
        .filter(({ lock }) => ids.includes(lock.id))
        .map(({ option, choice }) =>
          div(
            'player-prize',
            pictureOf(option, choice),
            t('Unlocked: {name}', { name: choice.label }),
          ),
        );
    },
  };
}
