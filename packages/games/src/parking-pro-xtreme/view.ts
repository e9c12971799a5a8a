import { at } from '@playloft/engine/rules';
import {
  type Camera,
  type Coaching,
  disc,
  fade,
  type Frame,
  type Pen,
  placed,
  type Summary,
  type View,
} from '@playloft/engine/stage';
import { formatNumber } from '@playloft/engine/words';
import type { Hull } from '../kits/cars/hull';
import { createTracks } from '../kits/cars/view/motion';
import { accuracyOf, type Fit, fitOf } from './bay';
import { isOnIce } from './car';
import { t } from './messages';
import { secondsOf, starsOf } from './score';
import { siteOf } from './site';
import { carHull, type Cue, type State } from './state';
import { hum, praiseFor, react } from './view/effects';
import { drawGauges } from './view/gauges';
import { sceneryArea } from './view/ground';
import { drawBayPointer, drawSettling, drawTargetBay, drawWheelGuides } from './view/guides';
import { createInput } from './view/input';
import { frameCamera, type ParkingStage } from './view/layout';
import { drawNight } from './view/night';
import { PALETTE } from './view/palette';
import { drawCone, drawGate } from './view/props';
import { drawScenery } from './view/scenery';
import { TUNE } from './view/tune';
import { drawGhost, drawPlayer, drawTraffic, playerHull, trafficHulls } from './view/vehicles';

const ADVICE: Partial<Record<Fit, string>> = {
  backwards: t('Wrong way round: your nose must follow the arrow'),
  crooked: t('Nearly! Straighten up'),
  'over-the-line': t('Nearly! Get inside the lines'),
};
const BEACON_MS = 1200;

function drawObstacles({ state, tweens }: ParkingStage, pen: Pen): void {
  const { cones, gates } = siteOf(state);
  cones.forEach((cone, index) => {
    const rest = at(state.toppled, index);
    const spot = tweens.point(`cone ${index}`, rest ?? cone, { durationMs: 400 });
    const angle = tweens.value(`cone ${index} spin`, rest ? 5 + index : 0, { durationMs: 500 });
    placed(pen, { ...spot, angle, scale: 1.25 }, () => drawCone(pen, rest !== null));
  });
  gates.forEach((gate, index) => {
    placed(pen, gate, () => drawGate(pen, gate.length, at(state.gates, index)));
  });
}

/** Shows which car is the player's. */
function drawBeacon(pen: Pen, car: Hull, timeMs: number): void {
  const age = (timeMs % BEACON_MS) / BEACON_MS;
  disc(pen, car, 2.6 + 1.4 * age, { stroke: fade('#ffffff', 0.8 * (1 - age)), width: 0.22 });
}

function adviceFor({ state, size }: ParkingStage): string | undefined {
  const site = siteOf(state);
  if (state.stage === 'ready') {
    const start = size.touch
      ? t('Hold Drive, then let go in the yellow bay')
      : t('Hold the Up arrow, then let go in the yellow bay');
    return state.level === 1 ? start : site.lot.tip;
  }
  const stopped = state.stage === 'driving' && state.car.speed === 0;
  return stopped ? ADVICE[fitOf(carHull(state), site)] : undefined;
}

function summaryOf(stage: ParkingStage): Summary {
  const { state } = stage;
  const site = siteOf(state);
  if (state.stage !== 'parked') {
    return { title: state.stage === 'late' ? t('Out of time') : t('Wrecked'), stars: 0 };
  }
  return {
    title: praiseFor(stage),
    stars: starsOf(state),
    facts: [
      [
        t('Time'),
        t('{seconds} / {par} s', {
          seconds: formatNumber(secondsOf(state), 1),
          par: site.lot.parSeconds,
        }),
      ],
      [t('Accuracy'), `${Math.round(100 * accuracyOf(carHull(state), site))}%`],
      [t('Damage'), `${state.damage}%`],
    ],
  };
}

export function createView(stage: ParkingStage): View<State, Cue> {
  const site = siteOf(stage.state);
  const tracks = createTracks();
  let camera: Camera | undefined;

  function drawLot(pen: Pen, frame: Frame<State>, car: Hull): void {
    const { state } = stage;
    const traffic = trafficHulls(state, frame);
    const braking = state.controls.pedal * state.car.speed < -2;
    tracks.follow(car, braking || isOnIce(site, car));
    stage.cached(pen, 'scenery', sceneryArea(site), (picture) => drawScenery(picture, site));
    tracks.draw(pen, site.lot.district === 'winter' ? '#ffffff55' : fade(PALETTE.ink, 0.25));
    drawTargetBay(stage, pen);
    if (frame.ghost) drawGhost(stage, pen, frame.ghost);
    drawTraffic(stage, pen, traffic);
    drawPlayer(stage, pen, car);
    drawObstacles(stage, pen);
    if (site.lot.night) drawNight(stage, pen, site, [car, ...traffic]);
    if (state.stage === 'ready') drawBeacon(pen, car, stage.timeMs);
    if (state.stage === 'driving' && state.settledTicks === 0) drawWheelGuides(pen, state, car);
  }

  /** At the foot of the view or at its head, whichever is further from the bay and the car. */
  function coach(): Coaching | undefined {
    const words = adviceFor(stage);
    if (!words || !camera) return undefined;
    return { words };
  }

  return {
    ...createInput(stage, () => camera),
    draw(pen, frame) {
      const car = playerHull(stage.state, frame);
      camera = frameCamera(stage, car);
      camera.look(pen, () => drawLot(pen, frame, car));
      drawSettling(pen, stage.state, camera.toStage(car));
      drawBayPointer(stage, pen, camera);
      drawGauges(stage, pen);
      stage.music(TUNE, stage.state.stage === 'ready' ? 0.3 : 0.7);
      if (stage.state.stage === 'driving') hum(stage);
    },
    cue(cue) {
      if (camera) react(stage, camera, cue);
    },
    coach,
    summary: () => summaryOf(stage),
    endHoldMs: 1400,
  };
}
