/** Running after the finger or the keys, and what each catch looks and sounds like. */
import { clamp, PI, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  easeInOut,
  type Sound,
  sounds,
  type Stage,
  type View,
} from '@playloft/engine/stage';
import { heldAxis } from '../kits/arcade/view/stick';
import { basketOf } from './baskets';
import { CUSTOMERS, dayTicksOf, ORCHARD } from './days';
import { windAt } from './drops';
import { t } from './messages';
import { type Cue, dayOf, isMarket, type Move, type State, ticksLeftIn } from './rules';
import { DROP_COLORS } from './view/figures';
import { cameraFor, drawScene, putDrop, ticketOf } from './view/scene';
import { TUNE } from './view/tune';

const CAW: Sound = {
  frequency: 420,
  volume: 0.3,
  wave: 'saw',
  sustain: 0.08,
  release: 0.1,
  slide: -2,
  muffle: 1600,
};
/** When a key is let go, the hedgehog pulls up this many ticks further on. */
const STOPPING_TICKS = 3;
const MARKET_STARS = [CUSTOMERS, 8, 12];

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let wish: number | undefined;
  let keyWay = 0;
  let drift = 0;
  let caughtMs = -Infinity;
  const follow = (point: Vec): void => void (wish = cameraFor(stage.size).toWorld(point).x);

  return {
    draw(pen, frame) {
      drift +=
        (windAt(dayOf(stage.state), stage.state.ticks) * frame.elapsedMs * TICKS_PER_SECOND) / 1000;
      drawScene(stage, pen, frame, drift, caughtMs);
      stage.music(TUNE, 0.45 + 0.2 * stage.state.served);
    },
    steer() {
      const { x, speed } = stage.state;
      const way = heldAxis(stage);
      if (way !== keyWay) wish = way === 0 ? x + speed * STOPPING_TICKS : way * ORCHARD.halfWidth;
      keyWay = way;
      if (wish !== undefined)
        stage.play({ x: Math.round(clamp(wish, -ORCHARD.halfWidth, ORCHARD.halfWidth)) });
      wish = undefined;
    },
    press(point) {
      follow(point);
      return { move: follow };
    },
    hover(point) {
      if (!stage.fresh) follow(point);
      return false;
    },
    cue(cue) {
      const { effects, state, size } = stage;
      const ticket = centreOf(ticketOf(size));
      if (cue.kind === 'served') {
        effects.burst(ticket, {
          colors: ['#ff5d8f', '#ffd23f'],
          form: 'spark',
          count: 18,
          reach: 110,
        });
        effects.shout(t('Thank you!'), { size: 36 });
        return stage.sound(sounds.coin, { delayMs: 120 });
      }
      const { kind } = cue.drop;
      const spot = cameraFor(size).toStage(cue.drop);
      if (cue.kind === 'clock') {
        effects.burst(spot, { colors: ['#ffffff'], form: 'puff', count: 14, reach: 70, fall: -30 });
        effects.float(spot, t('More time!'), { size: 20 });
        return stage.sound(sounds.coin);
      }
      if (cue.kind === 'caught') {
        caughtMs = stage.timeMs;
        effects.float(spot, `+${cue.points}`, { size: cue.wanted ? 22 : 14 });
        if (cue.wanted)
          effects.play(380, (pen, share) =>
            putDrop(stage, pen, kind, {
              ...vec.mix(spot, ticket, easeInOut(share)),
              scale: 1 - 0.4 * share,
            }),
          );
        return stage.sound(cue.wanted ? sounds.note : sounds.place, {
          step: Math.min(state.streak, 9),
        });
      }
      effects.burst(spot, {
        colors: [DROP_COLORS[kind], '#fff3d6'],
        count: 8,
        reach: 40,
        fall: 26,
        angle: -PI / 2,
        spread: 2.4,
      });
      if (cue.kind === 'hurt') {
        effects.shake(7);
        stage.rumble(0.6, 150);
      }
      if (cue.kind === 'stolen') effects.float(spot, t('Caw!'));
      stage.sound({ hurt: sounds.nudge, splat: sounds.place, stolen: CAW }[cue.kind], {
        volume: cue.kind === 'splat' ? 0.3 : 1,
      });
    },
    coach() {
      const camera = cameraFor(stage.size);
      const path = [0, 80].map((x) => camera.toStage({ x, y: -8 }));
      return stage.fresh
        ? {
            words: t('Slide to catch the fruit on the order'),
            path,
          }
        : undefined;
    },
    summary() {
      const { served, hearts, carrying } = stage.state;
      if (isMarket(stage.state))
        return {
          title: t('The market has closed'),
          stars: MARKET_STARS.filter((least) => served >= least).length,
          facts: [[t('Orders', { context: 'by customers' }), `${served}`]],
        };
      const facts = [
        [
          t('Orders', { context: 'by customers' }),
          t('{count} of {total}', { count: served, total: CUSTOMERS }),
        ],
        [t('Hearts', { context: 'lives' }), `${hearts}`],
      ] as const;
      if (served < CUSTOMERS)
        return { title: hearts > 0 ? t('The sun has set') : t('Too many pests'), facts };
      return {
        title: t('Everyone is fed!'),
        facts,
        stars:
          1 +
          Number(hearts === basketOf(carrying).hearts) +
          Number(ticksLeftIn(stage.state) > 0.25 * dayTicksOf(dayOf(stage.state))),
      };
    },
  };
}
