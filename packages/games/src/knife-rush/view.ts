import { lerp, range, TAU } from '@playloft/engine/rules';
import {
  disc,
  drawBackdrop,
  easeBack,
  easeOut,
  fade,
  type Frame,
  ORIGIN,
  type Pen,
  placed,
  progress,
  radial,
  rectAround,
  shadow,
  star,
  text,
  thereAndBack,
  type View,
} from '@playloft/engine/stage';
import { drawDial } from '../kits/gauges/view/gauges';
import { stageAt, STAGES_A_BOSS } from './levels';
import { t } from './messages';
import { type Cue, FLIGHT_TICKS, LIVES, PATIENCE_TICKS, RUSH_TICKS, type State } from './rules';
import { REACH } from './target';
import {
  drawApple,
  drawGlare,
  drawHeart,
  drawPlate,
  drawTarget,
  drawTent,
  KNIFE_AREA,
  PALETTE,
  RADIUS,
} from './view/art';
import { drawKnife } from './view/blades';
import { cameraFor, HAND_AT, type KnifeStage, react, STUCK_AT } from './view/reactions';
import { TUNE } from './view/tune';

const HURRY_TICKS = 5 * 60;

function stampKnife(stage: KnifeStage, pen: Pen, y: number): void {
  placed(pen, { y }, () =>
    stage.cached(pen, 'knife', KNIFE_AREA, (sprite) => drawKnife(sprite, stage.state.blade)),
  );
}

function drawDressedTarget(
  stage: KnifeStage,
  pen: Pen,
  { previous, blend }: Frame<State>,
  hitMs: number,
): void {
  const { state, tweens } = stage;
  const { target } = state;
  const { wood, boss } = stageAt(state.stage);
  const turned =
    previous.stage === state.stage
      ? lerp(previous.target.turned, target.turned, blend)
      : target.turned;
  const at = (place: number, paint: () => void): void =>
    placed(pen, { angle: (place + turned) * TAU }, paint);
  const scale = tweens.value(`target ${state.stage}`, 1, {
    from: 0.2,
    easing: easeBack,
    durationMs: 320,
  });

  placed(pen, { y: -7 * thereAndBack(progress(stage.timeMs, hitMs, 110)), scale }, () => {
    shadow(pen, { x: 10, y: 16 }, RADIUS * 1.2, RADIUS * 1.2, 0.5);
    for (const place of target.knives) at(place, () => stampKnife(stage, pen, STUCK_AT));
    for (const place of target.apples)
      at(place, () => placed(pen, { y: RADIUS + 13, angle: Math.PI }, () => drawApple(pen)));
    at(0, () =>
      stage.cached(pen, wood, rectAround(ORIGIN, 2 * RADIUS + 6), (sprite) =>
        drawTarget(sprite, wood),
      ),
    );
    disc(
      pen,
      ORIGIN,
      RADIUS,
      radial(
        pen,
        ORIGIN,
        RADIUS,
        [fade('#ffffff', 0.18), [0.65, fade(PALETTE.night, 0)], fade(PALETTE.night, 0.3)],
        { x: -30, y: -34 },
      ),
    );
    for (const place of target.plates) at(place, () => drawPlate(pen, (REACH.plate - 0.025) * TAU));
    if (boss) drawGlare(pen);
  });
}

function drawHand(stage: KnifeStage, pen: Pen, blend: number): void {
  const { step, rush } = stage.state;
  if (step.kind === 'flying')
    return stampKnife(stage, pen, lerp(HAND_AT, STUCK_AT, (step.ticks + blend) / FLIGHT_TICKS));
  if (step.kind !== 'ready') return;
  const drawn = stage.fresh ? 1 : easeOut(progress(step.ticks + blend, 0, 6));
  const grip = { x: 0, y: HAND_AT + 44 };
  if (rush > 0) drawDial(pen, grip, 52, 1 - step.ticks / RUSH_TICKS, PALETTE.gold);
  if (rush > 1)
    text(pen, `×${rush}`, { x: 82, y: grip.y }, { size: 24, weight: 700, color: PALETTE.gold });
  if (step.ticks > PATIENCE_TICKS - HURRY_TICKS)
    drawDial(pen, grip, 52, (PATIENCE_TICKS - step.ticks) / HURRY_TICKS, '#ff5470');
  placed(pen, { opacity: drawn }, () => stampKnife(stage, pen, HAND_AT + 40 * (1 - drawn)));
}

function drawTallies(stage: KnifeStage, pen: Pen): void {
  const { state, size, tweens } = stage;
  const { knives, boss } = stageAt(state.stage);
  const left = Math.max(26, size.width / 2 - 240);
  const right = size.width - left;
  text(
    pen,
    boss ? t('Boss') : t('Stage {stage}', { stage: state.stage + 1 }),
    { x: left - 12, y: 48 },
    { size: 18, align: 'left', outline: PALETTE.night },
  );
  for (const index of range(STAGES_A_BOSS)) {
    const spot = { x: left - 7 + 15 * index, y: 70 };
    const color = index <= state.stage % STAGES_A_BOSS ? PALETTE.gold : fade('#ffffff', 0.3);
    if (index === STAGES_A_BOSS - 1) star(pen, spot, 8, color);
    else disc(pen, spot, 4.5, color);
  }
  for (const index of range(LIVES)) {
    const full = index < state.lives;
    const scale = tweens.value(`heart ${index}`, full ? 1 : 0.75, {
      easing: easeBack,
      durationMs: 300,
    });
    placed(pen, { x: right - 27 * (LIVES - 1 - index), y: 52, scale }, () => drawHeart(pen, full));
  }
  for (const index of range(knives)) {
    const opacity = tweens.value(`spare ${index}`, index < state.knivesLeft ? 1 : 0.18);
    placed(
      pen,
      { x: left + 14, y: size.height - 40 - 19 * index, angle: 1, scale: 0.42, opacity },
      () => stage.cached(pen, 'spare', KNIFE_AREA, (sprite) => drawKnife(sprite, state.blade)),
    );
  }
}

export function createView(stage: KnifeStage): View<State, Cue> {
  let hitMs = -Infinity;
  const hurl = (): boolean => stage.play({ throw: true });

  return {
    draw(pen, frame) {
      const camera = cameraFor(stage.size);
      drawBackdrop(stage, pen, (picture) => drawTent(picture, stage.size, camera.toStage(ORIGIN)));
      stage.music(TUNE, stageAt(stage.state.stage).boss ? 1 : 0.4);
      drawTallies(stage, pen);
      camera.look(pen, () => {
        drawHand(stage, pen, frame.blend);
        if (stage.state.step.kind !== 'breaking') drawDressedTarget(stage, pen, frame, hitMs);
      });
    },
    cue(cue) {
      if (cue.kind === 'stuck') hitMs = stage.timeMs;
      if (cue.kind === 'missed') stage.rumble(0.8, 180);
      react(stage, cue);
    },
    press: () => void hurl(),
    key: ({ action, repeat }) => (action === 'confirm' || action === 'up') && !repeat && hurl(),
    coach() {
      const camera = cameraFor(stage.size);
      return stage.fresh
        ? {
            words: stage.size.touch ? t('Tap to throw') : t('Press to throw'),
            path: [camera.toStage({ x: 70, y: 260 })],
          }
        : undefined;
    },
    summary: () => ({
      title: t('Out of hearts'),
      facts: [
        [t('Stage'), String(stage.state.stage + 1)],
        [t('Apples'), String(stage.state.apples)],
      ],
    }),
  };
}
