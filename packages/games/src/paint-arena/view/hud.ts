import { clamp, range, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import {
  chip,
  disc,
  type Pen,
  placed,
  polygon,
  rect,
  rectAround,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { drawLives } from '../../kits/arcade/view/tally';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import { t } from '../messages';
import { GUNS } from '../paint';
import { MAKES } from '../robots';
import { MATCH_TICKS, type Move, wavesOf } from '../rules';
import { MOST_HEARTS, type State } from '../state';
import { GUN_MODELS, PAINTS } from './models';

const RADAR = 40;

function drawRadar({ state, size }: Stage<State, Move>, pen: Pen, yaw: number): void {
  placed(pen, xy(size.width - RADAR - 10, RADAR + 10), () => {
    disc(pen, xy(0, 0), RADAR, { fill: '#1d1440a8', stroke: '#ffffff60', width: 2 });
    polygon(pen, [xy(0, 0), xy(-21, -32), xy(0, -38), xy(21, -32)], '#ffffff30');
    for (const robot of state.robots) {
      const { x: ahead, y: right } = vec.rotate(vec.subtract(robot, state.player), -yaw);
      const spot = vec.scale(
        xy(right, -ahead),
        Math.min(1.8, (RADAR - 5) / Math.hypot(ahead, right, 0.1)),
      );
      if (robot.isFriend) disc(pen, spot, 2.6, { stroke: '#ff8ad0', width: 1.6 });
      else
        disc(pen, spot, robot.kind === 'boss' ? 6 : 3.8, {
          fill: '#ff4040',
          stroke: '#ffffff',
          width: 1,
        });
    }
    disc(pen, xy(0, 0), 3, '#ffffff');
  });
}

/** An arrow by the sights for each foe that is out of view. */
function drawWarnings({ state, size }: Stage<State, Move>, pen: Pen, yaw: number): void {
  for (const robot of state.robots) {
    const angle = vec.angleOf(vec.rotate(vec.subtract(robot, state.player), -yaw));
    if (robot.isFriend || Math.abs(angle) < (size.portrait ? 0.5 : 0.8)) continue;
    placed(
      pen,
      { x: size.width / 2, y: size.height / 2, angle, opacity: robot.isAiming ? 1 : 0.55 },
      () =>
        polygon(pen, [xy(0, -112), xy(11, -96), xy(0, -100), xy(-11, -96)], {
          fill: '#ff4040',
          stroke: '#ffffff',
          width: 1.5,
        }),
    );
  }
}

export function drawHud(stage: Stage<State, Move>, pen: Pen, yaw: number): void {
  const { state, size, timeMs } = stage;
  const { player, gun } = state;
  const kick = clamp(1 - (GUNS[gun].reload - player.reload) / 8, 0, 1) * Number(player.reload > 0);
  const bob = stage.calm ? 0 : 60 * vec.length(player.step) * Math.sin(timeMs / 130);
  placed(
    pen,
    {
      x: size.width / 2 + (size.portrait ? 95 : 150) + bob + 8 * kick,
      y: size.height - 78 + Math.abs(bob) + 14 * kick,
    },
    () =>
      stage.cached(pen, gun, rectAround(xy(0, 0), 240), (easel) =>
        drawLikeness(easel, GUN_MODELS[gun], { yaw: -2, tilt: 0.45, side: 210 }),
      ),
  );
  const centre = xy(size.width / 2, size.height / 2);
  for (const dot of range(4))
    disc(pen, vec.add(centre, vec.fromAngle((dot * Math.PI) / 2, 10 + 4 * kick)), 2.6, {
      fill: '#ffffff',
      stroke: '#1d1440',
      width: 1.2,
    });
  drawWarnings(stage, pen, yaw);
  drawRadar(stage, pen, yaw);
  drawLives(pen, xy(72, 23), player.hearts, MOST_HEARTS);
  const waves = wavesOf(state.level);
  const words = t('Wave {wave} of {waves}', { wave: Math.max(1, state.wave), waves: waves.length });
  drawMeter(pen, rect(9, 43, 127, 22), state.painted / waves.join('').length, PAINTS[0], words);
  const boss = state.robots.find(({ kind, isFriend }) => kind === 'boss' && !isFriend);
  if (boss)
    drawMeter(
      pen,
      rect(size.width / 2 - 90, 96, 180, 22),
      boss.coats / MAKES.boss.coats,
      PAINTS[1],
      t('Boss'),
    );
  const seconds = Math.ceil((MATCH_TICKS - state.ticks) / TICKS_PER_SECOND);
  if (seconds <= 60)
    chip(pen, t('{seconds} s', { seconds }), xy(size.width / 2, 23), {
      size: 16,
      color: '#ff8a8a',
    });
}
