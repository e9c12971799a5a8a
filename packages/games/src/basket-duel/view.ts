import { at, clamp, range, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import {
  type Camera,
  chip,
  drawBackdrop,
  formatScore,
  type Pen,
  progress,
  pulse,
  rectAround,
  shadow,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../kits/arcade/view/toon';
import { peopleIn } from '../kits/cups/entrants';
import { roundOf } from '../kits/cups/tour';
import { createPads } from '../kits/cups/view/pads';
import { STREET } from '../kits/cups/view/tunes';
import {
  clockOf,
  contenderAt,
  drawVersus,
  resultFor,
  VERSUS_HEIGHT,
} from '../kits/cups/view/versus';
import { drawMeter } from '../kits/gauges/view/gauges';
import { drawTrail } from '../kits/sports/view/trail';
import { BALL_RADIUS, HOOP, TWO_POINT_LINE } from './court';
import { timingOf } from './duel';
import { t } from './messages';
import { HOT_STREAK } from './players';
import { GAME_TICKS, leadOf } from './rules';
import type { Cue, State } from './state';
import { react } from './view/feedback';
import { drawBaller, drawBasketball } from './view/figures';
import { cameraFor, drawHoop, drawRoof, type HoopStage, upright } from './view/roof';

export function createView(stage: HoopStage): View<State, Cue> {
  const pads = createPads(stage, {
    people: peopleIn(stage.state),
    held: (seat) => at(stage.state.players, seat).input,
    labels: (seat) =>
      stage.state.holder === seat ? [t('Shoot'), t('Spin')] : [t('Jump'), t('Steal')],
    turn: ({ x }) => xy(clamp(1.5 * x, -1, 1), 0),
  });

  function drawPrompts(pen: Pen, camera: Camera): void {
    const { state, size } = stage;
    const { holder } = state;
    chip(pen, clockOf(GAME_TICKS - state.ticks), xy(size.width / 2, VERSUS_HEIGHT + 12), {
      size: 15,
    });
    if (holder === null) return;
    const player = at(state.players, holder);
    const overhead = camera.toStage(upright(xy(player.x, player.y + 2.95)));
    const seconds = Math.ceil(state.shotClockTicks / TICKS_PER_SECOND);
    if (seconds <= 5)
      chip(pen, formatScore(Math.max(0, seconds)), camera.toStage(upright(xy(HOOP.x + 0.4, 4.9))), {
        size: 20,
        background: '#e8352e',
      });
    if (holder >= peopleIn(state)) return;
    if (state.mustClear) {
      const spot = camera.toStage(xy(TWO_POINT_LINE - 0.1 * pulse(stage.timeMs, 600), 0.55));
      chip(pen, t('Take it back here'), spot, { size: 14, color: INK, background: '#ffd23f' });
    } else if (player.y > 0 && player.act !== 'dunking') {
      drawMeter(
        pen,
        rectAround(overhead, 54, 11),
        timingOf(player),
        timingOf(player) === 1 ? '#3dff9a' : '#ffb13d',
      );
    }
  }

  return {
    ...pads,
    draw(pen, { previous, blend }) {
      const { state, size, tweens } = stage;
      const camera = cameraFor(size);
      const ball = vec.mix(previous.ball, state.ball, blend);
      stage.music(STREET, Math.max(...state.players.map(({ points }) => points)) / 9 + 0.2);
      drawBackdrop(stage, pen, (picture, area) =>
        drawRoof(picture, area, camera, roundOf(state.level).cup),
      );
      camera.look(pen, () => {
        shadow(pen, xy(ball.x, 0.08), 0.26, 0.08, 0.4);
        for (const seat of state.holder === 1 ? [0, 1] : [1, 0]) {
          const { x, y } = vec.mix(at(previous.players, seat), at(state.players, seat), blend);
          drawBaller(
            stage,
            pen,
            seat,
            xy(tweens.chase(`x ${seat}`, x, state.step === 'checking' ? 70 : 8), y),
          );
        }
        const past = range(6).map((back) =>
          upright(vec.subtract(ball, vec.scale(state.ball.velocity, 1.5 * back))),
        );
        if (state.shot)
          drawTrail(
            pen,
            past,
            BALL_RADIUS,
            at(state.players, state.shot.seat).streak >= HOT_STREAK,
          );
        drawBasketball(pen, upright(ball), BALL_RADIUS, -2.5 * ball.x);
        drawHoop(pen, state.step === 'scored' ? thereAndBack(progress(state.stepTicks, 0, 22)) : 0);
      });
      drawPrompts(pen, camera);
      pads.draw(pen);
      drawVersus(
        stage,
        pen,
        state.players.map(({ points }, seat) => ({
          ...contenderAt(state, seat),
          score: formatScore(points),
          isLit: seat === state.holder,
        })),
      );
    },
    cue: (cue) => react(stage, cue),
    coach() {
      const { state, size } = stage;
      if (stage.fresh)
        return {
          words: t('Hold to jump. Let go at the top'),
          path: [xy(size.width - 44, size.height - 76)],
        };
      if (!stage.newcomer || at(state.players, 0).points > 3 || state.holder === null)
        return undefined;
      return {
        words:
          state.holder === 0
            ? t('Get near the hoop to dunk')
            : t('Stay in front, and jump to block'),
      };
    },
    summary() {
      const { state } = stage;
      const lead = leadOf(state);
      return resultFor(
        state,
        lead === 0 ? null : Number(lead < 0),
        1 + Number(lead >= 4) + Number(lead >= 7),
        [
          [t('Points'), state.players.map(({ points }) => formatScore(points)).join(' – ')],
          [t('Steals and blocks'), formatScore(state.stops)],
        ],
      );
    },
  };
}
