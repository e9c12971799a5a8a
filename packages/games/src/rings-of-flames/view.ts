import { at, lerp, vec } from '@playloft/engine/rules';
import {
  blend,
  type Coaching,
  inset,
  type Pen,
  placed,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sightOf } from '../kits/arcade/view/scenery';
import { SKY } from './course';
import { HOOPS_A_LAND, HOOPS_A_LAP, landOf, legAt } from './lands';
import { t } from './messages';
import { type Cue, formOf, type State } from './state';
import { cameraOf, type FlightStage } from './view/camera';
import { react } from './view/effects';
import { drawFlight } from './view/flight';
import { drawGauges } from './view/gauges';
import { LOOKS } from './view/looks';
import { drawFloor, drawLand } from './view/scenery';
import { TUNE } from './view/tune';

const MISHAPS = {
  missed: t('Missed a hoop'),
  'wrong-way': t('Wrong way through'),
  struck: t('Struck by lightning'),
};

function coachingFor({ state, size, fresh }: FlightStage): Coaching | undefined {
  const path = [xy(size.width / 2, size.height * 0.75)];
  const words = size.touch
    ? t('Tap to flap. Drop down through each hoop')
    : t('Press to flap. Drop down through each hoop');
  if (fresh) return { words, path };
  if (!state.flying) return { words: t('Reborn! Tap to fly on'), path };
  const isNew = state.passed < HOOPS_A_LAP && state.passed % HOOPS_A_LAND < 2;
  return isNew ? { words: landOf(legAt(state.passed)).lesson } : undefined;
}

/** One land fades into the next. Returns the colours of the floor at this point of the fade. */
function drawLands(stage: FlightStage, pen: Pen, flown: number): string[] {
  const leg = stage.tweens.value('leg', legAt(stage.state.passed), { durationMs: 1200 });
  const [left, entered] = [landOf(Math.floor(leg)).id, landOf(Math.ceil(leg)).id];
  const opacity = leg % 1;
  drawLand(stage, pen, left, flown);
  if (opacity > 0) placed(pen, { opacity }, () => drawLand(stage, pen, entered, flown));
  return LOOKS[left].floor.map((color, layer) =>
    blend(color, at(LOOKS[entered].floor, layer), opacity),
  );
}

export function createView(stage: FlightStage): View<State, Cue> {
  let flapMs = -Infinity;

  function flap(): undefined {
    stage.attempt({ flap: true });
  }

  return {
    draw(pen, frame) {
      const { state, size, timeMs } = stage;
      const ball = vec.mix(frame.previous.ball, state.ball, frame.blend);
      const tick = lerp(frame.previous.ticks, state.ticks, frame.blend);
      const camera = cameraOf(stage, ball.x);
      const sight = sightOf(camera, inset(wholeOf(size), -20));
      const floor = drawLands(stage, pen, ball.x);
      camera.look(pen, () => {
        drawFlight(stage, pen, { ball, tick, sight, flapMs });
        drawFloor(pen, floor, { ...sight, y: SKY }, timeMs);
      });
      drawGauges(stage, pen);
      stage.music(TUNE, 0.3 + 0.25 * formOf(state));
    },
    cue(cue) {
      if (cue.kind === 'flap') flapMs = stage.timeMs;
      if (cue.kind === 'mishap') stage.rumble(0.8, 200);
      react(stage, cue);
    },
    press: flap,
    key({ action, repeat }) {
      const flaps = (action === 'confirm' || action === 'up') && !repeat;
      if (flaps) flap();
      return flaps;
    },
    coach: () => coachingFor(stage),
    summary() {
      const { mishap, passed, skipped = 0, gems, longestStreak } = stage.state;
      const { id } = landOf(legAt(passed));
      return {
        title: mishap === 'fell' ? LOOKS[id].fall : MISHAPS[mishap ?? 'missed'],
        facts: [
          [t('Hoops'), String(passed - skipped)],
          [t('Gems'), String(gems)],
          [t('Clean in a row'), String(longestStreak)],
        ],
      };
    },
    endHoldMs: 800,
  };
}
