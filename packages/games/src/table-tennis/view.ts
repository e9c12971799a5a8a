import { at, clamp, range, sum, vec, type Vec } from '@playloft/engine/rules';
import {
  type Action,
  disc,
  fade,
  formatScore,
  line,
  ORIGIN,
  type Pen,
  type Sound,
  sounds,
  type Stage,
  type View,
  xy,
} from '@playloft/engine/stage';
import { heldAxis } from '../kits/arcade/view/stick';
import { placeAfter } from '../kits/cups/flight';
import { PAVILION } from '../kits/cups/view/tunes';
import { contenderAt, drawVersus, resultFor } from '../kits/cups/view/versus';
import { driftFlakes } from '../kits/outdoors/view/air';
import { between, type Point } from '../kits/perspective/space';
import { createSwipe } from '../kits/swipe/view/swipe';
import { t } from './messages';
import { type Move, WINDOW } from './rules';
import type { Cue, State, Stroke, Verdict } from './state';
import { FULL, SAFE_LIFT } from './strokes';
import { serverOf, winnerOf } from './table';
import { buildGarden, inScene, seasonOf } from './view/garden';
import { addPlayers, BALL_RADIUS } from './view/players';

const TOCK: Sound = { frequency: 980, release: 0.03, slide: -10, noise: 0.4 };
const TICK: Sound = { frequency: 1500, release: 0.025, volume: 0.4 };
const CALLS: Record<Verdict, string> = { winner: t('Winner!'), out: t('Out'), net: t('Net') };
const KEY_PACES: Partial<Record<Action, number>> = { confirm: 4, up: 8, down: 5 };
const FULL_SWIPE = 210;

function strokeOf(from: Vec, to: Vec, bulge: number): Stroke {
  const { x, y } = vec.subtract(to, from);
  const length = vec.distance(from, to);
  const stepped = (share: number): number => Math.round(FULL * clamp(share, -1, 1)) || 0;
  const isChop = y > 15;
  return {
    aim: stepped(x / Math.max(40, 0.65 * length)),
    pace: stepped(length / FULL_SWIPE),
    bend: stepped(((isChop ? 6 : -6) * bulge) / Math.max(90, length)),
    isChop,
  };
}

function trailColor({ isChop, pace, bend }: Stroke): string {
  if (isChop) return '#5fe0ff';
  if (Math.abs(bend) > FULL / 2) return '#b6ff5f';
  return pace > SAFE_LIFT + 1 ? '#ff9f2e' : '#ffffff';
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const diorama = buildGarden(stage, stage.state.level);
  const players = addPlayers(stage, diorama);
  const swipe = createSwipe(stage, ({ from, to, bulge }) => swing(strokeOf(from, to, bulge)));
  const onStage = (point: Point): Vec =>
    diorama.onStage(inScene({ ...point, y: point.y + BALL_RADIUS })) ?? ORIGIN;

  function swing(stroke: Stroke): void {
    if (!stage.play(stroke)) players.swing(0);
  }

  function drawFlight(pen: Pen, ball: Point): void {
    const { rally, step, ball: flight } = stage.state;
    if (step !== 'rally') return;
    const past = range(6).map((back) =>
      placeAfter({ ...flight, ...ball }, -Math.min(rally.ticks, 1 + 1.6 * back)),
    );
    const path = past.map((point) => onStage({ ...point, y: Math.abs(point.y) }));
    path
      .slice(1)
      .forEach((spot, back) =>
        line(
          pen,
          [at(path, back), spot],
          fade(trailColor(rally.stroke), 0.7 - 0.13 * back),
          7 - back,
        ),
      );
    const closing = (rally.dueTicks - 3 - rally.ticks) / WINDOW.early;
    if (rally.striker === 1 && closing < 1 && closing > -0.3)
      disc(pen, onStage(ball), 13 + 34 * Math.max(0, closing), {
        stroke: fade('#fff27a', 1 - Math.abs(closing)),
        width: 3,
      });
  }

  function cue(cue: Cue): void {
    const { effects, state } = stage;
    if (cue.kind === 'struck') {
      players.swing(cue.seat);
      stage.sound(TOCK, { volume: 0.45 + cue.pace / 18 });
      if (cue.seat === 1) return;
      const word = cue.isSmash
        ? t('Smash!')
        : cue.quality === 1
          ? t('Perfect')
          : cue.quality < 0.3
            ? t('Mistimed')
            : '';
      if (word)
        effects.float(onStage(state.ball), word, {
          color: cue.quality < 0.3 ? '#ffffff' : '#fff27a',
        });
      effects.burst(onStage(state.ball), {
        colors: ['#ffffff', '#fff27a'],
        form: 'spark',
        count: 3 + cue.pace,
        reach: 20 + 4 * cue.pace,
        fall: 0,
      });
      effects.shake(cue.isSmash ? 6 : 0);
      stage.rumble(cue.pace / 14, 40);
    } else if (cue.kind === 'point') {
      if (cue.seat === 0 || cue.verdict !== 'winner')
        effects.shout(CALLS[cue.verdict], {
          color: cue.seat === 0 ? '#ffd23f' : '#dfe4ff',
          size: 36,
        });
      stage.announce(
        t('{own} to {rival}', { own: at(state.points, 0), rival: at(state.points, 1) }),
      );
      stage.sound(cue.seat === 0 ? sounds.coin : sounds.sigh, { volume: 0.6 });
    } else if (cue.kind === 'whiffed') {
      players.swing(0);
      stage.sound(sounds.whoosh);
      effects.float(xy(stage.size.width / 2, stage.size.height * 0.75), t('Too early'));
    } else {
      stage.sound(TICK);
    }
  }

  return {
    draw(pen, { previous, blend, elapsedMs }) {
      const { state, size } = stage;
      const ball = between(previous.ball, state.ball, blend);
      const z = stage.tweens.chase('eye', 0.22 * clamp(ball.x, -1, 1), 260);
      const eye = size.portrait ? { x: -3.25, y: 2.15, z } : { x: -3.05, y: 1.75, z };
      players.move(ball);
      driftFlakes(
        diorama,
        { x: 6, y: 1, z: 0 },
        { color: seasonOf(state.level).leaf, fall: 0.8 },
        elapsedMs / 4,
      );
      diorama.aim({
        from: eye,
        to: { x: 0.35, y: size.portrait ? 0.82 : 0.85, z: z / 2 },
        degrees: size.portrait ? 72 : 76,
      });
      stage.music(PAVILION, state.rally.strokes / 8);
      if (!diorama.draw(pen, elapsedMs)) return;
      drawFlight(pen, ball);
      swipe.draw(pen);
      drawVersus(
        stage,
        pen,
        state.points.map((points, seat) => ({
          ...contenderAt(state, seat),
          score: formatScore(points),
          isLit: seat === serverOf(state.points),
        })),
      );
    },
    cue,
    press: swipe.press,
    key({ action, repeat, shift }) {
      const pace = action && KEY_PACES[action];
      const side = heldAxis(stage);
      if (pace && !repeat)
        swing({
          aim: (shift ? 6 : 8) * side,
          pace,
          bend: shift || stage.held('rightTrigger') ? 7 * side : 0,
          isChop: action === 'down',
        });
      return action !== undefined;
    },
    coach() {
      const { state, size } = stage;
      const path = [
        xy(size.width * 0.62, size.height * 0.92),
        xy(size.width * 0.56, size.height * 0.7),
      ];
      if (state.step === 'serving' && state.rally.striker === 0)
        return stage.fresh ? { words: t('Swipe up to serve'), path } : { words: t('Your serve') };
      if (state.rally.striker === 1 && state.rally.stroke.isChop && sum(state.points) < 5)
        return { words: t('Blue is back spin. Lift it gently') };
      return stage.newcomer && sum(state.points) < 3
        ? { words: t('Swipe as the ring closes on the ball') }
        : undefined;
    },
    summary() {
      const { points, winners, longestRally } = stage.state;
      return resultFor(
        stage.state,
        winnerOf(points) ?? null,
        1 + Number(at(points, 1) < 8) + Number(at(points, 1) < 4),
        [
          [t('Points'), points.map(formatScore).join(' – ')],
          [t('Winners'), formatScore(winners)],
          [t('Longest rally'), formatScore(longestRally)],
        ],
      );
    },
  };
}
