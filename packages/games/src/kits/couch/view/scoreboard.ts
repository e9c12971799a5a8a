/** What every series shows: a badge for each seat, the countdown, and how it ended. */
import { at, clamp, range, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  chip,
  darken,
  divide,
  easeBack,
  headline,
  inset,
  type Pen,
  placed,
  polygon,
  pulse,
  type Rect,
  rect,
  sounds,
  type Stage,
  type StageSize,
  type Summary,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../arcade/view/toon';
import { drawPips } from '../../gauges/view/gauges';
import { t } from '../../messages';
import { MOST_SEATS } from '../company';
import { leadersOf, phaseOf, type Series, type SeriesCue } from '../series';

type SeriesStage = Stage<{ series: Series }, never>;

export interface Character {
  name: string;
  color: string;
  /** In a square of 100 around the origin. */
  draw(pen: Pen): void;
}

const STRIP = { across: 46, down: 78 };
const MOST_PIPS = 4;

/** The badges lie above the play on a phone, and beside it on a desktop. */
export function roomsOf({ width, height, portrait }: StageSize): { badges: Rect[]; play: Rect } {
  if (portrait) {
    const badges = divide(inset(rect(0, 0, width, STRIP.across), 4), MOST_SEATS, 1, 4);
    return { badges, play: rect(0, STRIP.across, width, height - STRIP.across) };
  }
  const badges = divide(inset(rect(0, 0, STRIP.down, height), 6), 1, MOST_SEATS, 6);
  return { badges, play: rect(STRIP.down, 0, width - STRIP.down, height) };
}

function badgeAt(stage: SeriesStage, seat: number): Rect {
  const badge = at(roomsOf(stage.size).badges, seat);
  const spare = (MOST_SEATS - stage.state.series.points.length) / 2;
  return stage.size.portrait
    ? { ...badge, x: badge.x + spare * badge.width }
    : { ...badge, y: badge.y + spare * badge.height };
}

export function drawScoreboard(stage: SeriesStage, pen: Pen, cast: readonly Character[]): void {
  const { points, goal, people } = stage.state.series;
  cast.forEach((character, seat) => {
    const area = badgeAt(stage, seat);
    const { x, y } = centreOf(area);
    const { portrait } = stage.size;
    const { color } = character;
    box(pen, area, 13, { fill: darken(color, 0.78), stroke: color, width: seat < people ? 3 : 1 });
    const face = portrait ? { x: x - 21, y, scale: 0.38 } : { x, y: y - 17, scale: 0.5 };
    placed(pen, face, () =>
      stage.cached(pen, `badge ${seat}`, rect(-60, -60, 120, 120), (own) => character.draw(own)),
    );
    const tally = portrait ? xy(x + 19, y) : xy(x, y + 25);
    const shown = Math.round(stage.tweens.value(`points ${seat}`, at(points, seat)));
    if (goal && goal <= MOST_PIPS) {
      const first = xy(tally.x - (goal - 1) * 6, tally.y);
      drawPips(pen, { first, gap: 12, lit: shown, total: goal, color });
    } else {
      text(pen, goal && shown < goal ? `${shown}/${goal}` : String(shown), tally, {
        size: goal ? 17 : 22,
        color: '#ffffff',
      });
    }
  });
}

/** Points out a person's character, with her keys if several share the keyboard. */
export function drawTag(
  stage: SeriesStage,
  pen: Pen,
  seat: number,
  spot: Vec,
  color: string,
  keys: readonly string[],
): void {
  const { part, people } = stage.state.series;
  if (seat >= people || (part !== 'ready' && part !== 'countdown')) return;
  const shared = stage.size.touch ? t('Player {number}', { number: seat + 1 }) : at(keys, seat);
  // It lies towards the middle of the stage, where there is room for it.
  const inward = spot.y < stage.size.height / 2 ? 1 : -1;
  const tip = xy(spot.x, spot.y + inward * (32 + 4 * pulse(stage.timeMs, 700)));
  const base = tip.y + inward * 8;
  const margin = people === 1 ? 24 : 54;
  const centre = xy(clamp(spot.x, margin, stage.size.width - margin), tip.y + inward * 18);
  polygon(pen, [xy(tip.x - 7, base), xy(tip.x + 7, base), tip], color);
  chip(pen, people === 1 ? t('You') : shared, centre, { size: 13, background: color, color: INK });
}

export function drawCountdown(
  stage: SeriesStage,
  pen: Pen,
  centre = centreOf(roomsOf(stage.size).play),
): void {
  const { part, ticks, countdownTicks } = stage.state.series;
  if (part !== 'countdown') return;
  const left = (3 * (countdownTicks - ticks)) / countdownTicks;
  const scale = easeBack(Math.min(1, 3 * (Math.ceil(left) - left)));
  placed(pen, { ...centre, scale }, () =>
    headline(pen, String(Math.ceil(left)), xy(0, 0), { size: 72, color: '#ffffff', edge: INK }),
  );
}

export function heraldSeries(stage: SeriesStage, cue: SeriesCue, cast: readonly Character[]): void {
  if (cue.kind === 'go') return stage.sound(sounds.note, { step: 5 });
  const { people } = stage.state.series;
  for (const seat of range(cast.length).filter((one) => at(cue.gained, one) > 0)) {
    const { x, y } = centreOf(badgeAt(stage, seat));
    const spot = stage.size.portrait ? xy(x, y + 60) : xy(x + 56, y + 14);
    stage.effects.float(spot, `+${at(cue.gained, seat)}`, {
      color: at(cast, seat).color,
      size: 28,
    });
  }
  const [winner = 0, tied] = leadersOf(cue.gained);
  const { name, color } = at(cast, winner);
  const y = centreOf(wholeOf(stage.size)).y * 0.7;
  const isHers = tied === undefined && winner < people;
  stage.sound(isHers ? sounds.cheer : sounds.place);
  if (tied !== undefined) return;
  const words = isHers && people === 1 ? t('Your round!') : t('{name} takes it!', { name });
  stage.effects.shout(words, { color, y, size: 34 });
}

/** Stars go by how far behind the best of the others was left. */
export function summaryOf(series: Series, cast: readonly Character[]): Summary {
  const { points, people } = series;
  const [winner = 0, tied] = leadersOf(points);
  const [best = 0, second = 0] = [...points].sort((one, other) => other - one);
  const isWon = phaseOf(series) === 'won';
  const named =
    isWon && people === 1 ? t('You win!') : t('{name} wins', { name: at(cast, winner).name });
  return {
    title: tied === undefined ? named : t('Dead heat'),
    stars: isWon ? 1 + [0.7, 0.45].filter((share) => second <= share * best).length : 0,
    facts: cast.map(({ name }, seat) => [name, String(at(points, seat))] as const),
  };
}

/** From 0 to 1 as a round wears on, for the music. */
export function tensionOf({ part, ticks }: Series): number {
  return part === 'play' ? Math.min(1, 0.5 + ticks / (40 * TICKS_PER_SECOND)) : 0.3;
}
