/** Draws a match, and the card that announces it. */
import { at, clamp, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  disc,
  easeBack,
  easeOut,
  type Frame,
  glow,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rect,
  rectAround,
  shadow,
  shape,
  type Stage,
  text,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sightOf } from '../../kits/arcade/view/scenery';
import { mirrored } from '../../kits/arcade/view/toon';
import { drawFootball } from '../../kits/football/view/ball';
import { drawScoreboard } from '../../kits/football/view/stadium';
import { forwardOf, holds } from '../match';
import { t } from '../messages';
import { fullTimeOf, type Move, type State } from '../rules';
import { KICK, knackOf, MATCH, PITCH, PRIZE, ROUNDS } from '../tuning';
import { widestCamera } from './camera';
import { BALL_COLORS, drawGoal, drawPrize, drawStadium, drawTrophy, PALETTE } from './ground';
import { type Character, drawPlayer, HEROES, RIVALS } from './players';

type MatchStage = Stage<State, Move>;

export function characterOf({ cup, round, players }: State, seat: number): Character {
  return seat === 0 ? HEROES[at(players, 0).hero ?? 'rio'] : at(RIVALS[cup], round);
}

function drawSeat({ state, tweens }: MatchStage, pen: Pen, seat: number, spot: Vec): void {
  const { swing, velocity, hero } = at(state.players, seat);
  const forward = forwardOf(seat);
  const toBall = vec.normalize({
    x: (state.ball.x - spot.x) * forward,
    y: state.ball.y - spot.y + 48,
  });
  const stretch = 1 + Math.abs(velocity.y) / 90;
  shadow(pen, { x: spot.x + 3, y: 2 }, 28 + spot.y / 8, 6);
  placed(pen, { ...spot, scale: { x: forward / stretch, y: stretch } }, () => {
    drawPlayer(pen, characterOf(state, seat), {
      mood: state.pause ? (state.pause.scorer === seat ? 'joyful' : 'glum') : 'keen',
      gaze: toBall,
      stride: spot.y < 0 ? 0.8 : Math.sin(spot.x / 8) * Math.min(1, Math.abs(velocity.x)),
      kick: thereAndBack(easeOut(Math.min(1, swing / KICK.ticks))),
      headScale:
        knackOf(hero).head *
        tweens.value(`head ${seat}`, holds(state, seat, 'giant') ? PRIZE.giantGrowth : 1, {
          easing: easeBack,
        }),
      boots: holds(state, seat, 'fire') ? '#ff6a2b' : '#38324d',
    });
    if (holds(state, seat, 'fire')) glow(pen, { x: 6, y: -4 }, 30, '#ffb02e');
    if (holds(state, 1 - seat, 'frost'))
      box(pen, rect(-32, -80, 64, 82), 10, { fill: '#bdf0ff90', stroke: '#ffffff', width: 2.5 });
  });
}

function drawRoundCard({ state, size, tweens }: MatchStage, pen: Pen): void {
  const { name, ball } = at(ROUNDS, state.round);
  const scale = tweens.value('card', 1, { from: 0, easing: easeBack, durationMs: 350 });
  placed(pen, { x: size.width / 2, y: 112, scale }, () => {
    box(pen, rectAround(ORIGIN, 270, 76), 18, {
      fill: '#1b1640e8',
      stroke: PALETTE.gold,
      width: 2,
    });
    placed(pen, { x: -96, scale: 1.15 }, () => drawTrophy(pen));
    text(pen, name, { x: 28, y: -18 }, { size: 22, color: PALETTE.gold });
    text(pen, ball, { x: 28, y: 3 }, { size: 13 });
    for (const round of ROUNDS.keys()) {
      const result = state.results[round]?.join(':') ?? '';
      const slot = rectAround({ x: 28 + 44 * (round - 1), y: 23 }, 38, 15);
      box(pen, slot, 8, result ? '#21b573' : round === state.round ? PALETTE.gold : '#ffffff30');
      text(pen, result, centreOf(slot), { size: 11 });
    }
  });
}

/** Shows a ball that is out of sight at the edge of the stage, so that a player can get to it. */
function drawBallMarker({ size, state }: MatchStage, pen: Pen, ball: Vec): void {
  if (ball.y > 0 && ball.x > 0 && ball.x < size.width) return;
  const spot = xy(clamp(ball.x, 26, size.width - 26), Math.max(78, ball.y));
  placed(pen, { ...spot, angle: vec.angleOf(vec.subtract(ball, spot)) }, () =>
    shape(pen, 'M25 0L10 11A15 15 0 1 1 10-11z', { fill: '#ffd23f', stroke: '#251a3f', width: 2 }),
  );
  drawFootball(pen, spot, 10, state.ball.angle, at(BALL_COLORS, state.round));
}

/** The whole pitch in small, under a camera that shows a part of it. */
function drawPlan({ size, state }: MatchStage, pen: Pen, grassY: number): void {
  const plan = rectAround(xy(size.width / 2, grassY + 62), 200, 20);
  const spotOf = ({ x }: Vec): Vec => vec.add(centreOf(plan), xy((x * 96) / PITCH.halfWidth, 0));
  box(pen, plan, 6, { fill: '#0e3a2090', stroke: '#ffffffb0', width: 1.5 });
  for (const x of [-PITCH.goalLine, 0, PITCH.goalLine])
    box(pen, rectAround(spotOf(xy(x, 0)), 1.5, 20), 0, '#ffffff80');
  for (const [seat, player] of state.players.entries())
    disc(pen, spotOf(player), 6.5, {
      fill: characterOf(state, seat).shirt,
      stroke: '#ffffff',
      width: 1.5,
    });
  disc(pen, spotOf(state.ball), 4, { fill: '#ffffff', stroke: '#251a3f', width: 1.2 });
}

export function drawMatch(
  stage: MatchStage,
  pen: Pen,
  camera: Camera,
  { previous, blend }: Frame<State>,
): void {
  const { state, size, timeMs, tweens } = stage;
  const { prize } = state;

  const ball = vec.mix(previous.ball, state.ball, blend);
  const { radius } = at(ROUNDS, state.round);
  const stadium = inset(sightOf(widestCamera(size), wholeOf(size)), -12);
  camera.look(pen, () => {
    stage.cached(pen, 'stadium', stadium, (picture) => drawStadium(picture, stadium));
    if (prize) {
      const scale = tweens.value(`prize ${prize.x}`, 1, {
        from: 0,
        easing: easeBack,
        durationMs: 300,
      });
      placed(pen, { x: prize.x, y: prize.y + 4 * pulse(timeMs, 1200), scale }, () =>
        drawPrize(pen, prize.power),
      );
    }
    shadow(pen, { x: ball.x, y: 2 }, radius * 1.3, 4);
    state.players.forEach((player, seat) =>
      drawSeat(stage, pen, seat, vec.mix(at(previous.players, seat), player, blend)),
    );
    if (vec.length(state.ball.velocity) > 7)
      line(
        pen,
        [ball, vec.subtract(ball, vec.scale(state.ball.velocity, 3))],
        holds(state, state.lastTouch, 'fire') ? '#ff8a2ba0' : '#ffffff40',
        1.6 * radius,
      );
    disc(pen, ball, radius + 4, '#ffffff38');
    drawFootball(pen, ball, radius, state.ball.angle, at(BALL_COLORS, state.round));
    mirrored(pen, (side) => drawGoal(pen, holds(state, side > 0 ? 1 : 0, 'wall')));
  });
  const sides = state.players.map(({ goals }, seat) => ({
    name: characterOf(state, seat).name,
    color: characterOf(state, seat).shirt,
    goals,
  }));
  const isExtra = state.ticks >= fullTimeOf(state) && !state.verdict;
  const seconds = Math.max(
    0,
    Math.ceil(
      (fullTimeOf(state) + (isExtra ? MATCH.extraTicks : 0) - state.ticks) / TICKS_PER_SECOND,
    ),
  );
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  drawScoreboard(
    pen,
    { x: size.width / 2, y: 24 },
    sides,
    isExtra ? t('Next goal wins {clock}', { clock }) : clock,
  );
  if (size.portrait) drawPlan(stage, pen, camera.toStage(ORIGIN).y);
  drawBallMarker(stage, pen, camera.toStage(ball));
  if (!state.live && state.cup !== 'friend') drawRoundCard(stage, pen);
}
