/** Steering and boosting, the rider, the dials and the engine's note. */
import { at, clamp, lerp, range, sum, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import {
  centreOf,
  glow,
  headline,
  line,
  type Pen,
  placed,
  rect,
  shadow,
  sounds,
  type Stage,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { formatNumber } from '@playloft/engine/words';
import { heldAxis } from '../kits/arcade/view/stick';
import { drawMeter } from '../kits/gauges/view/gauges';
import { machineOf } from './garage';
import { bendAt, HALF_ROAD, LEG_METRES, TRAFFIC_SPEED } from './highway';
import { t } from './messages';
import { type Cue, type Move, PASSES_A_BOOST, type State, WOBBLE_TICKS } from './rules';
import { COUNTRIES, countryAt } from './view/country';
import { drawRoad, type Slice } from './view/road';
import { TUNE } from './view/tune';
import { drawBike, UNITS_A_METRE } from './view/vehicles';

const PAD: View['pad'] = {
  left: [
    { action: 'left', label: t('Left', { context: 'steer' }) },
    { action: 'right', label: t('Right', { context: 'steer' }) },
  ],
  right: [
    { action: 'down', label: t('Brake', { context: 'a button' }) },
    { action: 'up', label: t('Boost') },
  ],
};
const KMH = 3.6;
const SKYLINE_UNITS_A_RADIAN = 420;
const GEAR_SPAN = 19;
const LOW_SECONDS = 5;

function drawDials({ state, size }: Stage<State, Move>, pen: Pen): void {
  const seconds = Math.ceil(state.ticksLeft / TICKS_PER_SECOND);
  const isCharged = state.charge === PASSES_A_BOOST;
  headline(pen, `${seconds}`, xy(size.width / 2, 30), {
    size: 42,
    color: seconds <= LOW_SECONDS ? '#ff5a6b' : '#ffd23f',
  });
  drawMeter(
    pen,
    rect(10, 12, 120, 21),
    (state.z % LEG_METRES) / LEG_METRES,
    '#3ddc97',
    t('{speed} km/h', { speed: Math.round(state.speed * KMH) }),
  );
  drawMeter(
    pen,
    rect(size.width - 130, 12, 120, 21),
    state.charge / PASSES_A_BOOST,
    isCharged ? '#ff8a2b' : '#4cc9f0',
    isCharged ? t('Boost ready!') : t('Boost'),
  );
}

function drawRider(
  { state, tweens, timeMs, size }: Stage<State, Move>,
  pen: Pen,
  place: Slice,
): void {
  const { sideSpeed, wobbleTicks, boostTicks, controls, x, speed } = state;
  const lean = tweens.chase('lean', sideSpeed / machineOf(state.bike).sideSpeed, 50);
  const wobble = 0.4 * (wobbleTicks / WOBBLE_TICKS) * Math.sin(wobbleTicks / 3);
  const rattle = (Math.abs(x) > HALF_ROAD ? 2 : 0.3) * Math.sin(timeMs / 22);
  for (const streak of range(boostTicks > 0 ? 14 : 0)) {
    const reach = size.width * (0.3 + 0.4 * ((timeMs / 260 + streak * 0.37) % 1));
    line(
      pen,
      [reach, reach * 1.25].map((length) =>
        vec.add(xy(size.width / 2, size.height * 0.42), vec.fromAngle(streak * 2.4, length)),
      ),
      '#ffffff70',
      2,
    );
  }
  placed(
    pen,
    { x: place.x, y: place.y + (speed > 0 ? rattle : 0), scale: place.scale / UNITS_A_METRE },
    () => {
      shadow(pen, xy(12 * lean, 0), 26, 6, 0.55);
      placed(pen, { angle: 0.5 * lean + wobble }, () => {
        drawBike(pen, lean, controls?.brake ?? false, state.bike);
        for (const side of boostTicks > 0 ? [-1, 1] : [])
          glow(pen, xy(9.5 * side, -22), 17 + 3 * Math.sin(timeMs / 60), '#7fe3ff', 1);
      });
    },
  );
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const pressedSides = new Set<{ steer: number }>();
  let turned = 0;
  let rider = centreOf(wholeOf(stage.size));

  function boost(): void {
    if (stage.fresh) stage.play({ steer: 0, brake: false });
    else stage.attempt({ boost: true }, rider, t('Pass close to fill it'));
  }

  return {
    pad: PAD,
    draw(pen, { previous, blend, elapsedMs }) {
      const { state } = stage;
      const isRiding = state.controls !== null && state.ticksLeft > 0;
      if (isRiding)
        turned += (SKYLINE_UNITS_A_RADIAN * bendAt(state.z) * state.speed * elapsedMs) / 1000;
      const viewpoint = {
        x: lerp(previous.x, state.x, blend),
        z: lerp(previous.z, state.z, blend),
        turned,
        lag: ((1 - blend) * TRAFFIC_SPEED) / TICKS_PER_SECOND,
      };
      drawRoad(stage, pen, viewpoint, (place) => {
        rider = xy(place.x, place.y - 1.5 * place.scale);
        drawRider(stage, pen, place);
      });
      drawDials(stage, pen);
      stage.music(TUNE, state.boostTicks > 0 ? 1 : isRiding ? 0.65 : 0.1);
      if (isRiding) stage.hum(70 + 4 * (state.speed % GEAR_SPAN) + state.speed, 0.2);
    },
    steer() {
      const steer = Math.sign(heldAxis(stage) + sum([...pressedSides].map((side) => side.steer)));
      if (!stage.fresh || steer !== 0)
        stage.play({ steer, brake: stage.held('down') || stage.held('leftTrigger') });
    },
    press({ x }) {
      const side = { steer: Math.round(clamp((x / stage.size.width - 0.5) * 6, -1, 1)) };
      const lift = (): void => void pressedSides.delete(side);
      if (side.steer === 0) boost();
      pressedSides.add(side);
      return { release: lift, cancel: lift };
    },
    key({ action, repeat }) {
      if ((action === 'up' || action === 'confirm') && !repeat) boost();
      return false;
    },
    cue(cue) {
      const { effects, state, size } = stage;
      if (cue.kind === 'close') {
        effects.float(
          xy(rider.x + 60 * cue.side, rider.y - 30),
          t('Close! +{points}', { points: cue.points }),
          {
            color: '#7fe3ff',
          },
        );
        stage.sound(sounds.whoosh);
        stage.sound(sounds.note, { step: state.streak, volume: 0.5 });
      } else if (cue.kind === 'checkpoint') {
        effects.shout(
          t('+{seconds, plural, one {# second} other {# seconds}}', { seconds: cue.seconds }),
          { y: size.height * 0.22 },
        );
        effects.float(
          xy(size.width / 2, size.height * 0.42),
          at(COUNTRIES, countryAt(state, state.z)).name,
          { size: 24 },
        );
        stage.sound(sounds.coin);
      } else {
        effects.burst(rider, {
          colors: ['#ffd23f', '#ffffff'],
          form: 'spark',
          count: 20,
          reach: 110,
        });
        effects.shake(cue.kind === 'crash' ? 11 : 3);
        stage.rumble(cue.kind === 'crash' ? 1 : 0.4, 260);
        stage.sound(cue.kind === 'crash' ? sounds.crash : sounds.cheer);
      }
    },
    coach() {
      const { width, height } = stage.size;
      return stage.fresh
        ? {
            words: t('Steer to start. Pass close to earn boost'),
            path: [xy(width * 0.8, height * 0.66)],
          }
        : undefined;
    },
    summary() {
      const { z, checkpoints, closePasses } = stage.state;
      return {
        title: t('Out of time'),
        facts: [
          [t('Distance'), t('{distance} km', { distance: formatNumber(z / 1000, 1) })],
          [t('Checkpoints'), `${checkpoints}`],
          [t('Close passes'), `${closePasses}`],
        ],
      };
    },
  };
}
