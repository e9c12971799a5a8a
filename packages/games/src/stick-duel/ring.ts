/** The floor on which they fight, and what it does to them. */
import { at, sin, type World } from '@playloft/engine/rules';
import type { Cue, Fighter, State } from './state';
import { has } from './twists';

export const FULL_HEALTH = 100;
export const EMBERS_FROM = 115;
export const STONE = { everyTicks: 200, fallTicks: 70, reach: 30, damage: 10 };
const GUST = 0.9;

export interface Ring {
  halfFloor: number;
  gravity: number;
  /** The share of a change of pace that she makes in a tick, and of a slide that she keeps. */
  footing: number;
  sliding: number;
  /** How far the wind moves her in this tick. */
  drift: number;
}

export function ringOf({ level, step, stepTicks }: State): Ring {
  const isIce = has(level, 'ice');
  return {
    halfFloor: has(level, 'bridge') ? 105 : 190,
    gravity: has(level, 'moon') ? 0.2 : 0.36,
    footing: isIce ? 0.06 : 0.45,
    sliding: isIce ? 0.95 : 0.86,
    drift: has(level, 'wind') && step === 'fight' ? GUST * sin(stepTicks / 90) : 0,
  };
}

/** The ring never takes the last of her ink: only a blow wins a round. */
function scathe(fighter: Fighter, damage: number, { cue }: World<Cue>): void {
  fighter.health = Math.max(Math.min(1, fighter.health), fighter.health - damage);
  cue({ kind: 'scathed', at: { x: fighter.x, y: fighter.y + 20 } });
}

/** Each stone is aimed at one of them in turn. */
function dropStones(state: State, world: World<Cue>): void {
  const { stepTicks, fighters, stoneX } = state;
  const beat = stepTicks % STONE.everyTicks;
  if (beat === STONE.everyTicks - STONE.fallTicks)
    state.stoneX = at(fighters, Math.floor(stepTicks / STONE.everyTicks) % 2).x;
  if (beat > 0 || stoneX === undefined) return;
  for (const fighter of fighters)
    if (Math.abs(fighter.x - stoneX) < STONE.reach) scathe(fighter, STONE.damage, world);
  delete state.stoneX;
}

export function applyTwists(state: State, world: World<Cue>): void {
  const { level, stepTicks, fighters, people } = state;
  if (has(level, 'stones')) dropStones(state, world);
  for (const fighter of fighters) {
    const isOnEmbers = fighter.y === 0 && Math.abs(fighter.x) > EMBERS_FROM;
    if (has(level, 'embers') && isOnEmbers && stepTicks % 20 === 0) scathe(fighter, 2, world);
    if (has(level, 'inspired')) fighter.ink = Math.min(1, fighter.ink + 0.003);
  }
  const master = at(fighters, 1);
  const isAtEase = master.health > 0 && (master.act === 'free' || master.act === 'guard');
  if (has(level, 'mending') && people === 1 && isAtEase && stepTicks % 25 === 0)
    master.health = Math.min(FULL_HEALTH, master.health + 1);
}
