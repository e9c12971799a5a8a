import { vec } from '@playloft/engine/rules';
import { type Button, pressButton, targetAt, type View, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { t } from './messages';
import { type Cue, metresOf, type State } from './state';
import { react } from './view/feedback';
import { bottleSpot, drawGauges } from './view/gauges';
import { REEL } from './view/music';
import { cameraOn, drawScene, type FarmStage } from './view/scene';
import { buttonsOf, drawStall } from './view/stall';

/** A press that was meant for the last bounce must not buy anything. */
const STALL_OPENS_MS = 450;

export function createView(stage: FarmStage): View<State, Cue> {
  let fingers = 0;
  /** The press that closed the stall must not bend the spoon. */
  let isStale = false;
  let restedMs = -Infinity;
  let camera = cameraOn(stage, stage.state.flight);

  const isShopping = (): boolean => stage.state.step === 'shop';
  const wares = (): Button[] =>
    isShopping() && stage.timeMs - restedMs > STALL_OPENS_MS ? buttonsOf(stage) : [];

  function steer(): void {
    const isPressed = fingers > 0 || stage.held('confirm');
    isStale = isShopping() || (isStale && isPressed);
    if (!isStale && isPressed !== stage.state.isHolding) stage.play({ hold: isPressed });
  }

  return {
    draw(pen, { previous, blend }) {
      const { state } = stage;
      const place = vec.mix(previous.flight, state.flight, blend);
      stage.music(
        REEL,
        state.step === 'flying' ? 0.5 + vec.length(state.flight.velocity) / 1600 : 0.2,
      );
      camera = cameraOn(stage, place);
      drawScene(stage, pen, camera, place);
      if (isShopping()) drawStall(stage, pen);
      else drawGauges(stage, pen);
    },
    cue(cue) {
      if (cue.kind === 'rested') restedMs = stage.timeMs;
      react(stage, camera, cue);
    },
    press(point) {
      if (isShopping()) return void pressButton(stage, wares(), point);
      if (vec.distance(point, bottleSpot(stage.size)) < 48 && stage.play({ press: 'fizz' }))
        return undefined;
      const lift = (): void => void (fingers -= 1);
      fingers += 1;
      steer();
      return { release: lift, cancel: lift };
    },
    hover: (point) => targetAt(wares(), point) !== undefined,
    key({ action, repeat }) {
      if (isShopping()) return false;
      if (action === 'up' && !repeat) stage.play({ press: 'fizz' });
      return action !== undefined;
    },
    steer,
    targets: wares,
    coach() {
      const { step: moment, day, flight } = stage.state;
      if (moment === 'shop') return undefined;
      if (moment === 'flying' && day <= 2)
        return {
          words: flight.y < -200 ? t('Hold to glide') : t('Press just before you land, to kick'),
        };
      if (moment === 'flying' || day > 2) return undefined;
      const path = stage.fresh ? [xy(stage.size.width * 0.7, stage.size.height * 0.55)] : undefined;
      return { words: t('Hold, and let go when the gauge is full'), path };
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { step: moment, day, best } = stage.state;
      if (moment === 'moon')
        return { title: t('Over the moon!'), facts: [[t('Days'), String(day)]] };
      return {
        title: t('The moon will keep'),
        facts: [[t('Best flight'), t('{metres} m', { metres: metresOf(best) })]],
      };
    },
    endHoldMs: 1400,
  };
}
