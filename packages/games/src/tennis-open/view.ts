import { at, lerp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  drawBackdrop,
  fade,
  formatScore,
  oval,
  type Paint,
  type Pen,
  pulse,
  type View,
  xy,
} from '@playloft/engine/stage';
import { peopleIn } from '../kits/cups/entrants';
import { placeAfter } from '../kits/cups/flight';
import { createPads } from '../kits/cups/view/pads';
import { PAVILION } from '../kits/cups/view/tunes';
import { contenderAt, drawVersus, resultFor } from '../kits/cups/view/versus';
import { between, type Point } from '../kits/perspective/space';
import type { Lens } from '../kits/perspective/view/lens';
import { drawSupporters } from '../kits/sports/view/crowd';
import { drawTrail } from '../kits/sports/view/trail';
import { drawGusts } from '../kits/sports/view/weather';
import { windOf } from './court';
import { t } from './messages';
import { meetingFor } from './players';
import { serverOf, winnerOf } from './scoring';
import { servePower } from './serve';
import type { Cue, State, Stroke } from './state';
import { aimOf, powerOf } from './strokes';
import { pointsOf, react } from './view/feedback';
import { drawOnCourt, drawTennisBall } from './view/figures';
import {
  drawTennisNet,
  drawVenue,
  lensFor,
  onGround,
  standOf,
  type TennisStage,
  venueOf,
} from './view/venue';

const STROKE_COLORS: Partial<Record<Stroke, string>> = { lob: '#ff8a8a', slice: '#7fd8ff' };

function drawMark(pen: Pen, lens: Lens, spot: Vec, metres: number, paint: Paint): void {
  const radius = metres * lens.scaleAt(spot.y);
  oval(pen, onGround(lens, spot), radius, radius * 0.5, paint);
}

/** Where to run, and then where the stroke will go. */
function drawGuides({ state, timeMs }: TennisStage, pen: Pen, lens: Lens, seat: number): void {
  const player = at(state.players, seat);
  const meeting = meetingFor(state, seat);
  const isServing = state.step !== 'rally' && state.step !== 'called' && serverOf(state) === seat;
  const stroke = isServing ? 'serve' : player.stroke;
  const color = STROKE_COLORS[stroke] ?? '#fff27a';
  if (meeting && player.setTicks === 0)
    drawMark(pen, lens, meeting, 1 + 0.15 * pulse(timeMs, 500), {
      fill: '#ffffff40',
      stroke: '#ffffff',
      width: 2.5,
    });
  if (player.setTicks === 0 && !isServing) return;
  const power = state.step === 'tossed' ? servePower(state) : powerOf(player);
  const aim = aimOf(state, seat, stroke);
  drawMark(pen, lens, player, 1.1 * power, { fill: fade(color, 0.4), stroke: color, width: 2 });
  drawMark(pen, lens, aim, lerp(1.1, 0.6, power), { stroke: color, width: 2.5, dash: [6, 4] });
  drawMark(pen, lens, aim, 0.2, color);
}

export function createView(stage: TennisStage): View<State, Cue> {
  const pads = createPads(stage, {
    people: peopleIn(stage.state),
    held: (seat) => at(stage.state.players, seat).input,
    labels(seat) {
      const { step } = stage.state;
      const isServing = step !== 'rally' && step !== 'called' && serverOf(stage.state) === seat;
      return [isServing ? t('Serve') : t('Lob'), t('Slice')];
    },
  });

  function drawFlyingBall(pen: Pen, lens: Lens, ball: Point): void {
    const { step, ball: flight, rally } = stage.state;
    const radius = 3 + 0.15 * lens.scaleAt(ball.z);
    const past = range(6).map((back) =>
      lens.project(placeAfter({ ...flight, ...ball }, -Math.min(rally.ticks, 1.5 * back))),
    );
    if (step === 'rally') drawTrail(pen, past, radius, Math.abs(flight.velocity.z) > 0.42);
    drawTennisBall(pen, lens.project(ball), radius);
  }

  return {
    ...pads,
    draw(pen, { previous, blend }) {
      const { state, size } = stage;
      const lens = lensFor(size);
      const ball = between(previous.ball, state.ball, blend);
      const spotOf = (seat: number): Vec => {
        const { x, y } = vec.mix(at(previous.players, seat), at(state.players, seat), blend);
        return xy(stage.tweens.chase(`x ${seat}`, x, 22), stage.tweens.chase(`z ${seat}`, y, 22));
      };
      const roar = stage.tweens.chase(
        'roar',
        state.step === 'called' && state.faults === 0 ? 1 : 0,
        200,
      );
      stage.music(PAVILION, state.rally.strokes / 8);
      drawBackdrop(stage, pen, (picture, area) => drawVenue(picture, area, lens, state.level));
      drawSupporters(stage, pen, standOf(lens, size.width), {
        shirts: ['#ffffff', '#ffd23f', '#ff7a8a', '#6fd6ff'],
        haze: venueOf(state.level).wall,
        roar,
      });
      for (const seat of range(peopleIn(state))) drawGuides(stage, pen, lens, seat);
      drawMark(pen, lens, xy(ball.x, ball.z), 0.2, '#0a041870');
      const layers: [z: number, paint: () => void][] = [
        [0, () => drawTennisNet(pen, lens)],
        [ball.z, () => drawFlyingBall(pen, lens, ball)],
        [at(state.players, 0).y, () => drawOnCourt(stage, pen, lens, 0, spotOf(0))],
        [at(state.players, 1).y, () => drawOnCourt(stage, pen, lens, 1, spotOf(1))],
      ];
      for (const [, paint] of layers.toSorted(([a], [b]) => b - a)) paint();
      drawGusts(pen, size, stage.timeMs, 0.2 * windOf(state));
      pads.draw(pen);
      drawVersus(
        stage,
        pen,
        state.games.map((games, seat) => ({
          ...contenderAt(state, seat),
          score: pointsOf(state, seat),
          note: t('{games, plural, one {# game} other {# games}}', { games }),
          isLit: seat === serverOf(state),
        })),
      );
    },
    cue: (cue) => react(stage, lensFor(stage.size), cue),
    coach() {
      const { state, size } = stage;
      if (state.step === 'ready' || (state.step === 'tossed' && state.tally.points === 0))
        return {
          words: t('Toss the ball, and hit it at the top'),
          path: [xy(size.width - 44, size.height - 76)],
        };
      if (windOf(state) !== 0 && state.tally.points + state.tally.lost < 2)
        return { words: t('The wind carries your shots: aim into it') };
      if (!stage.newcomer || state.step !== 'rally' || state.tally.points > 2) return undefined;
      return {
        words:
          at(state.players, 0).setTicks > 0
            ? t('Now aim left or right')
            : t('Run to the white ring'),
      };
    },
    summary() {
      const { games, tally } = stage.state;
      return resultFor(
        stage.state,
        winnerOf(stage.state) ?? null,
        1 + Number(at(games, 1) === 0) + Number(tally.lost * 3 <= tally.points),
        [
          [t('Games'), games.map(formatScore).join(' – ')],
          [t('Winners'), formatScore(tally.winners)],
          [t('Longest rally'), formatScore(tally.longestRally)],
        ],
      );
    },
  };
}
