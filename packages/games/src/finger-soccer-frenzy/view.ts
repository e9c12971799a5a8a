/** Pulling a disc back by pointer or by keys, and the noise of the table. */
import { at, clamp, lerp, minBy, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  progress,
  rectAround,
  sounds,
  type Stage,
  type View,
} from '@playloft/engine/stage';
import { cheerGoal, WHISTLE } from '../kits/football/view/stadium';
import { aimAt, ANGLE_STEPS, FULL_POWER } from '../kits/table/aiming';
import { type Cue, LEAST_POWER, type Move } from './match';
import { t } from './messages';
import { BALL, type Flick, PLAYER_RADIUS, TEAM_SIZE, teamOf } from './pitch';
import { isFinal } from './teams';
import { cameraFor, drawScene, nameOf, type Shown, teamAt } from './view/scene';
import { TUNE } from './view/tune';

/** In table units: how near a press must be to a disc, and how long a pull is at full power. */
const GRAB_REACH = 34;
const FULL_PULL = 80;
const SLACK_PULL = 10;
const KEY_STEPS = { turn: 200, fineTurn: 40, power: 8 };
const HARD_IMPACT = 450;

export function createView(stage: Stage<Shown, Move>): View<Shown, Cue> {
  let aim: Flick | undefined;
  const camera = (): Camera => cameraFor(stage.size, stage.state.party.near);
  const isAiming = (): boolean => stage.state.party.canMove;
  const placeOf = (disc: number): Vec => camera().toStage(at(stage.state.discs, disc));

  function discNear(point: Vec): number | undefined {
    const gapTo = (disc: number): number => vec.distance(placeOf(disc), point) / camera().zoom;
    return minBy(
      teamOf(stage.state.seat).filter((disc) => isAiming() && gapTo(disc) < GRAB_REACH),
      gapTo,
    );
  }

  function shoot(): void {
    if (aim) stage.play(aim);
    aim = undefined;
  }

  function pull(disc: number, point: Vec): void {
    const [hand, player] = [camera().toWorld(point), at(stage.state.discs, disc)];
    const share = progress(vec.distance(hand, player), SLACK_PULL, FULL_PULL - SLACK_PULL);
    aim =
      share > 0
        ? {
            disc,
            angle: aimAt(hand, player),
            power: Math.round(lerp(LEAST_POWER, FULL_POWER, share)),
          }
        : undefined;
  }

  return {
    draw(pen, frame) {
      drawScene(stage, pen, frame, aim);
      stage.music(TUNE, 0.4 + 0.2 * Math.max(...stage.state.goals));
    },
    press(point) {
      const disc = discNear(point);
      if (disc === undefined) {
        if (isAiming()) stage.nudge(point, t('Pull one of the ringed discs'));
        return undefined;
      }
      aim = undefined;
      stage.sound(sounds.pick);
      return {
        move: (next) => pull(disc, next),
        release: shoot,
        cancel: () => void (aim = undefined),
      };
    },
    hover: (point) => discNear(point) !== undefined,
    key({ action, shift, repeat }) {
      if (!aim || !action) return false;
      const turn =
        (shift ? KEY_STEPS.fineTurn : KEY_STEPS.turn) *
        (Number(action === 'right') - Number(action === 'left'));
      const push = KEY_STEPS.power * (Number(action === 'up') - Number(action === 'down'));
      aim = {
        ...aim,
        angle: (aim.angle + turn + ANGLE_STEPS) % ANGLE_STEPS,
        power: clamp(aim.power + push, LEAST_POWER, FULL_POWER),
      };
      if (action === 'confirm' && !repeat) shoot();
      if (action === 'back') aim = undefined;
      return true;
    },
    targets() {
      const { discs, seat } = stage.state;
      return (isAiming() ? teamOf(seat) : []).map((disc) => ({
        id: `${disc}`,
        label: t('Player {number}', { number: (disc % TEAM_SIZE) + 1 }),
        area: rectAround(placeOf(disc), 2.4 * PLAYER_RADIUS),
        choose: () =>
          void (aim = { disc, angle: aimAt(at(discs, disc), at(discs, BALL)), power: 84 }),
      }));
    },
    cue(cue) {
      if (cue.kind === 'flick') return stage.sound(sounds.whoosh);
      if (cue.kind === 'impact') {
        stage.sound(cue.board ? sounds.bounce : sounds.clack, {
          volume: Math.min(1, cue.speed / HARD_IMPACT),
        });
        if (cue.speed > HARD_IMPACT)
          stage.effects.burst(camera().toStage(cue.spot), {
            colors: ['#ffffff', '#ffe45e'],
            form: 'spark',
            count: 5,
            reach: 26,
            durationMs: 300,
          });
        return;
      }
      if (cue.counts)
        return cheerGoal(
          stage,
          placeOf(BALL),
          teamAt(stage.state, cue.seat).color,
          cue.seat === (stage.state.party.you ?? cue.seat),
        );
      stage.effects.shout(t('No goal from a kick-off'), { size: 30 });
      stage.sound(WHISTLE);
    },
    coach() {
      if (!stage.fresh || aim) return undefined;
      const striker = placeOf(TEAM_SIZE - 1);
      const back = vec.scale(vec.normalize(vec.subtract(striker, placeOf(BALL))), 70);
      return {
        words: t('Pull a red disc back and let go'),
        path: [striker, vec.add(striker, back)],
      };
    },
    summary() {
      const { state } = stage;
      const lead = at(state.goals, 0) - at(state.goals, 1);
      const title =
        lead === 0
          ? t('A draw', { context: 'nobody won' })
          : t('{team} win!', { team: nameOf(state, lead > 0 ? 0 : 1) });
      const stars = state.opponent === 'friend' ? undefined : Math.max(0, lead);
      const hasCup = lead > 0 && state.tie !== undefined && isFinal(state.tie);
      return {
        title: hasCup ? t('Cup winner!') : title,
        stars,
        facts: [
          [t('Goals'), state.goals.join(' : ')],
          [t('Flicks'), `${state.flicks}`],
        ],
      };
    },
  };
}
