import { at, clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  chip,
  contains,
  fade,
  formatScore,
  inset,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shape,
  type Sound,
  sounds,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../kits/arcade/view/toon';
import { peopleIn } from '../kits/cups/entrants';
import { leanOf } from '../kits/cups/input';
import { roundOf } from '../kits/cups/tour';
import { stripAt } from '../kits/cups/view/cast';
import { createPads } from '../kits/cups/view/pads';
import { STREET } from '../kits/cups/view/tunes';
import {
  clockOf,
  contenderAt,
  drawVersus,
  resultFor,
  VERSUS_HEIGHT,
} from '../kits/cups/view/versus';
import { drawFootball } from '../kits/football/view/ball';
import { cheerGoal, WHISTLE } from '../kits/football/view/stadium';
import { drawTrail } from '../kits/sports/view/trail';
import { BALL_RADIUS, HALF_LENGTH, teamOf, wayOf } from './cage';
import { receiverFor } from './kicks';
import { t } from './messages';
import { EXTRA_TICKS, leadOf, MATCH_TICKS } from './rules';
import type { Cue, Player, State } from './state';
import { drawFootballer } from './view/teams';
import { type CageStage, cameraOn, drawYard, turnOf, YARD } from './view/yard';

const BOOT: Sound = { frequency: 130, wave: 'triangle', release: 0.09, slide: -2, noise: 0.7 };
const RATTLE: Sound = {
  frequency: 240,
  wave: 'saw',
  release: 0.16,
  noise: 3,
  muffle: 2400,
  volume: 0.25,
};
const MARKS = ['#fff27a', '#ff9fd0'];

function react(stage: CageStage, spot: Vec, cue: Cue): void {
  if (cue.kind === 'goal')
    return cheerGoal(
      stage,
      spot,
      stripAt(stage.state, cue.team).shirt,
      cue.team < peopleIn(stage.state),
    );
  if (cue.kind === 'kicked') return stage.sound(BOOT, { volume: cue.isShot ? 1 : 0.5 });
  if (cue.kind === 'whistle') return stage.sound(WHISTLE);
  if (cue.kind === 'slid') return stage.sound(sounds.whoosh, { volume: 0.5 });
  stage.sound(cue.kind === 'wall' ? RATTLE : sounds.thud);
  stage.effects.burst(spot, {
    colors: ['#ffffff'],
    form: cue.kind === 'wall' ? 'spark' : 'puff',
    count: 7,
    reach: 24,
    fall: 0,
  });
  if (cue.kind === 'saved') stage.effects.float(spot, t('Saved!'));
  if (cue.kind === 'tackled') stage.rumble(0.5, 70);
}

export function createView(stage: CageStage): View<State, Cue> {
  let camera = cameraOn(stage.size, ORIGIN);
  const isOnBall = (team: number): boolean =>
    stage.state.ball.holder === at(stage.state.teams, team).chosen;
  const pads = createPads(stage, {
    people: peopleIn(stage.state),
    held: (team) => at(stage.state.teams, team).input,
    labels: (team) => (isOnBall(team) ? [t('Shoot'), t('Pass')] : [t('Slide'), t('Switch')]),
    turn: (lean) => vec.rotate(lean, -turnOf(stage.size)),
  });

  function drawChosen(pen: Pen, team: number, feetOf: (player: Player) => Vec): void {
    const { state, size } = stage;
    const { chosen, input } = at(state.teams, team);
    const player = at(state.players, chosen);
    const [feet, color] = [feetOf(player), at(MARKS, team)];
    const lean = leanOf(input);
    const mate =
      isOnBall(team) &&
      receiverFor(state, player, vec.length(lean) > 0 ? vec.normalize(lean) : player.facing);
    if (mate) oval(pen, feetOf(mate), 17, 9, { stroke: '#ffffff', width: 2, dash: [5, 4] });
    oval(pen, feet, 19, 10, { fill: fade(color, 0.35), stroke: color, width: 2.5 });
    const overhead = xy(
      clamp(feet.x, 10, size.width - 10),
      clamp(feet.y - 2.6 * camera.zoom, VERSUS_HEIGHT + 14, size.height - 10),
    );
    placed(pen, overhead, () => shape(pen, 'M-8-10H8L0 1z', outlined(color, 1.5)));
  }

  return {
    ...pads,
    draw(pen, { previous, blend }) {
      const { state, size, tweens } = stage;
      const ball = vec.mix(previous.ball, state.ball, blend);
      const lead = state.ball.holder === null ? 0 : 3.5 * wayOf(teamOf(state.ball.holder));
      const feetOf = (player: Player): Vec =>
        camera.toStage(vec.mix(at(previous.players, player.id), player, blend));
      camera = cameraOn(
        size,
        xy(tweens.chase('x', ball.x + lead, 190), tweens.chase('y', ball.y, 190)),
      );
      stage.music(STREET, 0.3 + Math.abs(ball.x) / HALF_LENGTH);
      camera.look(pen, () =>
        stage.cached(pen, 'yard', YARD, (ground) => drawYard(ground, roundOf(state.level).cup)),
      );
      for (const team of range(peopleIn(state))) drawChosen(pen, team, feetOf);

      const spot = camera.toStage(ball);
      const radius = BALL_RADIUS * camera.zoom;
      const standing = state.players
        .map((player) => ({ player, feet: feetOf(player) }))
        .toSorted((a, b) => a.feet.y - b.feet.y);
      const drawRow = (isBeyond: boolean): void => {
        for (const { player, feet } of standing)
          if (feet.y <= spot.y + 4 === isBeyond && contains(inset(wholeOf(size), -70), feet))
            drawFootballer(stage, pen, camera, player, feet);
      };
      drawRow(true);
      const past = range(6).map((back) =>
        camera.toStage(vec.subtract(ball, vec.scale(state.ball.velocity, back))),
      );
      if (state.ball.holder === null)
        drawTrail(pen, past, radius, state.ball.isShot && vec.length(state.ball.velocity) > 0.45);
      oval(pen, xy(spot.x + 2, spot.y + radius * 0.8), radius, radius / 2, '#0a041850');
      drawFootball(pen, spot, radius, 2 * (ball.x + ball.y));
      drawRow(false);

      pads.draw(pen);
      drawVersus(
        stage,
        pen,
        state.teams.map(({ goals }, team) => ({
          ...contenderAt(state, team),
          score: formatScore(goals),
          isLit: teamOf(state.ball.kicker) === team,
        })),
      );
      const isExtra = state.ticks > MATCH_TICKS && leadOf(state) === 0;
      const clock = isExtra
        ? t('Golden goal {time}', { time: clockOf(MATCH_TICKS + EXTRA_TICKS - state.ticks) })
        : clockOf(MATCH_TICKS - state.ticks);
      chip(pen, clock, xy(size.width / 2, VERSUS_HEIGHT + 12), { size: 15 });
    },
    cue: (cue) => react(stage, camera.toStage(stage.state.ball), cue),
    coach() {
      const { state, size } = stage;
      if (stage.fresh) {
        const from = xy(size.width * 0.25, size.height * 0.85);
        return {
          words: t('Run at their goal'),
          path: [from, vec.add(from, vec.fromAngle(turnOf(size), 50))],
        };
      }
      if (!stage.newcomer || at(state.teams, 0).goals > 0) return undefined;
      return {
        words: !isOnBall(0)
          ? t('Get close, and slide')
          : state.ball.x > 7
            ? t('Shoot!')
            : t('Pass when they close in'),
      };
    },
    summary() {
      const { state } = stage;
      const lead = leadOf(state);
      return resultFor(
        state,
        lead === 0 ? null : Number(lead < 0),
        1 + Number(lead > 1) + Number(at(state.teams, 1).goals === 0),
        [
          [t('Goals'), state.teams.map(({ goals }) => formatScore(goals)).join(' – ')],
          [t('Shots'), formatScore(state.shots)],
        ],
      );
    },
  };
}
