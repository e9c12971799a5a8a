/** The battle, and the instruments over it. */
import { clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  disc,
  fade,
  type Frame,
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  progress,
  pulse,
  type Rect,
  rect,
  rectAround,
  type Size,
  type Stage,
  type StageSize,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawHearts, drawMeter } from '../../kits/gauges/view/gauges';
import { classOf } from '../enemies';
import { FIELD } from '../formations';
import { t } from '../messages';
import { type Move, SHIP_SPEED } from '../rules';
import {
  flagshipIn,
  isOnField,
  missionOf,
  MOST_HEARTS,
  MOST_POWER,
  placeOf,
  type Shot,
  type State,
} from '../state';
import {
  drawBolt,
  drawEnemy,
  drawExhaust,
  drawGift,
  drawPlayer,
  drawShot,
  GIFT_COLORS,
  PALETTE,
} from './ships';

export type DefenderStage = Stage<State, Move>;

/** On a tall stage the field sits low, and ships fly in through the room above it. */
export function cameraFor({ width, height }: Size): Camera {
  const zoom = Math.min(width / FIELD.width, height / FIELD.height);
  return createCamera({
    focus: xy(FIELD.width / 2, 0),
    at: xy(width / 2, Math.min(40, height - FIELD.height * zoom)),
    zoom,
  });
}

export function novaArea(size: StageSize): Rect {
  const right = size.portrait
    ? size.width - 8
    : cameraFor(size).toStage(xy(FIELD.width, 0)).x + 120;
  return rect(right - 84, size.height - (size.portrait ? 52 : 70), 84, 44);
}

export function drawBattle(
  stage: DefenderStage,
  pen: Pen,
  { previous, blend: share }: Frame<State>,
): void {
  const { state, timeMs } = stage;
  const stamp = (
    name: string,
    width: number,
    placement: Placement,
    paint: (sprite: Pen) => void,
  ): void =>
    placed(pen, placement, () => stage.cached(pen, name, rectAround(ORIGIN, width), paint));
  const between = (shot: Shot): Vec => vec.add(shot, vec.scale(shot.velocity, share - 1));
  for (const { x, y, gift } of state.gifts)
    stamp(gift, 48, { x, y, scale: 1 + 0.12 * pulse(timeMs, 700) }, (sprite) =>
      drawGift(sprite, gift),
    );
  for (const bolt of state.bolts)
    stamp(`bolt ${bolt.weapon}`, 48, { ...between(bolt), angle: bolt.velocity.x / 10 }, (sprite) =>
      drawBolt(sprite, bolt.weapon),
    );
  for (const enemy of state.enemies.filter((one) => isOnField(one, 120))) {
    const { kind, age } = enemy;
    const before = placeOf(state, enemy, age - 1);
    const jolt = 1 - progress(state.ticks, enemy.hitAt, 6);
    const { radius } = classOf(kind);
    const angle =
      kind === 'rock' || kind === 'orb' ? age / 40 : clamp((before.x - enemy.x) / 9, -0.5, 0.5);
    stamp(
      kind,
      radius * 3.3,
      { ...vec.mix(before, enemy, share), angle, scale: 1 + (2.5 * jolt) / radius },
      (sprite) => drawEnemy(sprite, kind),
    );
    if (jolt > 0)
      star(pen, xy(enemy.x, enemy.y + radius * 0.8), 11 * jolt, '#fff6c4', {
        points: 4,
        waist: 0.35,
      });
  }
  if (state.hearts > 0) {
    const bank = stage.tweens.chase('bank', (state.ship.x - previous.ship.x) / SHIP_SPEED, 50);
    placed(pen, { ...vec.mix(previous.ship, state.ship, share), angle: bank * 0.22 }, () => {
      drawExhaust(pen, 1 + 0.15 * Math.sin(timeMs / 35));
      stamp('player', 56, { scale: xy(1 - 0.2 * Math.abs(bank), 1) }, (sprite) =>
        drawPlayer(sprite, stage.state.craft),
      );
      if (state.shieldTicks > 0)
        disc(pen, ORIGIN, 31, {
          fill: fade('#4cf0ff', 0.14),
          stroke: fade('#4cf0ff', Math.min(1, state.shieldTicks / 50)),
          width: 2,
        });
    });
  }
  for (const shot of state.shots) stamp('shot', 28, between(shot), drawShot);
}

export function drawInstruments(stage: DefenderStage, pen: Pen): void {
  const { state, size } = stage;
  const left = cameraFor(size).toStage(ORIGIN).x;
  const flagship = flagshipIn(state);
  const { waves } = missionOf(state);
  const gauge = size.portrait
    ? rect(110, 9, size.width - 160, 18)
    : rect(size.width - left + 18, 30, 140, 20);
  const weapon = size.portrait ? xy(size.width - 24, 19) : xy(left - 84, 86);
  drawHearts(pen, size.portrait ? xy(18, 18) : xy(left - 118, 40), state.hearts, MOST_HEARTS);
  if (flagship)
    drawMeter(
      pen,
      gauge,
      flagship.hull / classOf(flagship.kind).hull,
      PALETTE.shot,
      missionOf(state).name,
    );
  else
    drawMeter(
      pen,
      gauge,
      state.kills.length / waves.length,
      PALETTE.trim,
      t('Wave {wave} of {total}', { wave: Math.max(1, state.kills.length), total: waves.length }),
    );
  placed(pen, weapon, () =>
    stage.cached(pen, state.weapon, rectAround(ORIGIN, 48), (sprite) =>
      drawGift(sprite, state.weapon),
    ),
  );
  for (const pip of range(MOST_POWER))
    disc(
      pen,
      vec.add(weapon, xy((pip - 1.5) * 8, 21)),
      3,
      pip < state.power ? GIFT_COLORS[state.weapon] : fade('#ffffff', 0.25),
    );
}
