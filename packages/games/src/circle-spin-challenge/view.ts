import { vec } from '@playloft/engine/rules';
import { type Coaching, drawBackdrop, type Pen, placed, type View } from '@playloft/engine/stage';
import { turnFor } from './bot';
import { t } from './messages';
import { type Cue, multiplierOf, type State } from './state';
import { react } from './view/effects';
import { drawGauges, NOVA_BUTTON_RADIUS, novaButtonAt } from './view/gauges';
import { cameraFor, type SpinStage, turnButtonAt } from './view/layout';
import { drawAttacker, drawComets, drawHome, type Reaction } from './view/orbit';
import { drawOrbits, drawSpace } from './view/space';
import { TUNE } from './view/tune';
import { PLANET_NAMES, planetAt, PLANETS, waveAt, WAVES_A_TOUR } from './waves';

/** A lesson stays until only this many of its wave's comets are left. */
const LESSON_ENDS_AT = 5;

/** One planet's sky fades into the next. */
function drawSky(stage: SpinStage, pen: Pen): void {
  const { state, size, tweens } = stage;
  const tour = Math.floor(state.wave / WAVES_A_TOUR);
  const reached = tour * PLANETS.length + PLANETS.indexOf(waveAt(state.wave).planet);
  const stop = tweens.value('stop', reached, { durationMs: 1000 });
  const drawAt = (index: number): void =>
    drawBackdrop(
      stage,
      pen,
      (picture) => drawSpace(picture, size, index),
      `space ${planetAt(index)}`,
    );
  drawAt(Math.floor(stop));
  if (stop % 1 > 0) placed(pen, { opacity: stop % 1 }, () => drawAt(Math.ceil(stop)));
}

function coachingFor({ state, size, fresh }: SpinStage): Coaching | undefined {
  const { lesson } = waveAt(state.wave);
  if (!fresh) return lesson && state.comets.length > LESSON_ENDS_AT ? { words: lesson } : undefined;
  const path = [turnButtonAt(size, turnFor(state) ?? 1)];
  const words = size.touch
    ? t('Tap a side to turn the matching colour up')
    : t('Turn the matching colour up');
  return { words, path };
}

export function createView(stage: SpinStage): View<State, Cue> {
  let reaction: Reaction = { mood: 'calm', startMs: -Infinity };

  function fireNova(): void {
    const reason = stage.state.novas > 0 ? t('No comet in reach') : t('Catch a nova first');
    stage.attempt({ nova: true }, novaButtonAt(stage.size), reason);
  }

  return {
    draw(pen, { blend }) {
      stage.music(TUNE, stage.state.raiderHealth > 0 ? 1 : 0.3 + 0.1 * multiplierOf(stage.state));
      drawSky(stage, pen);
      const camera = cameraFor(stage.size);
      camera.look(pen, () => drawOrbits(pen, waveAt(stage.state.wave).planet, stage.timeMs));
      drawGauges(stage, pen);
      camera.look(pen, () => {
        drawComets(stage, pen, blend);
        drawAttacker(stage, pen, reaction);
        drawHome(stage, pen, reaction);
      });
    },
    cue(cue) {
      if ('comet' in cue)
        reaction = { mood: cue.points > 0 ? 'glad' : 'hurt', startMs: stage.timeMs };
      if (cue.kind === 'met' && cue.points === 0) stage.rumble(0.7, 160);
      react(stage, cue);
    },
    press(point) {
      const { state, size } = stage;
      const onNova = vec.distance(point, novaButtonAt(size)) < NOVA_BUTTON_RADIUS;
      if (onNova && state.novas > 0) fireNova();
      else stage.play({ turn: point.x < size.width / 2 ? -1 : 1 });
      return undefined;
    },
    key({ action, repeat }) {
      if (repeat) return false;
      if (action === 'left' || action === 'right')
        return stage.play({ turn: action === 'left' ? -1 : 1 });
      if (action === 'confirm') fireNova();
      return action === 'confirm';
    },
    coach: () => coachingFor(stage),
    summary: () => ({
      title: t('Shield down'),
      facts: [
        [t('Planet'), PLANET_NAMES[waveAt(stage.state.wave).planet]],
        [t('Caught', { context: 'how many' }), String(stage.state.caught)],
        [t('Raiders'), String(stage.state.raidersBeaten)],
      ],
    }),
    endHoldMs: 800,
  };
}
