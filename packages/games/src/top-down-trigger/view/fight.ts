/** Draws everything that moves on the floor, and the gauges above it. */
import { at, clamp, sum, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  contains,
  disc,
  fade,
  type Frame,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  rectAround,
  shadow,
  shape,
  type Stage,
  wholeOf,
} from '@playloft/engine/stage';
import { drawBar, drawDial, drawHearts, drawMeter } from '../../kits/gauges/view/gauges';
import { dashRestOf, fullHeartsOf, NONE } from '../combat';
import { t } from '../messages';
import { placeOf } from '../places';
import { RAM, ramStage, sniperStage, WARP_TICKS } from '../robots';
import type { Move } from '../rules';
import type { Robot, State } from '../state';
import { HALF_FLOOR, isBoss, ROBOTS, WAVES } from '../tuning';
import { weaponOf } from '../weapons';
import { drawHero, drawRobot, GUNS, PALETTE, ROBOT_ART_RADIUS, ROBOT_COLORS } from './figures';
import { drawVents } from './grounds';

type FightStage = Stage<State, Move>;

const STRIDES = [-1, 0, 1, 0];

function drawEnemy(stage: FightStage, pen: Pen, robot: Robot, spot: Vec): void {
  const { kind, age, facing, health, fullHealth } = robot;
  const { radius } = ROBOTS[kind];
  const arrived = progress(age, -WARP_TICKS, WARP_TICKS);
  const flinch = 1 - progress(stage.state.ticks, robot.hurtTick, 7);
  const stride = at(STRIDES, Math.floor(Math.abs(age) / 6) % STRIDES.length);
  if (age < 0)
    disc(pen, spot, radius * (2.4 - arrived), {
      stroke: fade(PALETTE.danger, arrived),
      width: 3,
      dash: [7, 7],
    });
  if (ramStage(robot) === 'aiming')
    line(
      pen,
      [spot, vec.add(spot, vec.fromAngle(facing, RAM.speed * RAM.chargeTicks))],
      fade(PALETTE.danger, 0.3),
      2 * radius,
    );
  const sniping = sniperStage(robot);
  if (sniping)
    line(
      pen,
      [spot, vec.add(spot, vec.fromAngle(facing, 2 * HALF_FLOOR))],
      sniping === 'locked' ? '#ffffff' : fade(PALETTE.danger, 0.7),
      sniping === 'locked' ? 3 : 1.5,
    );
  disc(pen, { x: spot.x + 3, y: spot.y + 5 }, radius * 1.1 * arrived, '#0a061850');
  placed(
    pen,
    {
      ...spot,
      angle: facing,
      scale: (radius / ROBOT_ART_RADIUS) * (1.1 + 0.16 * flinch),
      opacity: arrived ** 3,
    },
    () =>
      stage.cached(pen, `${kind} ${stride}`, rectAround(ORIGIN, 70), (sprite) =>
        drawRobot(sprite, kind, stride),
      ),
  );
  if (health === fullHealth) return;
  const bar = rect(spot.x - radius, spot.y - radius - 12, 2 * radius, isBoss(kind) ? 7 : 4);
  drawBar(pen, bar, health / fullHealth, ROBOT_COLORS[kind], '#120d2e');
}

export function drawFight(stage: FightStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const { state, timeMs, tweens } = stage;
  const { hero } = state;
  if (state.place === 'furnace') drawVents(pen, state.ticks, timeMs);
  for (const robot of state.robots) {
    drawEnemy(
      stage,
      pen,
      robot,
      vec.mix(previous.robots.find(({ id }) => id === robot.id) ?? robot, robot, blend),
    );
  }
  const spot = vec.mix(previous.hero, hero, blend);
  const charge = Math.min(1, hero.sinceDash / dashRestOf(state));
  const facing = Math.atan2(
    tweens.chase('facing y', Math.sin(hero.facing), 30),
    tweens.chase('facing x', Math.cos(hero.facing), 30),
  );
  const stride = state.walk === NONE ? 0 : Math.sin(state.ticks / 3.5);
  shadow(pen, { x: spot.x + 3, y: spot.y + 5 }, 20, 20);
  drawDial(pen, spot, 23, charge, fade(PALETTE.plasma, charge < 1 ? 0.3 : 0.75), 2);
  const opacity = hero.safeTicks > 0 ? 0.45 + 0.4 * pulse(timeMs, 360) : 1;
  placed(pen, { ...spot, angle: facing, scale: 1.3, opacity }, () =>
    drawHero(pen, stride, progress(hero.reload, 4, 10), state.weapon),
  );
  for (const bolt of state.bolts) {
    const tip = vec.add(bolt, vec.scale(bolt.velocity, blend - 1));
    const streak = [tip, vec.subtract(tip, vec.scale(bolt.velocity, 1.3))];
    if (bolt.hostile) {
      disc(pen, tip, 9, fade(PALETTE.danger, 0.3));
      disc(pen, tip, 4.5, { fill: '#ffffff', stroke: PALETTE.danger, width: 3 });
    } else {
      line(
        pen,
        streak,
        fade(GUNS[state.weapon ?? 'blaster'].light, 0.6),
        4 + 3 * weaponOf(state.weapon).damage + state.upgrades.power * 0.6,
      );
      line(pen, streak, '#e6feff', 3);
    }
  }
}

export function drawGauges({ state, size }: FightStage, pen: Pen, camera: Camera): void {
  const frame = inset(wholeOf(size), 10);
  for (const robot of state.robots) {
    const spot = camera.toStage(robot);
    if (contains(inset(frame, -20), spot)) continue;
    const edge = {
      x: clamp(spot.x, frame.x, frame.x + frame.width),
      y: clamp(spot.y, frame.y, frame.y + frame.height),
    };
    placed(pen, { ...edge, angle: vec.angleOf(vec.subtract(spot, edge)) }, () =>
      shape(pen, 'M6 0L-5-6V6z', ROBOT_COLORS[robot.kind]),
    );
  }
  const wave = Math.min(state.wave, WAVES.length - 1);
  const left =
    (state.queue.length + state.robots.length) /
    sum(Object.values(at(placeOf(state.place).waves, wave)));
  drawHearts(pen, { x: 22, y: 22 }, state.hero.hearts, fullHeartsOf(state));
  drawMeter(
    pen,
    rect(size.width - 132, 11, 122, 22),
    left,
    PALETTE.danger,
    t('Wave {wave} of {total}', { wave: wave + 1, total: WAVES.length }),
  );
}
