/** A computer at a table: it imagines a shot each tick, and then lines up in the player's sight. */
import { at, type Rng } from '@playloft/engine/rules';
import { chooseShot, LINING_UP_TICKS, type Marksman } from './aiming';

export type Thought<Shot> =
  | { kind: 'thinking'; ideas: Shot[]; worths: number[] }
  | { kind: 'lining-up'; shot: Shot; ticksLeft: number };

/** What a run keeps beside its match. */
export interface Aimer<Shot> {
  /** Present for as long as it is the computer's turn. */
  thought?: Thought<Shot>;
}

export interface Planner<Shot> {
  marksman: Marksman;
  ideas(): Shot[];
  worthOf(this: void, shot: Shot): number;
  /** How many times faster than at pool it lines up. */
  briskness?: number;
}

export function isPersonAiming(state: Aimer<unknown> & { step: { kind: string } }): boolean {
  return state.step.kind === 'aiming' && !state.thought;
}

export function bestShot<Shot extends { angle: number }>(planner: Planner<Shot>, rng: Rng): Shot {
  const ideas = planner.ideas();
  return chooseShot(ideas, ideas.map(planner.worthOf), planner.marksman, rng);
}

/** One tick of the same choice, so that thinking never holds up a frame. */
export function takeAim<Shot extends { angle: number }>(
  aimer: Aimer<Shot>,
  planner: Planner<Shot>,
  rng: Rng,
): Shot | undefined {
  const { thought } = aimer;
  if (!thought) {
    aimer.thought = { kind: 'thinking', ideas: planner.ideas(), worths: [] };
  } else if (thought.kind === 'thinking') {
    const { ideas, worths } = thought;
    worths.push(planner.worthOf(at(ideas, worths.length)));
    if (worths.length < ideas.length) return undefined;
    const shot = chooseShot(ideas, worths, planner.marksman, rng);
    aimer.thought = { kind: 'lining-up', shot, ticksLeft: LINING_UP_TICKS };
  } else {
    thought.ticksLeft -= planner.briskness ?? 1;
    if (thought.ticksLeft > 0) return undefined;
    delete aimer.thought;
    return thought.shot;
  }
  return undefined;
}
