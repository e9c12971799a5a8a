import { TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import type { View } from '@playloft/engine/stage';
import { blendPose, createTracks } from '../kits/cars/view/motion';
import { t } from './messages';
import type { Cue, State } from './state';
import { heatIndexAt } from './tuning';
import { drawBombMarks, drawFloor, drawProps, sightOf } from './view/canyon';
import { createReactions } from './view/effects';
import { drawGauges, drawMarkers } from './view/gauges';
import { createInput } from './view/input';
import { lookOf } from './view/lands';
import { type ChaseStage, frameCamera } from './view/layout';
import { TUNE } from './view/tune';
import { drawAirSupport, drawGetawayCar, drawPursuers } from './view/vehicles';

const LESSON_TICKS = 8 * TICKS_PER_SECOND;

function lessonFor({ state, size }: ChaseStage): string | undefined {
  if (!state.started)
    return size.touch ? t('Hold either side to steer') : t('Steer with Left and Right');
  const learning = state.wrecks === 0 && state.ticks < LESSON_TICKS;
  return learning ? t('Swerve, so that they crash into each other') : undefined;
}

export function createView(stage: ChaseStage): View<State, Cue> {
  const tracks = createTracks();
  let camera = frameCamera(stage, stage.state.car);

  return {
    ...createInput(stage, () => camera),
    cue: createReactions(stage, () => camera),
    draw(pen, frame) {
      const { state } = stage;
      const car = blendPose(frame.previous.car, state.car, frame.blend);
      camera = frameCamera(stage, car);
      const sight = sightOf(stage, camera);
      tracks.follow(car, true);
      camera.look(pen, () => {
        drawFloor(stage, pen, sight);
        tracks.draw(pen, lookOf(state.land).shade);
        drawBombMarks(stage, pen);
        drawPursuers(stage, pen, frame);
        drawGetawayCar(stage, pen, car);
        drawProps(stage, pen, sight);
        drawAirSupport(stage, pen, car);
      });
      drawMarkers(stage, pen, camera);
      drawGauges(stage, pen);
      stage.music(TUNE, state.started ? 0.4 + 0.15 * heatIndexAt(state.ticks) : 0.1);
      if (state.started && state.hearts > 0)
        stage.hum(40 + 4 * vec.length(state.car.velocity), 0.07);
    },
    coach() {
      const words = lessonFor(stage);
      return words ? { words } : undefined;
    },
    summary: () => ({
      title: t('Busted!'),
      facts: [
        [
          t('On the run'),
          t('{seconds} s', { seconds: Math.floor(stage.state.ticks / TICKS_PER_SECOND) }),
        ],
        [t('Wrecks', { context: 'how many' }), String(stage.state.wrecks)],
        [t('Best chain'), `×${stage.state.longestChain}`],
      ],
    }),
    endHoldMs: 1500,
  };
}
