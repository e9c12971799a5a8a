/** One run and its view, joined: moves and ticks go in, cues and pictures come out. No DOM. */
import { t } from '../messages';
import {
  clamp,
  type Comfort,
  type Command,
  createRun,
  type Fault,
  follow,
  isCommand,
  isOver,
  keyCapsOf,
  type Recording,
  type Run,
  type RunSetup,
  TICKS_PER_SECOND,
  type Vec,
} from '../rules';
import { drawHand } from './draw/hand';
import { type Pen, placed } from './draw/shapes';
import { type Ask, createForethought } from './forethought';
import { createLastTick } from './last-tick';
import { createEffects } from './motion/effects';
import { createTweens } from './motion/tweens';
import { createNarrator } from './narrator';
import { sounds, type Speaker } from './sound/sounds';
import type { Coaching, Game, Stage, StageSize, Underlay, View } from './view';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Frames that add up to a tick make one, however their sum was rounded. */
const DUE_MS = TICK_MS - 1e-6;

/** To keep to the audio clock, time runs at most this much fast or slow, which nobody sees. */
const MOST_SLEW = 0.03;

/** What a scene needs from the device that it runs on. */
export interface Device {
  size(): StageSize;
  speaker: Speaker;
  /** The player asked for reduced motion. */
  calm: boolean;
  held(actionOrCode: string): boolean;
  announce(words: string): void;
  cached: Stage<unknown, unknown>['cached'];
  prefers?(comfort: Comfort): boolean;
  underlay?: Underlay;
  stick?: Stage<unknown, unknown>['stick'];
  rumble?: Stage<unknown, unknown>['rumble'];
}

export interface SceneOptions {
  setup: RunSetup;
  /** Played in silence before the view opens. */
  past?: Recording;
  freeHelp?: boolean;
  ghost?: Recording;
  ask?: Ask;
  newcomer?: boolean;
  levelsWon?: readonly number[];
  /** For replays: the view plays no moves and gives no coaching. */
  watching?: boolean;
}

export interface Scene {
  run: Run;
  view: View;
  /** Why `past` could not be played to its end. */
  fault: Fault | undefined;
  play(move: unknown): boolean;
  /** Lets time pass. `beforeTick` is where held input or a replay's moves come in. */
  advance(elapsedMs: number, beforeTick: () => void): void;
  draw(pen: Pen): void;
  /** The view's instruction, as of the last frame drawn. */
  instruction(): string | undefined;
  stopDemonstrating(): void;
  resized(): void;
}

export function createScene(game: Game, device: Device, options: SceneOptions): Scene {
  const { setup, past, freeHelp, ghost, watching = false } = options;
  const cues: unknown[] = [];
  const run = createRun(game.rules, setup, { freeHelp, onCue: (cue) => cues.push(cue) });
  const fault = past && follow(run, game.rules, past);
  cues.length = 0;
  const ghostRun = ghost && createRun(game.rules, setup);

  const effects = createEffects(() => device.size(), device.calm);
  const narrator = createNarrator((words) => device.announce(words), run.status().score);
  const tweens = createTweens();
  if (run.log.length > 0) tweens.settle();
  const forethought = createForethought(game.rules, run, options.ask);
  const lastTick = createLastTick();
  let isBetweenTicks = false;
  let demonstration: { path: readonly Vec[]; startMs: number } | undefined;
  let coaching: Coaching | undefined;
  let timeMs = 0;
  let drawnMs = 0;
  let owedMs = 0;
  /** How far the music was ahead of the run in the last frame, and not yet made up. */
  let musicLeadMs = 0;

  const stage: Stage<unknown, unknown> = {
    calm: device.calm,
    newcomer: options.newcomer,
    levelsWon: options.levelsWon,
    effects: {
      ...effects,
      shout(words, style) {
        effects.shout(words, style);
        narrator.say(words);
      },
    },
    tweens,
    underlay: device.underlay,
    get state() {
      return run.state;
    },
    get size() {
      return device.size();
    },
    get timeMs() {
      return timeMs;
    },
    get fresh() {
      return run.log.length === 0;
    },
    play: (move) => !watching && play(move),
    attempt(move, at, reason) {
      if (!stage.play(move)) stage.nudge(at, reason);
    },
    nudge(at, reason) {
      device.speaker.play(sounds.nudge);
      effects.shake(3);
      if (at) effects.ring(at, { color: '#ff6b81', radius: 26 });
      if (at && reason) effects.float(at, reason, { size: 15 });
      narrator.say(reason ?? t('That move is not possible'));
    },
    sound: (sound, tone) => device.speaker.play(sound, tone),
    hum: (frequency, volume) => device.speaker.hum(frequency, volume),
    music(tune, intensity = 1, atTick) {
      if (atTick === undefined) device.speaker.music(tune, intensity);
      else musicLeadMs = device.speaker.keepTime(tune, intensity, atTick * TICK_MS + owedMs);
    },
    prefers: (comfort) => device.prefers?.(comfort) ?? false,
    held: (name) => device.held(name),
    stick: (side, pad) => device.stick?.(side, pad) ?? { x: 0, y: 0 },
    rumble(strength, durationMs) {
      if (!watching && !device.calm) device.rumble?.(strength, durationMs);
    },
    demonstrate: (path) => void (demonstration = { path, startMs: timeMs }),
    announce: narrator.say,
    cached: (pen, name, area, paint) => device.cached(pen, name, area, paint),
  };
  const view = game.createView(stage);

  /** Cues wait until the rules have finished, so that the view never sees half a move. */
  function report(): void {
    for (const cue of cues.splice(0)) view.cue?.(cue);
    const status = run.status();
    if (!isOver(status)) return;
    if (status.phase === 'won') {
      effects.confetti();
      [0, 2, 3, 5].forEach((step, beat) => stage.sound(sounds.note, { step, delayMs: 110 * beat }));
    } else {
      stage.sound(sounds.sigh, { delayMs: 200 });
    }
  }

  function obey(command: Command): void {
    if (command === 'hint') view.hint?.();
    if (command !== 'undo') return;
    isBetweenTicks = false;
    stage.sound(sounds.whoosh);
    view.undone?.();
  }

  function play(move: unknown): boolean {
    // The server parses every move, so one that it would refuse must fail here too.
    const checked = isCommand(move) ? move : game.rules.move.safeParse(move).data;
    if (checked === undefined || !run.play(checked)) return false;
    demonstration = undefined;
    if (isCommand(checked)) obey(checked);
    report();
    return true;
  }

  const isRunning = (): boolean => run.status().phase === 'running';

  function ghostState(): unknown {
    if (!ghost || !ghostRun) return undefined;
    const ticks = Math.min(run.ticks, ghost.ticks);
    const moves = ghost.log.findLastIndex(([tick]) => tick <= ticks) + 1;
    return follow(ghostRun, game.rules, { ticks, log: ghost.log }, moves)
      ? undefined
      : ghostRun.state;
  }

  function drawCoaching(pen: Pen): void {
    coaching = watching || isOver(run.status()) ? undefined : view.coach?.();
    const isTaughtByKeys = !device.size().touch && keyCapsOf(game.meta).length > 0;
    if (demonstration) drawHand(pen, demonstration.path, timeMs - demonstration.startMs);
    else if (coaching?.path && !isTaughtByKeys) drawHand(pen, coaching.path, timeMs);
  }

  return {
    run,
    view,
    fault,
    play,
    advance(elapsedMs, beforeTick) {
      timeMs += elapsedMs;
      effects.advance(timeMs);
      const slewMs = clamp(musicLeadMs, -MOST_SLEW * elapsedMs, MOST_SLEW * elapsedMs);
      musicLeadMs -= slewMs;
      owedMs += elapsedMs + slewMs;
      while (owedMs >= DUE_MS && isRunning()) {
        if (!forethought.isReady()) {
          owedMs = 0;
          break;
        }
        owedMs -= TICK_MS;
        beforeTick();
        isBetweenTicks = owedMs < DUE_MS;
        if (isBetweenTicks) lastTick.keep(run.state);
        if (run.tick(forethought.take())) report();
      }
      if (isRunning()) return;
      owedMs = 0;
      isBetweenTicks = false;
    },
    draw(pen) {
      const blend = isBetweenTicks ? Math.max(0, owedMs) / TICK_MS : 1;
      const previous = isBetweenTicks ? lastTick.of(run.state) : run.state;
      const elapsedMs = timeMs - drawnMs;
      const frame = { previous, blend, ghost: ghostState(), elapsedMs };
      drawnMs = timeMs;
      tweens.nextFrame(timeMs);
      if (game.tune) stage.music(game.tune);
      placed(pen, effects.shakeOffset(), () => {
        placed(pen, {}, () => view.draw(pen, frame));
        effects.draw(pen);
      });
      if (!device.underlay?.isBlank) drawCoaching(pen);
      narrator.flush(isRunning() ? undefined : run.status().score);
    },
    instruction: () => coaching?.words,
    stopDemonstrating: () => void (demonstration = undefined),
    resized() {
      tweens.settle();
      effects.clear();
    },
  };
}
