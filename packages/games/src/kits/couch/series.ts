/** A match as a series of short rounds: a countdown, the play, and a moment to see the points. */
import { at, type Phase, range } from '@playloft/engine/rules';

interface Terms {
  people: number;
  /** A seat that leads alone with this many points wins at once. */
  goal?: number;
  mostRounds: number;
  countdownTicks: number;
}

export interface Series extends Terms {
  part: 'ready' | 'countdown' | 'play' | 'tally' | 'over';
  /** Since this part began. */
  ticks: number;
  /** Counts from 0. */
  round: number;
  /** By seat: in all, and in the latest round. */
  points: number[];
  gained: number[];
}

export type SeriesCue = { kind: 'go' } | { kind: 'tally'; gained: number[] };

interface Round {
  /** One tick of play. It gives each seat's points when the round is over. */
  play(): number[] | undefined;
  setUpNext(): void;
  cue(this: void, cue: SeriesCue): void;
}

const TALLY_TICKS = 100;

export function openSeries(seats: number, terms: Terms): Series {
  const noughts = (): number[] => range(seats).map(() => 0);
  return { ...terms, part: 'ready', ticks: 0, round: 0, points: noughts(), gained: noughts() };
}

/** Whether a seat's move may stand. The first one starts the series, even if it changes nothing. */
export function admits(series: Series, seat: number, isChange: boolean): boolean {
  if (seat >= series.people) return false;
  if (series.part !== 'ready') return isChange;
  series.part = 'countdown';
  return true;
}

/** A point for each seat that did worse. */
export function pointsFor(results: readonly number[]): number[] {
  return results.map((own) => results.filter((other) => other < own).length);
}

export function leadersOf(points: readonly number[]): number[] {
  const most = Math.max(...points);
  return range(points.length).filter((seat) => points[seat] === most);
}

function isDecided({ points, goal = Infinity, round, mostRounds }: Series): boolean {
  return round + 1 >= mostRounds || (Math.max(...points) >= goal && leadersOf(points).length === 1);
}

export function tickSeries(series: Series, round: Round): void {
  const begin = (part: Series['part']): void => void Object.assign(series, { part, ticks: 0 });
  series.ticks += 1;
  if (series.part === 'countdown' && series.ticks >= series.countdownTicks) {
    begin('play');
    round.cue({ kind: 'go' });
  } else if (series.part === 'play') {
    const gained = round.play();
    if (!gained) return;
    series.gained = gained;
    series.points = series.points.map((points, seat) => points + at(gained, seat));
    begin('tally');
    round.cue({ kind: 'tally', gained });
  } else if (series.part === 'tally' && series.ticks >= TALLY_TICKS) {
    if (isDecided(series)) return begin('over');
    series.round += 1;
    round.setUpNext();
    begin('countdown');
  }
}

/** A person who shares the lead with a computer has drawn. */
export function phaseOf({ part, points, people }: Series): Phase {
  if (part !== 'over') return part === 'ready' ? 'waiting' : 'running';
  const leaders = leadersOf(points);
  if (leaders.every((seat) => seat >= people)) return 'lost';
  return leaders.length === 1 ? 'won' : 'drawn';
}

/** Nobody is left to watch the computers finish a round among themselves. */
export function isLastStanding({ people }: Series, standing: readonly boolean[]): boolean {
  return standing.filter(Boolean).length <= 1 || !standing.slice(0, people).includes(true);
}

/** What the first seat's points are worth. A win counts for more the fewer rounds it took. */
export function seriesScore(series: Series): number {
  const prize = phaseOf(series) === 'won' ? 500 + 100 * (series.mostRounds - series.round) : 0;
  return 50 * at(series.points, 0) + prize;
}
