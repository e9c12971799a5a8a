import { lerp, maxBy, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  drawBackdrop,
  easeBack,
  fade,
  formatScore,
  type Frame,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  pulse,
  rect,
  rectAround,
  xy,
} from '@playloft/engine/stage';
import { inShape, spreadOf } from '../../kits/arcade/view/breadth';
import { areaOnStage } from '../../kits/arcade/view/framing';
import { sightOf } from '../../kits/arcade/view/scenery';
import { drawLives } from '../../kits/arcade/view/tally';
import { mirrored, outlined } from '../../kits/arcade/view/toon';
import { countSign, drawWings, heartsSign } from '../../kits/arcade/view/wings';
import { drawBar } from '../../kits/gauges/view/gauges';
import { drawTrail } from '../../kits/sports/view/trail';
import { isBreakable } from '../bricks';
import { ballSpeedOf, echoOf, halfBatOf } from '../flight';
import { t } from '../messages';
import { LIVES } from '../rules';
import { HURT_TICKS } from '../spider';
import { BALL_RADIUS, BAT_Y, type Boss, FLOOR_Y, HALF_WIDTH, type State } from '../state';
import { drawBat, drawSpider } from './bat';
import { drawCave } from './cave';
import { cameraFor, type CaveStage } from './layout';
import { drawBubble, drawGem, drawPearl, drawStone, drawWeb } from './stones';

const SPRITE = rectAround(ORIGIN, 48);

function drawBoss({ state, timeMs }: CaveStage, pen: Pen, boss: Boss): void {
  line(pen, [xy(boss.x * 0.8, 0), boss], '#f2ecff', 1.5);
  inShape(pen, boss, () => drawSpider(pen, timeMs / 160, state.ticks - boss.hurtAt < HURT_TICKS));
  drawBar(
    pen,
    rectAround(xy(boss.x, boss.y + 38), 56, 6),
    boss.hits / boss.mostHits,
    '#ff5c7a',
    '#1d1440',
  );
}

function drawBalls(stage: CaveStage, pen: Pen, blend: number): void {
  const { state, timeMs } = stage;
  const isOnFire = state.spells.fire > 0;
  const held = state.ending ? [] : [{ x: state.x, y: BAT_Y - BALL_RADIUS, way: ORIGIN }];
  for (const ball of state.balls.length > 0 ? state.balls : held) {
    const behind = (ticks: number): Vec =>
      vec.add(ball, vec.scale(ball.way, -ticks * ballSpeedOf(state)));
    const place = behind(1 - blend);
    if (state.balls.length > 0)
      drawTrail(pen, [place, behind(3), behind(6)], BALL_RADIUS, isOnFire);
    inShape(pen, place, () =>
      stage.cached(pen, `pearl ${isOnFire}`, SPRITE, (sprite) => drawPearl(sprite, isOnFire)),
    );
  }
  const echo = state.balls[0] && echoOf(state, state.balls[0]);
  const spread = (timeMs % 900) / 900;
  if (echo) disc(pen, echo, 20 + 34 * spread, { stroke: fade('#bff6ff', 1 - spread), width: 2.5 });
}

function drawFalling(stage: CaveStage, pen: Pen): void {
  for (const { thing, tint, x, y } of stage.state.falling) {
    const paint = (sprite: Pen): void =>
      thing === 'gem'
        ? drawGem(sprite, tint)
        : thing === 'web'
          ? drawWeb(sprite)
          : drawBubble(sprite, thing);
    inShape(pen, { x, y, angle: 0.35 * Math.sin(y / 26 + x) }, () =>
      stage.cached(pen, `${thing} ${tint}`, SPRITE, paint),
    );
  }
}

function drawHero({ state, timeMs, tweens }: CaveStage, pen: Pen, x: number): void {
  const ball = maxBy(state.balls, ({ y }) => y) ?? ORIGIN;
  const half =
    spreadOf(pen) * tweens.value('span', halfBatOf(state), { easing: easeBack, durationMs: 300 });
  inShape(pen, { x, y: BAT_Y }, () => {
    if (state.spells.laser > 0)
      mirrored(pen, () => box(pen, rect(half - 12, -9, 8, 12), 3, outlined('#ff5c9d', 1.3)));
    drawBat(
      pen,
      state.bat,
      half,
      pulse(timeMs, 380),
      vec.normalize(xy(ball.x - x, ball.y - BAT_Y - 30)),
    );
    if (state.spells.web > 0) placed(pen, { y: 16, scale: 1.7 }, () => drawWeb(pen));
  });
}

export function drawScene(stage: CaveStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const { state, size } = stage;
  const camera = cameraFor(size);
  drawBackdrop(stage, pen, (picture, area) =>
    camera.look(picture, () => drawCave(picture, sightOf(camera, area), state.level)),
  );
  camera.look(pen, () => {
    for (const { x, y, stone, tint, hits, drift: isAdrift } of state.bricks)
      placed(pen, { x, y }, () => {
        const isCracked = stone === 'geode' && hits === 1;
        if (isAdrift)
          mirrored(pen, () =>
            oval(pen, xy(13, -12), 9, 2 + 3 * pulse(stage.timeMs, 340), '#ffffffb0'),
          );
        stage.cached(pen, `${stone} ${tint} ${isCracked}`, rectAround(ORIGIN, 48, 28), (sprite) =>
          drawStone(sprite, stone, tint, isCracked),
        );
      });
    if (state.boss) drawBoss(stage, pen, state.boss);
    for (const beam of state.beams) line(pen, [beam, vec.add(beam, xy(0, 16))], '#ff9ac4', 4);
    drawFalling(stage, pen);
    drawHero(stage, pen, lerp(previous.x, state.x, blend));
    drawBalls(stage, pen, blend);
  });
  const crystals = formatScore(state.bricks.filter(isBreakable).length);
  const isHung = drawWings(stage, pen, {
    field: areaOnStage(camera, rect(-HALF_WIDTH, 0, 2 * HALF_WIDTH, FLOOR_Y)),
    color: '#7a56d0',
    left: [heartsSign(pen, t('Pearls'), state.lives, LIVES)],
    right: [
      countSign(pen, t('Crystals'), crystals, () => drawGem(pen, 3)),
      countSign(pen, t('Combo'), `×${Math.max(1, state.combo)}`, () => drawPearl(pen, true)),
    ],
  });
  if (!isHung) drawLives(pen, xy(52, size.height - 24), state.lives, LIVES);
}
