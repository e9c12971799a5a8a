/** A level in several parts, played one after another, with a few spare tries between them all. */
import { isOver, type Rng, type Rules } from '@playloft/engine/rules';

export interface Relay {
  /** Counts from 0. */
  part: number;
  parts: number;
  spares: number;
  mostSpares: number;
  /** The score and the stars of the parts that are won. */
  banked: number;
  stars: number;
  /** How long the end of this part has still to stay in sight. */
  restTicks: number;
}

export interface Relayed {
  level: number;
  /** A level of one part has none. */
  relay?: Relay;
}

interface Programme<State> {
  planOf(level: number): { parts: number; spares: number };
  /** Sets up the part that the relay names, in place of the one that has ended. */
  layOut(state: State, rng: Rng): void;
  starsOf?(state: State): number;
}

/** No two rests need be alike, so a log fits only its own seed. */
const REST_TICKS = { least: 40, most: 75 };

export function partOf({ relay }: Relayed): number {
  return relay?.part ?? 0;
}

export function isLastPart({ relay }: Relayed): boolean {
  return !relay || relay.part === relay.parts - 1;
}

/** The stars of the whole level, given those of its last part. */
export function meanStars({ relay }: Relayed, last: number): number {
  return relay ? Math.round((relay.stars + last) / relay.parts) : last;
}

/** `single` are the rules of one part. */
export function inParts<State extends Relayed, Move, Cue, Options>(
  single: Rules<State, Move, Cue, Options>,
  programme: Programme<State>,
): Rules<State, Move, Cue, Options> {
  const restOf = (rng: Rng): number => rng.int(REST_TICKS.least, REST_TICKS.most);

  function moveOn(state: State, relay: Relay, rng: Rng): void {
    const { phase, score } = single.status(state);
    if (phase === 'won') {
      relay.banked += score;
      relay.stars += programme.starsOf?.(state) ?? 0;
      relay.part += 1;
    } else relay.spares -= 1;
    relay.restTicks = restOf(rng);
    programme.layOut(state, rng);
  }

  return {
    ...single,
    start(rng, setup) {
      const state = single.start(rng, setup);
      const { parts, spares } = programme.planOf(setup.level);
      if (parts === 1) return state;
      const restTicks = restOf(rng);
      state.relay = { part: 0, parts, spares, mostSpares: spares, banked: 0, stars: 0, restTicks };
      return state;
    },
    play: (state, move, world) => !isOver(single.status(state)) && single.play(state, move, world),
    tick(state, world) {
      const { relay } = state;
      if (!relay || !isOver(single.status(state))) return single.tick?.(state, world);
      relay.restTicks -= 1;
      if (relay.restTicks === 0) moveOn(state, relay, world.rng);
    },
    status(state) {
      const { relay } = state;
      const { phase, score } = single.status(state);
      if (!relay) return { phase, score };
      const goesOn = phase === 'won' ? !isLastPart(state) : phase === 'lost' && relay.spares > 0;
      return { phase: goesOn ? 'running' : phase, score: relay.banked + score };
    },
  };
}
