/** Short-lived flourishes, drawn above the game in stage coordinates. */
import { clamp, type Vec } from '../../rules';
import { darken, fade } from '../draw/color';
import { ORIGIN } from '../draw/light';
import { disc, type Pen, placed } from '../draw/shapes';
import { headline, text, textWidth } from '../draw/text';
import type { Size } from '../geometry';
import { easeBack, easeIn, easeOut, progress } from './easing';
import { type BurstStyle, createBurst } from './particles';

type Painter = (pen: Pen, share: number) => void;

export interface Effects {
  /** Any animation: `paint` is called each frame with the share of its time that has passed. */
  play(durationMs: number, paint: Painter, delayMs?: number): void;
  after(delayMs: number, action: () => void): void;
  burst(at: Vec, style: BurstStyle): void;
  ring(at: Vec, style?: { color?: string; radius?: number; delayMs?: number }): void;
  /** Points, or a word, that rise and fade. */
  float(at: Vec, words: string, style?: { color?: string; size?: number; delayMs?: number }): void;
  /** A large call across the stage. A new one replaces the last. */
  shout(words: string, style?: { color?: string; y?: number; size?: number }): void;
  shake(strength: number): void;
  confetti(): void;
}

export interface EffectStore extends Effects {
  advance(timeMs: number): void;
  draw(pen: Pen): void;
  shakeOffset(): Vec;
  clear(): void;
}

interface Animation {
  startMs: number;
  durationMs: number;
  paint: Painter;
}

const SHAKE_MS = 320;
const SHOUT_MS = 1100;
const PARTY_COLORS = ['#ffd23f', '#ff5d8f', '#3ddc97', '#4cc9f0', '#b388ff', '#ffffff'];

/** `calm` is for players who asked for reduced motion: no shaking, and few particles. */
export function createEffects(stageSize: () => Size, calm: boolean): EffectStore {
  let animations: Animation[] = [];
  let timers: { dueMs: number; action: () => void }[] = [];
  let shouted: Painter | undefined;
  let tremor = { strength: 0, startMs: 0 };
  let timeMs = 0;

  function play(durationMs: number, paint: Painter, delayMs = 0): void {
    animations.push({ startMs: timeMs + delayMs, durationMs, paint });
  }

  function burst(at: Vec, style: BurstStyle): void {
    const count = Math.ceil((style.count ?? 12) / (calm ? 4 : 1));
    play(style.durationMs ?? 650, createBurst(at, { ...style, count }), style.delayMs);
  }

  return {
    play,
    burst,
    after: (delayMs, action) => void timers.push({ dueMs: timeMs + delayMs, action }),
    ring(at, { color = '#ffffff', radius = 36, delayMs } = {}) {
      const paint: Painter = (pen, share) => {
        const outline = { stroke: fade(color, 1 - share), width: 1 + 5 * (1 - share) };
        disc(pen, at, radius * easeOut(share), outline);
      };
      play(420, paint, delayMs);
    },
    float(at, words, { color = '#ffffff', size = 20, delayMs } = {}) {
      const style = { size, color, weight: 700, outline: darken(color, 0.94) };
      const paint: Painter = (pen, share) => {
        const margin = textWidth(pen, words, style) / 2 + 6;
        const x = clamp(at.x, margin, stageSize().width - margin);
        const y = Math.max(size, at.y - 42 * easeOut(share));
        const scale = easeBack(progress(share, 0, 0.2));
        const opacity = 1 - progress(share, 0.7, 0.3);
        placed(pen, { x, y, scale, opacity }, () => text(pen, words, ORIGIN, style));
      };
      play(950, paint, delayMs);
    },
    shout(words, { color = '#ffd23f', y, size = 44 } = {}) {
      animations = animations.filter(({ paint }) => paint !== shouted);
      shouted = (pen, share) => {
        const { width, height } = stageSize();
        const fit = Math.min(1, (width - 40) / textWidth(pen, words, { size, weight: 700 }));
        const leaving = easeIn(progress(share, 0.75, 0.25));
        const scale = fit * easeBack(progress(share, 0, 0.22));
        const centre = { x: width / 2, y: (y ?? height * 0.4) - 24 * leaving };
        placed(pen, { ...centre, scale, opacity: 1 - leaving }, () => {
          headline(pen, words, ORIGIN, { size, color, angle: -0.05 });
        });
      };
      play(SHOUT_MS, shouted);
    },
    shake(strength) {
      if (!calm) tremor = { strength, startMs: timeMs };
    },
    confetti() {
      const { width, height } = stageSize();
      const style = { colors: PARTY_COLORS, count: 45, size: 5, spread: 0.9, durationMs: 2200 };
      const cannon = { ...style, form: 'shard', reach: height * 1.2, fall: height * 0.7 } as const;
      burst({ x: 0, y: height }, { ...cannon, angle: -1.1 });
      burst({ x: width, y: height }, { ...cannon, angle: 1.1 - Math.PI });
    },
    advance(now) {
      timeMs = now;
      animations = animations.filter(({ startMs, durationMs }) => now < startMs + durationMs);
      const due = timers.filter(({ dueMs }) => dueMs <= now);
      timers = timers.filter(({ dueMs }) => dueMs > now);
      for (const { action } of due) action();
    },
    draw(pen) {
      for (const { startMs, durationMs, paint } of animations) {
        if (timeMs >= startMs) paint(pen, progress(timeMs, startMs, durationMs));
      }
    },
    shakeOffset() {
      const reach = tremor.strength * (1 - progress(timeMs, tremor.startMs, SHAKE_MS)) ** 2;
      return { x: Math.sin(timeMs / 11) * reach, y: Math.cos(timeMs / 15) * reach * 0.6 };
    },
    clear() {
      animations = [];
    },
  };
}
