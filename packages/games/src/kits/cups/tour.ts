/** A tour of four cups, each with five rivals of five styles. A level is one round of it. */
import { at, range, type Rng, type Strength } from '@playloft/engine/rules';
import { t } from '../messages';

const ROUNDS_A_CUP = 5;
export const LAST_ROUND = 20;

export const RIVAL_NAMES = [
  t('Mina'),
  t('Otto'),
  t('Zuri'),
  t('Kenji'),
  t('Paloma'),
  t('Ravi'),
  t('Freya'),
  t('Tunde'),
  t('Lucia'),
  t('Bram'),
];

export interface Round {
  /** Each of these three counts from 0. */
  cup: number;
  style: number;
  rival: number;
  /** From 0 in the first round to 1 in the last. */
  skill: number;
  isFinal: boolean;
}

export function roundOf(level: number): Round {
  const style = (level - 1) % ROUNDS_A_CUP;
  return {
    cup: Math.floor((level - 1) / ROUNDS_A_CUP),
    style,
    rival: (level - 1) % RIVAL_NAMES.length,
    skill: (level - 1) / (LAST_ROUND - 1),
    isFinal: style === ROUNDS_A_CUP - 1,
  };
}

/** The rounds whose rivals stand for a computer's strengths, online. */
export const ROUND_BY_STRENGTH: Record<Strength, number> = { easy: 1, medium: 11, hard: 20 };

export function tourLevels(cups: readonly string[]): string[] {
  return range(LAST_ROUND).map((index) => {
    const { cup, rival } = roundOf(index + 1);
    return t('{cup}: {rival}', { cup: at(cups, cup), rival: at(RIVAL_NAMES, rival) });
  });
}

/** Later rounds are worth up to three times as much. */
export function tourScore(level: number, points: number): number {
  return Math.max(0, Math.round(points * (1 + 2 * roundOf(level).skill)));
}

/** A miss of about `spread`, and never more than three times that. */
export function missBy(spread: number, rng: Rng): number {
  return spread * (rng.range(-1, 1) + rng.range(-1, 1) + rng.range(-1, 1));
}
