import { at, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  drawBackdrop,
  easeInOut,
  fade,
  glow,
  headline,
  line,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  progress,
  rect,
  rectAround,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawTally } from '../../kits/arcade/view/tally';
import { drawBar, drawHeart } from '../../kits/gauges/view/gauges';
import { t } from '../messages';
import { jamStepAt, multiplierOf } from '../rules';
import { scoreFor } from '../score';
import { LANES, type Tile } from '../state';
import { drawCat } from './cats';
import type { Singers } from './choir';
import { drawBubble, drawFish, drawQuaver } from './fish';
import { LANE_COLORS, type Layout, layoutFor, type RoofStage } from './layout';
import { drawTown, nightOf } from './town';

const SPRITE = rectAround(ORIGIN, 88);
const KEY_NAMES = 'DFJK';
const SCREEN_LAG_TICKS = 3;
/** A fish is in sight for this many steps of the song. */
const SIGHT_STEPS = 6.5;

function drawLanes(pen: Pen, { left, laneWidth, ridge }: Layout): void {
  for (const lane of range(LANES)) {
    const area = rect(left + lane * laneWidth + 3, 0, laneWidth - 6, ridge);
    box(
      pen,
      area,
      0,
      downward(pen, area, ['#0d083000', '#0d083050', fade(at(LANE_COLORS, lane), 0.14)]),
    );
  }
}

function drawTile(
  stage: RoofStage,
  pen: Pen,
  { laneX, line: ring }: Layout,
  tile: Tile,
  yAt: (ticks: number) => number,
): void {
  const { lane, kind, fate } = tile;
  const y = fate === 'held' ? ring : yAt(tile.at);
  const tail = yAt(tile.until);
  if (fate === 'sung' || y < -40 || tail > ring + 90) return;
  const color = fate === 'missed' ? '#77708f' : at(LANE_COLORS, lane);
  const away = kind === 'drifting' ? 1 - easeInOut(progress(y / ring, 0.15, 0.45)) : 0;
  const side = lane < LANES / 2 ? 1 : -1;
  const veil = kind === 'veiled' && fate === 'coming' ? progress(y / ring, 0.55, 0.25) : 0;
  const opacity = (1 - 0.92 * veil) * (1 - progress(tail, ring + 20, 70));
  placed(
    pen,
    { x: laneX(lane + side * away), y, opacity, angle: side * Math.sin(away * Math.PI) * 0.5 },
    () => {
      if (fate === 'held') glow(pen, ORIGIN, 64, color, 0.9);
      if (kind === 'check') stage.cached(pen, 'bubble', SPRITE, drawBubble);
      else if (tile.until > tile.at) drawFish(pen, color, Math.max(0, y - tail));
      else stage.cached(pen, `fish ${color}`, SPRITE, (own) => drawFish(own, color));
    },
  );
}

/** Before the song, a few hang over the cats to show what is coming. */
function drawWaitingFish({ timeMs }: RoofStage, pen: Pen, { laneX, line: ring }: Layout): void {
  [0.62, 1, 0.3, 0.72].forEach((share, lane) =>
    placed(pen, xy(laneX(lane), share * ring + 4 * Math.sin(timeMs / 300 + lane)), () =>
      drawFish(pen, at(LANE_COLORS, lane), lane === LANES - 1 ? 80 : 0),
    ),
  );
}

function drawHud(stage: RoofStage, pen: Pen, now: number): void {
  const { state, size } = stage;
  const { steps, stepTicks } = scoreFor(state.level);
  drawBar(
    pen,
    rect(0, 0, size.width, 5),
    Math.min(1, now / (steps * stepTicks)),
    '#ffe94d',
    '#00000050',
  );
  drawTally(pen, xy(50, 27), String(Math.max(0, state.lives)), () =>
    placed(pen, { scale: 1.5 }, () => drawHeart(pen)),
  );
  if (state.streak < 3) return;
  const scale = stage.tweens.value(`streak ${state.streak}`, 1, { from: 1.25 });
  placed(pen, { x: size.width - 46, y: 30, scale }, () =>
    headline(pen, String(state.streak), ORIGIN, { size: 28, color: '#ffffff', edge: '#2a1a6b' }),
  );
  if (multiplierOf(state) > 1)
    text(pen, `×${multiplierOf(state)}`, xy(size.width - 96, 31), {
      size: 20,
      color: '#ffe94d',
      outline: '#2a1a6b',
    });
}

export function drawScene(stage: RoofStage, pen: Pen, clock: number, singers: Singers): void {
  const { state, size, tweens } = stage;
  const layout = layoutFor(size);
  const { laneX, left, laneWidth, ridge, line: ring } = layout;
  const { stepTicks, jam } = scoreFor(state.level);
  // A long lag is that of headphones, so the picture waits for the sound. A short one is her screen's.
  const now = clock - tweens.chase('lag', Math.max(0, state.lag - SCREEN_LAG_TICKS), 200);
  const yAt = (ticks: number): number => ring - ((ticks - now) / stepTicks / SIGHT_STEPS) * ring;
  const beat = now / stepTicks / 2;
  const bounce = (1 - (((beat % 1) + 1) % 1)) ** 3;
  const spotlight = tweens.value('jam', Number(jamStepAt(state.level, now) !== undefined), {
    durationMs: 400,
  });

  drawBackdrop(stage, pen, (own, area) => {
    drawTown(own, area, ridge, nightOf(state.level));
    drawLanes(own, layout);
  });
  for (const coming of range(4).map((ahead) => Math.ceil(beat) + ahead)) {
    const y = yAt(coming * 2 * stepTicks);
    const isJam = coming * 2 >= jam.from && coming * 2 < jam.to;
    line(
      pen,
      [xy(left + 8, y), xy(left + LANES * laneWidth - 8, y)],
      isJam ? '#ffe94d90' : '#ffffff1c',
      2,
    );
    for (const lane of isJam ? range(LANES) : [])
      placed(pen, { x: laneX(lane), y, scale: 1.8 }, () => drawQuaver(pen, '#ffe94d'));
  }
  for (const lane of range(LANES)) {
    const [x, color, isDown] = [laneX(lane), at(LANE_COLORS, lane), at(state.isDown, lane)];
    const sway = 50 * Math.sin(beat * 1.57 + lane * 2);
    if (spotlight > 0)
      polygon(
        pen,
        [xy(x + sway, 0), xy(x + 44, ridge), xy(x - 44, ridge)],
        fade(color, 0.28 * spotlight),
      );
    const beam = rect(x - laneWidth / 2 + 3, ring - 160, laneWidth - 6, ridge - ring + 156);
    if (isDown) box(pen, beam, 0, downward(pen, beam, [fade(color, 0), fade(color, 0.5)]));
    disc(pen, xy(x, ring), isDown ? 27 : 30 + 2 * bounce, {
      fill: fade(color, isDown ? 0.6 : 0.12),
      stroke: color,
      width: 3.5,
    });
    if (!size.touch)
      text(pen, at(KEY_NAMES, lane), xy(x, ring), { size: 20, color: fade(color, 0.85) });
    const mood = singers.moodOf(lane);
    const stretch = tweens.chase(`cat ${lane}`, mood === 'singing' ? 0.1 : -0.05 * bounce, 25);
    placed(pen, { x, y: ridge, scale: xy(1 - stretch / 2, 1 + stretch) }, () =>
      stage.cached(pen, `cat ${lane} ${mood}`, rect(-48, -104, 96, 110), (own) =>
        drawCat(own, state.choir, lane, mood),
      ),
    );
  }
  if (stage.fresh) drawWaitingFish(stage, pen, layout);
  for (const tile of [...state.tiles].reverse()) drawTile(stage, pen, layout, tile, yAt);
  if (spotlight > 0)
    placed(pen, { x: size.width / 2, y: ring * 0.35, scale: spotlight * (1 + 0.08 * bounce) }, () =>
      headline(pen, t('Jam!'), ORIGIN, {
        size: 60,
        color: '#ffe94d',
        edge: '#2a1a6b',
        angle: -0.08,
      }),
    );
  drawHud(stage, pen, now);
}
