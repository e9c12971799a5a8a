import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  chip,
  darken,
  drawBackdrop,
  easeBack,
  fade,
  glow,
  headline,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  rectAround,
  type Stage,
  type StageSize,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { MOST_SEATS } from '../../kits/couch/company';
import { leadersOf } from '../../kits/couch/series';
import { drawCountdown, roomsOf } from '../../kits/couch/view/scoreboard';
import type { Player } from '../contest';
import { type ContestName, CONTESTS } from '../contests/all';
import { cupAt } from '../cups';
import { t } from '../messages';
import { contestOf, type Move } from '../rules';
import type { State } from '../state';
import { COLORS, drawDumpling, type Mood } from './dumplings';
import { floatShow, pourShow, puffShow, sneakShow, wokShow } from './holding-shows';
import { drawMarket } from './market';
import { drawLuckyCoin } from './props';
import type { Show } from './show';
import { gongShow, peasShow, skipShow, slurpShow } from './tapping-shows';
import { cakeShow, stackShow, steamShow, tossShow } from './timing-shows';

export type MarketStage = Stage<State, Move>;

export const SHOWS: Record<ContestName, Show> = {
  slurp: slurpShow,
  pour: pourShow,
  skip: skipShow,
  wok: wokShow,
  sneak: sneakShow,
  stack: stackShow,
  gong: gongShow,
  float: floatShow,
  peas: peasShow,
  puff: puffShow,
  cake: cakeShow,
  toss: tossShow,
  steam: steamShow,
};

const KEYS = [t('Space'), t('Enter'), t('Key O'), t('Key Y')];
const LANE = { width: 90, height: 345 };
const COUNTER_DEPTH = 56;
const MOOD_TICKS = 30;
const GUTTER_MS = 3200;

interface Layout {
  /** The middle of the counter, and the stage units to each of a lane's. */
  middle: Vec;
  scale: number;
  laneAt(this: void, seat: number): Vec;
}

export function layoutFor(size: StageSize): Layout {
  const { play } = roomsOf(size);
  const spacing = Math.min(150, play.width / MOST_SEATS);
  const middle = xy(play.x + play.width / 2, size.height - COUNTER_DEPTH);
  return {
    middle,
    scale: Math.min(spacing / LANE.width, (play.height - COUNTER_DEPTH) / LANE.height),
    laneAt: (seat) => xy(middle.x + (seat - (MOST_SEATS - 1) / 2) * spacing, middle.y),
  };
}

function moodOf({ series, bout, hands }: State, { seat, verdict, judgedAt }: Player): Mood {
  if (series.part === 'tally') return at(series.gained, seat) > 1 ? 'glad' : 'hurt';
  if (series.part === 'over') return leadersOf(series.points).includes(seat) ? 'glad' : 'calm';
  const isFelt = bout.time < judgedAt + MOOD_TICKS;
  if (isFelt && verdict === 'bad') return 'hurt';
  if (at(hands, seat).isDown && (seat < series.people || series.part === 'play')) return 'trying';
  return isFelt ? 'glad' : 'calm';
}

function drawPlayer(stage: MarketStage, pen: Pen, show: Show, player: Player): void {
  const { state, tweens } = stage;
  const { seat } = player;
  const name = at(state.cast, seat);
  const mood = moodOf(state, player);
  const squash = tweens.chase(
    `squash ${seat}`,
    mood === 'trying' ? 0.12 : 0.03 * pulse(stage.timeMs + seat * 200, 800),
    25,
  );
  show.drawLane(player, {
    pen,
    bout: state.bout,
    color: COLORS[name],
    eased: (value) => tweens.chase(`lane ${seat} ${state.series.round}`, value, 35),
    stand(feet, tilt = 0) {
      placed(
        pen,
        {
          x: feet.x,
          y: feet.y - 28 * (1 - squash),
          angle: tilt,
          scale: xy(1 + squash, 1 - squash),
        },
        () =>
          stage.cached(pen, `${name} ${mood}`, rectAround(ORIGIN, 80), (own) =>
            drawDumpling(own, name, mood),
          ),
      );
    },
  });
}

function drawPlaque(
  { state, size }: MarketStage,
  pen: Pen,
  { seat, score }: Player,
  lane: Vec,
): void {
  const { people, part } = state.series;
  const color = COLORS[at(state.cast, seat)];
  const centre = xy(lane.x, lane.y + 34);
  const isPerson = seat < people;
  const shared = size.touch ? t('Player {number}', { number: seat + 1 }) : at(KEYS, seat);
  const words =
    isPerson && (part === 'ready' || part === 'countdown')
      ? people === 1
        ? t('You')
        : shared
      : String(score);
  box(pen, rectAround(centre, 68, 29), 14, {
    fill: isPerson ? color : darken(color, 0.72),
    stroke: isPerson ? '#ffffff' : color,
    width: 2,
  });
  text(pen, words, centre, { size: 19, color: isPerson ? INK : '#ffffff', maxWidth: 58 });
  if (state.lucky === seat)
    placed(pen, { x: centre.x + 32, y: centre.y - 13 }, () => drawLuckyCoin(pen));
}

function drawCard(stage: MarketStage, pen: Pen, { title, rule }: Show, middle: Vec): void {
  const { series, lucky } = stage.state;
  const scale = series.round === 0 ? 1 : easeBack(progress(series.ticks, 0, 16));
  placed(pen, { x: middle.x, y: roomsOf(stage.size).play.y + 78, scale }, () => {
    box(pen, rect(-162, -52, 324, 104), 20, { fill: '#fff6e6f2', stroke: '#d8323c', width: 4 });
    const count = t('Contest {number} of {total}', {
      number: series.round + 1,
      total: series.mostRounds,
    });
    text(pen, count, xy(0, -36), { size: 13, color: '#9a5a4a' });
    headline(pen, title, xy(0, -7), { size: 31, color: '#ffd52e', edge: '#8f2230' });
    text(pen, rule, xy(0, 31), { size: 16, color: INK, maxWidth: 300 });
    if (lucky !== null)
      chip(pen, t('The lucky coin doubles her points'), xy(0, 66), {
        size: 13,
        background: '#ffd52e',
        color: INK,
      });
  });
  if (series.part === 'countdown') drawCountdown(stage, pen, xy(middle.x, middle.y - 140));
}

function drawFog({ size, timeMs }: MarketStage, pen: Pen): void {
  for (const cloud of range(3)) {
    const x = ((timeMs / (22 + cloud * 7) + cloud * 260) % (size.width + 240)) - 120;
    glow(pen, xy(x, size.height * (0.3 + 0.2 * cloud)), 130, '#ffffff', 1);
  }
}

export function drawScene(stage: MarketStage, pen: Pen): void {
  const { state, size, timeMs } = stage;
  const { bout, series } = state;
  const contest = contestOf(state);
  const show = SHOWS[contest];
  const { twist } = cupAt(state.level);
  const { middle, scale, laneAt } = layoutFor(size);
  const top = roomsOf(size).play.y;
  drawBackdrop(
    stage,
    pen,
    (own, area) => drawMarket(own, area, top, middle.y, show.sky),
    show.sky[0],
  );

  const roll = twist === 'swell' && !stage.calm ? Math.sin(timeMs / 650) : 0;
  placed(pen, { ...middle, angle: 0.09 * roll }, () => {
    placed(pen, { scale }, () =>
      show.drawSet?.(pen, bout, (laneAt(MOST_SEATS - 1).x - middle.x) / scale + 40),
    );
    for (const player of bout.players)
      placed(pen, { x: show.isArena ? 0 : laneAt(player.seat).x - middle.x, scale }, () =>
        drawPlayer(stage, pen, show, player),
      );
  });
  if (twist === 'fog') drawFog(stage, pen);
  if (twist === 'dark' && series.part === 'play')
    box(pen, wholeOf(size), 0, fade('#0c0620', 0.88 * pulse(timeMs, GUTTER_MS) ** 3));
  const left = Math.max(0, 1 - bout.time / CONTESTS[contest].duration);
  box(pen, rect(0, middle.y + 10, size.width * left, 6), 3, '#ffffff');
  for (const player of bout.players) drawPlaque(stage, pen, player, laneAt(player.seat));
  if (series.part === 'ready' || series.part === 'countdown') drawCard(stage, pen, show, middle);
}
