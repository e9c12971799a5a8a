/** Pedals, the chasing camera, the gauges and the noise. */
import { lerp, sum, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  contains,
  createCamera,
  glow,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  type Rect,
  shadow,
  sounds,
  type Stage,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { formatNumber } from '@playloft/engine/words';
import { sightOf } from '../kits/arcade/view/scenery';
import { heldAxis } from '../kits/arcade/view/stick';
import { drawCoin } from '../kits/arcade/view/toon';
import { TOP_SPEED, WHEEL_RADIUS } from './buggy';
import { t } from './messages';
import { type Cue, type Ending, type Move, type State, trackOf } from './rules';
import { groundAt } from './tracks';
import { drawBuggy, drawCan, UNITS_A_METRE } from './view/buggy';
import { drawGauges } from './view/gauges';
import { drawHazards } from './view/hazards';
import { drawDistance, drawGround, PALETTES } from './view/land';
import { TUNE } from './view/tune';

const TITLES: Record<Ending, string> = {
  flag: t('Over the line!'),
  crash: t('Mind your head'),
  dry: t('Out of fuel'),
};
const PAD: View['pad'] = {
  left: [{ action: 'left', label: t('Brake', { context: 'a button' }) }],
  right: [{ action: 'right', label: t('Gas', { context: 'accelerate' }) }],
};
const DUST_EVERY_MS = 70;
/** There is no room for a flip in a cavern, so its third star is for pace. */
const CAVERN_PAR_TICKS = 75 * TICKS_PER_SECOND;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const pressedSides = new Set<{ pedal: number }>();
  let camera = createCamera({ focus: ORIGIN, at: ORIGIN, zoom: 1 });
  let dustMs = 0;

  function follow(spot: Vec): Camera {
    const { size, tweens, state } = stage;
    const height = groundAt(trackOf(state), spot.x + 3) - spot.y;
    const metresAcross =
      (size.portrait ? 10 : 18) + Math.abs(state.buggy.velocity.x) * 0.4 + height * 0.5;
    const zoom = tweens.chase('zoom', size.width / metresAcross, 600);
    const focus = { x: spot.x, y: tweens.chase('lift', spot.y + Math.min(3.5, height * 0.45), 90) };
    return createCamera({ focus, at: { x: size.width * 0.26, y: size.height * 0.64 }, zoom });
  }

  function drawPickups(pen: Pen, sight: Rect): void {
    const { state, timeMs } = stage;
    const scale = 1 / UNITS_A_METRE;
    for (const coin of state.coins.filter((spot) => contains(sight, spot))) {
      placed(
        pen,
        {
          ...coin,
          scale: { x: scale * (0.55 + 0.45 * Math.cos(timeMs / 200 + coin.x)), y: scale },
        },
        () => drawCoin(pen),
      );
    }
    for (const can of state.cans.filter((spot) => contains(sight, spot))) {
      glow(pen, can, 1.6, '#fff3b0', 0.8);
      placed(pen, { x: can.x, y: can.y - 0.2 * pulse(timeMs, 900), scale: scale * 1.2 }, () =>
        drawCan(pen),
      );
    }
  }

  function kickUpDust(): void {
    const { state, effects, timeMs } = stage;
    if (!state.buggy.grounded || state.pedal === 0 || state.ending || timeMs < dustMs) return;
    dustMs = timeMs + DUST_EVERY_MS;
    const { turf, soil } = PALETTES[trackOf(state).terrain];
    const tyre = vec.add(state.buggy, vec.rotate({ x: -1.2, y: 0.9 }, state.buggy.angle));
    effects.burst(camera.toStage(tyre), {
      colors: [turf, soil],
      count: 3,
      size: 3,
      angle: -2.7,
      spread: 0.6,
      reach: 80,
      fall: 30,
      durationMs: 400,
    });
  }

  return {
    pad: PAD,
    draw(pen, { previous, blend }) {
      const { state, size, tweens, timeMs } = stage;
      const { buggy } = state;
      const track = trackOf(state);
      const spot = vec.mix(previous.buggy, buggy, blend);
      const pace = Math.min(1, Math.abs(buggy.velocity.x) / TOP_SPEED);
      camera = follow(spot);
      const sight = inset(sightOf(camera, wholeOf(size)), -1);
      const pose = {
        model: buggy.model,
        squeeze: buggy.squeeze,
        wheelAngle: spot.x / WHEEL_RADIUS / 1.6,
        pace,
        nod: tweens.chase('nod', -0.25 * state.pedal, 110),
        timeMs,
      };
      drawDistance(stage, pen, track.terrain, spot.x);
      camera.look(pen, () => {
        drawGround(pen, track, sight);
        drawHazards(pen, track, sight, timeMs);
        drawPickups(pen, sight);
        if (buggy.grounded)
          placed(pen, { x: spot.x, y: groundAt(track, spot.x), angle: buggy.angle }, () =>
            shadow(pen, { x: 0, y: 0.1 }, 1.9, 0.2),
          );
        placed(
          pen,
          {
            ...spot,
            angle: lerp(previous.buggy.angle, buggy.angle, blend),
            scale: 1 / UNITS_A_METRE,
          },
          () => drawBuggy(pen, pose),
        );
      });
      drawGauges(stage, pen);
      stage.music(TUNE, 0.3 + pace);
      kickUpDust();
      if (state.begun && !state.ending && state.fuel > 0)
        stage.hum(48 + 70 * pace + 22 * Math.abs(state.pedal), 0.22);
    },
    steer() {
      const pedal = Math.sign(
        heldAxis(stage) +
          heldAxis(stage, 'leftTrigger', 'rightTrigger') +
          sum([...pressedSides].map((side) => side.pedal)),
      );
      if (pedal !== stage.state.pedal) stage.play({ pedal });
    },
    press({ x }) {
      const side = { pedal: x > stage.size.width / 2 ? 1 : -1 };
      const lift = (): void => void pressedSides.delete(side);
      pressedSides.add(side);
      return { release: lift, cancel: lift };
    },
    cue(cue) {
      const { effects, state } = stage;
      const spot = camera.toStage('spot' in cue ? cue.spot : state.buggy);
      if (cue.kind === 'coin') {
        effects.burst(spot, { colors: ['#ffd23f', '#ffffff'], form: 'spark', count: 5, reach: 30 });
        stage.sound(sounds.coin, { step: state.coinsTaken % 5, volume: 0.6 });
      } else if (cue.kind === 'can') {
        effects.float(spot, t('Full tank'), { color: '#9dff7a' });
        stage.sound(sounds.note, { step: 4 });
      } else if (cue.kind === 'stunt') {
        const { flips, points } = cue;
        const feat = t('{flips, plural, =0 {Big air} one {Flip!} other {# flips!}} +{points}', {
          flips,
          points,
        });
        effects.shout(feat, { size: cue.flips > 0 ? 40 : 26, y: 90 });
        stage.sound(cue.flips > 0 ? sounds.cheer : sounds.pop);
      } else {
        const crashed = cue.kind === 'crash';
        effects.burst(spot, {
          colors: ['#ffffffb0'],
          form: 'puff',
          size: 8,
          count: crashed ? 18 : 5,
        });
        effects.shake(crashed ? 9 : 2);
        stage.rumble(crashed ? 1 : 0.3, crashed ? 300 : 70);
        stage.sound(crashed ? sounds.crash : sounds.thud, { volume: 0.6 });
      }
    },
    coach() {
      const { width, height, touch } = stage.size;
      const words = touch
        ? t('Hold Gas to drive. Press again in the air to flip')
        : t('Hold Right to drive. Press again in the air to flip');
      return stage.fresh
        ? {
            words,
            path: [{ x: width * 0.8, y: height * 0.72 }],
          }
        : undefined;
    },
    summary() {
      const { ending, coins, coinsTaken, flips, ticks } = stage.state;
      const isDashing =
        trackOf(stage.state).terrain === 'cavern' ? ticks <= CAVERN_PAR_TICKS : flips > 0;
      const stars = 1 + Number(coins.length === 0) + Number(isDashing);
      return {
        title: TITLES[ending ?? 'dry'],
        stars: ending === 'flag' ? stars : 0,
        facts: [
          [t('Coins'), `${coinsTaken}/${coinsTaken + coins.length}`],
          [t('Flips', { context: 'somersaults' }), `${flips}`],
          [t('Time'), t('{seconds} s', { seconds: formatNumber(ticks / TICKS_PER_SECOND, 1) })],
        ],
      };
    },
    endHoldMs: 900,
  };
}
