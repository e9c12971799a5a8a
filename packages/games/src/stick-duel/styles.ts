/** Each style trades reach, speed and weight against the others. */
import { at, lerp } from '@playloft/engine/rules';
import { type Act, type Blow, type Style, STYLE_IDS } from './state';
import { DUELS, has, PUPILS_DUELS } from './twists';

interface Figures {
  reach: number;
  /** Multiples of the usual. */
  slowness: number;
  weight: number;
  pace: number;
}

export const STYLES: Record<Style, Figures> = {
  fists: { reach: 58, slowness: 0.72, weight: 1, pace: 1.2 },
  staff: { reach: 88, slowness: 1, weight: 0.92, pace: 1 },
  sword: { reach: 76, slowness: 0.95, weight: 1.1, pace: 1 },
  fans: { reach: 68, slowness: 0.76, weight: 0.85, pace: 1.3 },
  spear: { reach: 106, slowness: 1.2, weight: 0.95, pace: 0.85 },
  hammer: { reach: 78, slowness: 1.35, weight: 1.65, pace: 0.8 },
};

/** Ticks before it lands and after, its damage, and its share of the style's reach. */
const BLOWS: Record<Blow, { windUp: number; recovery: number; damage: number; reach: number }> = {
  quick: { windUp: 13, recovery: 17, damage: 7, reach: 1 },
  heavy: { windUp: 27, recovery: 26, damage: 15, reach: 1.12 },
  sweep: { windUp: 23, recovery: 30, damage: 10, reach: 1.05 },
  dive: { windUp: 12, recovery: 22, damage: 10, reach: 0.95 },
  throw: { windUp: 14, recovery: 34, damage: 14, reach: 0 },
  flourish: { windUp: 24, recovery: 36, damage: 26, reach: 1.6 },
};
const GRAB_REACH = 52;

export function isBlow(act: Act): act is Blow {
  return act in BLOWS;
}

export function blowOf(style: Style, blow: Blow): (typeof BLOWS)[Blow] {
  const { reach, slowness, weight } = STYLES[style];
  const usual = BLOWS[blow];
  if (blow === 'throw') return { ...usual, reach: GRAB_REACH };
  return {
    windUp: Math.round(usual.windUp * slowness),
    recovery: Math.round(usual.recovery * slowness),
    damage: Math.round(usual.damage * weight),
    reach: usual.reach * reach,
  };
}

/** It grows slowly at first, since a little skill goes a long way. A master has less, and a twist on her side. */
export function skillAt(level: number): number {
  if (level > PUPILS_DUELS) return lerp(0.2, 0.36, (level - PUPILS_DUELS) / (DUELS - PUPILS_DUELS));
  const share = (level - 1) / (PUPILS_DUELS - 1);
  return 0.35 * share + 0.45 * share * share;
}

/** `round` counts from 0. */
export function rivalStyleAt(level: number, round = 0): Style {
  return at(STYLE_IDS, (level - 1 + (has(level, 'shifting') ? 2 * round : 0)) % STYLE_IDS.length);
}
