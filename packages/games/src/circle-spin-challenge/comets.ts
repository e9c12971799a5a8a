/** Makes the comets of a wave. */
import { at, clamp, range, type Rng } from '@playloft/engine/rules';
import { flightTicksAt, ticksApartAt, type Trick, waveAt } from './waves';

/** Splitters split, and tricksters show their true colour, with this share of their flight left. */
export const REVEAL_SHARE = 0.5;
/** No comet asks for turns in quicker succession than this. */
export const TICKS_A_TURN = 13;
const REST_TICKS = 70;
const GIFT_PLACE = 4;
const GIFTS = ['slow', 'nova', 'prism', 'mend'] as const;

export type Gift = (typeof GIFTS)[number];

export interface Comet {
  /** A shard leaves the splitter before it, and a core rebounds from the icy comet before it. */
  kind: Trick | 'plain' | 'rock' | 'shard' | 'core';
  /** The side that it lands on, in segments clockwise from the top. */
  lane: number;
  /** The segment that it needs. A rainbow needs none. */
  color: number;
  /** A trickster's disguise, or the colour of what a splitter or an icy comet holds. */
  other: number;
  gift: Gift | null;
  ticksLeft: number;
}

const FOLLOWERS: Partial<Record<Comet['kind'], Comet['kind']>> = { splitter: 'shard', icy: 'core' };

export function isFollower({ kind }: Comet): boolean {
  return kind === 'shard' || kind === 'core';
}

export function around(place: number, segments: number): number {
  return ((place % segments) + segments) % segments;
}

/** At least `count` comets, nearest first, for a ring that stands at `turned`. */
export function launchComets(wave: number, count: number, turned: number, rng: Rng): Comet[] {
  const { segments, gap, allRound, tricks } = waveAt(wave);
  const apart = ticksApartAt(wave);
  const mostTurns = clamp(Math.floor(apart / TICKS_A_TURN), 1, Math.floor(segments / 2));
  const colors = segments - Number(gap);
  const firstTicks = flightTicksAt(wave) + (wave > 0 ? REST_TICKS : -40);
  const comets: Comet[] = [];
  let needed = turned;

  function add(kind: Comet['kind'], lane: number, leader?: Comet): Comet {
    const colorAfter = (turn: number): number => around(lane - needed - turn, segments);
    // Each comet needs the ring somewhere new, but for a shard, which lands on a new side.
    const turns = range(2 * mostTurns + 1)
      .map((step) => step - mostTurns)
      .filter((turn) => turn !== 0 || kind === 'shard')
      .filter((turn) => kind === 'plain' || colorAfter(turn) !== colors)
      .filter((turn) => colorAfter(turn) !== leader?.color);
    const chosen = rng.pick(turns);
    const color = colorAfter(chosen);
    const comet: Comet = {
      kind: color === colors ? 'rock' : kind,
      lane,
      color,
      other: around(color + rng.int(1, colors - 1), colors),
      gift: null,
      ticksLeft: firstTicks + comets.length * apart,
    };
    if (kind !== 'rainbow') needed += chosen;
    comets.push(comet);
    return comet;
  }

  for (let launch = 0; comets.length < count; launch += 1) {
    const kind = launch % 2 === 1 && tricks.length > 0 ? rng.pick(tricks) : 'plain';
    const leader = add(kind, allRound ? rng.int(0, segments - 1) : 0);
    const follower = FOLLOWERS[kind];
    const lane = around(leader.lane + Number(kind === 'splitter'), segments);
    if (follower) leader.other = add(follower, lane, leader).color;
  }
  const bearer = comets[GIFT_PLACE];
  if (bearer && wave > 0) bearer.gift = at(GIFTS, wave % GIFTS.length);
  return comets;
}
