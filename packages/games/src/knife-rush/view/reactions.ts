/** Splinters, sparks and the target flying apart. */
import { range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  ORIGIN,
  type Pen,
  placed,
  type Sound,
  sounds,
  type Stage,
  type StageSize,
} from '@playloft/engine/stage';
import { stageAt } from '../levels';
import { t } from '../messages';
import type { Cue, Move, State } from '../rules';
import { drawTarget, PALETTE, RADIUS, WOODS } from './art';
import { drawKnife } from './blades';

export type KnifeStage = Stage<State, Move>;

/** From the target's middle: the point of a stuck knife, and of the one in hand. */
export const STUCK_AT = RADIUS - 22;
export const HAND_AT = 232;

const THUNK: Sound = {
  frequency: 170,
  volume: 1,
  wave: 'triangle',
  release: 0.08,
  noise: 1.2,
  slide: -5,
};
const CLANG: Sound = {
  frequency: 1250,
  volume: 0.7,
  wave: 'triangle',
  release: 0.45,
  jump: 420,
  jumpAfter: 0.02,
};
const WEDGES = 5;

export function cameraFor({ width, height }: StageSize): Camera {
  const zoom = Math.min(width / 340, height / 505);
  return createCamera({ focus: { x: 0, y: 78 }, at: { x: width / 2, y: height / 2 + 6 }, zoom });
}

/** Throws something from `from` in an arc, spinning. */
function fling(stage: KnifeStage, from: Vec, velocity: Vec, paint: (pen: Pen) => void): void {
  stage.effects.play(900, (pen, share) => {
    const spot = vec.add(from, { x: velocity.x * share, y: velocity.y * share + 620 * share ** 2 });
    cameraFor(stage.size).look(pen, () =>
      placed(pen, { ...spot, angle: (velocity.x / 70) * share, opacity: 2.5 * (1 - share) }, () =>
        paint(pen),
      ),
    );
  });
}

function shatter(stage: KnifeStage): void {
  const { target } = stage.state;
  const { wood } = stageAt(stage.state.stage);
  for (const wedge of range(WEDGES)) {
    const from = (wedge * TAU) / WEDGES;
    fling(
      stage,
      ORIGIN,
      vec.add(vec.fromAngle(from + TAU / WEDGES / 2, 230), { x: 0, y: -170 }),
      (pen) => {
        pen.beginPath();
        pen.moveTo(0, 0);
        pen.arc(0, 0, RADIUS + 3, from, from + TAU / WEDGES);
        pen.clip();
        drawTarget(pen, wood);
      },
    );
  }
  for (const place of target.knives) {
    const angle = (place + target.turned) * TAU;
    const outward = vec.rotate({ x: 0, y: 1 }, angle);
    fling(
      stage,
      vec.scale(outward, STUCK_AT),
      vec.add(vec.scale(outward, 330), { x: 0, y: -200 }),
      (pen) => placed(pen, { angle }, () => drawKnife(pen, stage.state.blade)),
    );
  }
}

export function react(stage: KnifeStage, cue: Cue): void {
  const { effects, state } = stage;
  const camera = cameraFor(stage.size);
  const rim = camera.toStage({ x: 0, y: RADIUS });
  const { wood, boss } = stageAt(state.stage);
  switch (cue.kind) {
    case 'thrown':
      return stage.sound(sounds.whoosh, { volume: 0.5 });
    case 'stuck':
      stage.sound(THUNK, { step: state.rush - 1 });
      effects.burst(rim, {
        colors: Object.values(WOODS[wood]),
        form: 'shard',
        count: 8,
        angle: TAU / 4,
        spread: 2.4,
        reach: 70,
        fall: 80,
      });
      effects.float({ x: rim.x + 52, y: rim.y + 70 }, `+${cue.points}`, {
        color: cue.apple ? '#a6f05a' : '#ffffff',
        size: 14 + 2 * state.rush,
      });
      if (!cue.apple) return;
      stage.sound(sounds.coin);
      return effects.burst(rim, {
        colors: ['#7ddc3a', '#fff6cf'],
        count: 18,
        size: 6,
        reach: 90,
        fall: 90,
      });
    case 'broken':
      shatter(stage);
      effects.ring(camera.toStage(ORIGIN), { radius: 170 });
      effects.float(camera.toStage(ORIGIN), `+${cue.points}`, { color: PALETTE.gold, size: 34 });
      effects.shake(boss ? 10 : 5);
      stage.sound(sounds.crash, { volume: 0.7 });
      if (boss) stage.sound(sounds.cheer);
      return stage.announce(t('Stage {stage} cleared', { stage: state.stage + 1 }));
    case 'missed':
      fling(stage, { x: 0, y: RADIUS + 30 }, { x: state.score % 20 ? 420 : -420, y: 60 }, (pen) =>
        drawKnife(pen, stage.state.blade),
      );
      effects.burst(
        { x: rim.x, y: rim.y + 30 },
        { colors: [PALETTE.gold, '#ffffff'], form: 'spark', reach: 80 },
      );
      effects.shake(8);
      if (cue.cause === 'time') effects.shout(t('Too slow!'), { color: '#ff8fa3' });
      stage.sound(CLANG);
      return stage.announce(
        t('Missed. {lives, plural, one {# heart} other {# hearts}} left', { lives: state.lives }),
      );
    case 'stage':
      if (boss) effects.shout(boss, { size: 38, y: camera.toStage({ x: 0, y: 180 }).y });
      return stage.sound(boss ? sounds.sigh : sounds.pop);
  }
}
