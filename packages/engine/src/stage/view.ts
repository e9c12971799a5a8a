/** What a game's view looks like to the engine, and what the engine offers it. */
import type { Comfort, GameOptions, Meta, Rules, Vec } from '../rules';
import type { Pen } from './draw/shapes';
import type { Rect, Size } from './geometry';
import type { Effects } from './motion/effects';
import type { Tweens } from './motion/tweens';
import type { Tune } from './music/tune';
import type { OnlineGame } from './seats';
import type { Sound, Tone } from './sound/sounds';

/** In stage units: at least 360 x 520 in portrait and 720 x 400 in landscape, often more. */
export interface StageSize extends Size {
  portrait: boolean;
  /** Whether the player is using a finger, in which case the on-screen pad shows. */
  touch: boolean;
  /** CSS pixels to a unit: about 0.8 on a phone that is held sideways. */
  unit: number;
}

/** Arrows or WASD, Space or Enter, and Backspace. The on-screen pad and gamepads send the same. */
export type Action = 'left' | 'right' | 'up' | 'down' | 'confirm' | 'back';

export interface KeyInput {
  action: Action | undefined;
  /** What the key types, in lower case, and where it sits on the keyboard. */
  key: string;
  code: string;
  shift: boolean;
  repeat: boolean;
}

/** One finger, or the mouse with its button down. */
export interface Drag {
  /** It may have left the canvas. */
  move?(point: Vec): void;
  release?(point: Vec): void;
  /** The browser or a pause took the pointer away. Play no move. */
  cancel?(): void;
}

/** A piece or place that the keyboard and screen readers can reach. */
export interface Target {
  id: string;
  label: string;
  area: Rect;
  /** Takes the focus when nothing has it yet, or what had it is gone. */
  first?: boolean;
  focus?(): void;
  choose(): void;
}

export interface PadKey {
  action: Action;
  label: string;
}

export interface Coaching {
  /** Shown in the bar, off the board. */
  words: string;
  /** What a hand demonstrates: one point is a tap, and more are a drag. */
  path?: readonly Vec[];
}

/** What the result screen says above the score. */
export interface Summary {
  title?: string;
  /** From 0 to 3. */
  stars?: number;
  /** What a win took, such as its guesses. The statistics chart how often each came up. */
  tally?: number;
  /** Lines for the result of a puzzle of the day. They must give nothing away. */
  shared?: readonly string[];
  facts?: readonly (readonly [label: string, value: string])[];
}

export interface Frame<State> {
  /** The state a tick ago, and how far from it towards the present state to draw. */
  previous: State;
  blend: number;
  /** Where an earlier run stood at this tick, when the player is racing one. */
  ghost: State | undefined;
  /** Since the last frame. */
  elapsedMs: number;
}

/** The place under the 2D layer where a 3D view's canvas goes. Views leave it to `createDiorama`. */
export interface Underlay {
  /** Aborts when the player leaves the game. */
  signal: AbortSignal;
  /** Set while nothing can be shown. The run's clock stands still meanwhile. */
  isBlank: boolean;
  attach(canvas: HTMLCanvasElement): void;
  /** Asks for a frame, even in a pause. */
  redraw(): void;
  announce(words: string): void;
}

export interface Stage<State, Move> {
  readonly state: State;
  readonly size: StageSize;
  /** A clock for animation, which stops while the game is paused. */
  readonly timeMs: number;
  /** True until the run's first move. */
  readonly fresh: boolean;
  /** She has never finished a run of this game, so `coach` may guide her all through it. */
  readonly newcomer?: boolean;
  /** The levels that she had won before this run, for an album or a map. */
  readonly levelsWon?: readonly number[];
  /** The player asked for reduced motion. `effects` heeds that by itself. */
  readonly calm: boolean;
  /** One of the `comforts` in its meta, which may change between frames. */
  prefers(comfort: Comfort): boolean;
  readonly effects: Effects;
  readonly tweens: Tweens;
  /** Absent where there is no screen. */
  readonly underlay?: Underlay;
  /** False when the move is illegal. Its cues have reached the view by the time this returns. */
  play(move: Move): boolean;
  /** Plays a move, or else nudges. */
  attempt(move: Move, at?: Vec, reason?: string): void;
  /** The gentle "no" for an illegal move, with its reason if there is one to give. */
  nudge(at?: Vec, reason?: string): void;
  sound(sound: Sound, tone?: Tone): void;
  hum(frequency: number, volume: number): void;
  /**
   * Call it in every frame. `intensity`, from 0 to 1, brings in more of the tune's voices. A rhythm
   * game gives `atTick`, its place in the tune: that is then heard, and the run keeps to the audio clock.
   */
  music(tune: Tune, intensity?: number, atTick?: number): void;
  /**
   * Takes an action, a key's code such as `KeyW`, a gamepad's button such as `rightTrigger`, or
   * one pad's button such as `Pad2.confirm`.
   */
  held(actionOrCode: string): boolean;
  /** A gamepad's stick, up to 1 long. Pads count from 1; with none named it is any that is tilted. */
  stick(side?: 'left' | 'right', pad?: number): Vec;
  /** Shakes the gamepads or the phone. `strength` is from 0 to 1. */
  rumble(strength: number, durationMs: number): void;
  /** Shows a hand making this tap or drag, until the next press or move. */
  demonstrate(path: readonly Vec[]): void;
  /** Tells screen readers. */
  announce(words: string): void;
  /** Paints `area` once for each name, size and zoom of the pen, then copies it each frame. */
  cached(pen: Pen, name: string, area: Rect, paint: (pen: Pen) => void): void;
}

/**
 * Turns input into moves, and draws. A view may be created in mid-run, after a reload or in a
 * replay, so all that matters must follow from the state; cues only add flourish.
 */
export interface View<State = unknown, Cue = unknown> {
  /** Covers the whole stage. It must not change the state. */
  draw(pen: Pen, frame: Frame<State>): void;
  cue?(cue: Cue): void;
  /** Each pointer is tracked on its own, through the drag that this returns. */
  press?(point: Vec): Drag | undefined;
  /** A click of the right mouse button. Offer what it does to fingers and keys as well. */
  alternate?(point: Vec): void;
  /** The mouse moved with no button down. True shows a pointing hand. */
  hover?(point: Vec): boolean;
  /**
   * For a first-person view: the mouse moved this far, in pixels. A click then locks the pointer,
   * and the game pauses when the lock is lost.
   */
  look?(shift: Vec): void;
  /** The mouse's wheel, in notches away from the player. True keeps the page from scrolling. */
  wheel?(point: Vec, notches: number): boolean;
  /** True means that the key was used. */
  key?(input: KeyInput): boolean;
  /** Reads held input into moves. Called before each tick, and each frame while waiting. */
  steer?(): void;
  targets?(): Target[];
  pad?: { left: readonly PadKey[]; right: readonly PadKey[] };
  /** The one line that teaches, for as long as it is wanted. */
  coach?(): Coaching | undefined;
  /** Present when the game offers hints. `canHint` defaults to "while waiting". */
  hint?(): void;
  canHint?(): boolean;
  /** The state was put back, so drop any selection. */
  undone?(): void;
  summary?(): Summary;
  /** How long the end stays in sight before the result screen. */
  endHoldMs?: number;
  /** The same after a loss, for a game that she will want to try again at once. */
  lossHoldMs?: number;
}

export interface Game<State = unknown, Move = unknown, Cue = unknown, Options = GameOptions> {
  meta: Meta<Options>;
  rules: Rules<State, Move, Cue, Options>;
  createView(stage: Stage<State, Move>): View<State, Cue>;
  /** Plays throughout. A view whose music follows the action calls `stage.music` instead. */
  tune?: Tune;
  /** A game with seats gets this from `tableView`. */
  online?: OnlineGame;
  /** A sheet of the game's own, such as a review. It is offered before the first move, and after the last. */
  study?: { label: string; open(state: State): Promise<HTMLElement> };
  /** Starts the worker in which a table game's opponent thinks. */
  thinker?: () => Worker;
  /** Shows the levels along a path. It paints the land behind their `stops`, which are in order. */
  map?: (pen: Pen, size: Size, stops: readonly Vec[]) => void;
  /** Makes a garage of an option. Each paints a choice in a square of 100 around the origin. */
  pictures?: Partial<Record<string, (pen: Pen, value: string) => void>>;
}

/** Paints a cover 600 units high, and 600 wide or about twice that. */
export type Cover = (pen: Pen, size: Size) => void;
