import {
  at,
  lerp,
  type MoveOf,
  moves,
  range,
  type Rng,
  type Rules,
  STRENGTH_WORTH,
  type World,
} from '@playloft/engine/rules';
import { castFrom, MOST_SEATS, seatField, skillOf } from '../kits/couch/company';
import {
  admits,
  leadersOf,
  openSeries,
  phaseOf,
  pointsFor,
  seriesScore,
  tickSeries,
} from '../kits/couch/series';
import type { Bout, Player, Verdict } from './contest';
import { type ContestName, CONTESTS } from './contests/all';
import { cupAt, CUPS, programmeFor } from './cups';
import { type Cue, DUMPLINGS, type Hand, type Options, type State } from './state';

const move = moves.fields({ seat: seatField, isDown: moves.flag() });
export type Move = MoveOf<typeof move>;

const ROLLS = 32;
const LONG_AGO = -999;
const PERFECT_FLAIR = 15;

export function contestOf({ programme, series }: State): ContestName {
  return at(programme, series.round);
}

function boutOf(name: ContestName, level: number, rng: Rng): Bout {
  const blank = {
    score: 0,
    isDown: false,
    isDone: false,
    pressedAt: LONG_AGO,
    verdict: null,
    judgedAt: LONG_AGO,
  };
  return {
    time: 0,
    pace: cupAt(level).pace,
    rolls: range(ROLLS).map(() => rng.next()),
    players: range(MOST_SEATS).map((seat) => ({ ...CONTESTS[name].lane(seat), ...blank, seat })),
  };
}

/** Even a good computer is always a little off, and a poor one is far off either way. */
function slipFor(skill: number, rng: Rng): number {
  return lerp(14, 0.8, Math.sqrt(skill)) * rng.range(0.15, 1) * rng.pick([-1, 1]);
}

function setButton(hand: Hand, isDown: boolean): void {
  hand.isFresh ||= isDown && !hand.isDown;
  hand.isDown = isDown;
}

function stepPlayer(state: State, player: Player, { rng, cue }: World<Cue>): void {
  const { bout, series } = state;
  const { seat } = player;
  const contest = contestOf(state);
  const hand = at(state.hands, seat);
  if (seat >= series.people) setButton(hand, CONTESTS[contest].wants(player, bout, hand.slip));

  function judge(verdict: Verdict, points = 0): void {
    Object.assign(player, {
      verdict,
      judgedAt: bout.time,
      score: Math.max(0, player.score + points),
    });
    hand.slip = slipFor(state.skill, rng);
    if (seat === 0 && verdict === 'perfect') state.flair += PERFECT_FLAIR;
    cue({ kind: 'judged', seat, verdict, points, contest });
  }

  const isPressed = hand.isFresh;
  const isReleased = player.isDown && !hand.isDown;
  // A computer that missed its moment altogether gets no verdict, and must not keep that slip for ever.
  if (series.ticks % 240 === 0) hand.slip = slipFor(state.skill, rng);
  hand.isFresh = false;
  player.isDown = hand.isDown;
  if (isPressed) player.pressedAt = bout.time;
  CONTESTS[contest].step(player, { ...bout, isPressed, isReleased, judge });
}

function playContest(state: State, world: World<Cue>): number[] | undefined {
  const { bout, lucky } = state;
  bout.time += bout.pace;
  for (const player of bout.players) if (!player.isDone) stepPlayer(state, player, world);
  if (bout.time < CONTESTS[contestOf(state)].duration && bout.players.some(({ isDone }) => !isDone))
    return undefined;
  const points = pointsFor(bout.players.map(({ score }) => score));
  const [winner, tied] = leadersOf(points);
  if (winner !== undefined && tied === undefined)
    world.cue({ kind: 'took', seat: winner, isLucky: winner === lucky });
  return points.map((won, seat) => (seat === lucky ? 2 * won : won));
}

function setUpContest(state: State, rng: Rng): void {
  const [last = null, tied] = leadersOf(state.series.points.map((points) => -points));
  state.lucky = tied === undefined ? last : null;
  state.bout = boutOf(contestOf(state), state.level, rng);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const people = Number(options.people);
    const skill = skillOf(options.rivals, level, CUPS.length);
    const programme = programmeFor(level, people > 1, rng);
    return {
      level,
      skill,
      worth: STRENGTH_WORTH[options.rivals],
      series: openSeries(MOST_SEATS, { people, mostRounds: programme.length, countdownTicks: 210 }),
      cast: castFrom(DUMPLINGS, options.dumpling, MOST_SEATS),
      programme,
      bout: boutOf(at(programme, 0), level, rng),
      hands: range(MOST_SEATS).map(() => ({
        isDown: false,
        isFresh: false,
        slip: slipFor(skill, rng),
      })),
      lucky: null,
      flair: 0,
    };
  },
  play({ series, hands }, { seat, isDown }) {
    const hand = at(hands, seat);
    if (!admits(series, seat, hand.isDown !== isDown)) return false;
    setButton(hand, isDown);
    return true;
  },
  tick(state, world) {
    if (state.series.part !== 'play') for (const hand of state.hands) hand.isFresh = false;
    tickSeries(state.series, {
      play: () => playContest(state, world),
      setUpNext: () => setUpContest(state, world.rng),
      cue: world.cue,
    });
  },
  status: ({ series, flair, worth }) => ({
    phase: phaseOf(series),
    score: (seriesScore(series) + flair) * worth,
  }),
};
