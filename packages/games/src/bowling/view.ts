import { at, clamp, lerp, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  progress,
  sounds,
  type Stage,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { nameOf, verdictOf } from '../kits/pastimes/view/names';
import { BACK_ROW, PIT, thrown } from './lane';
import { type Cue, isTenPin, match, type Move, sizesOf, type State, totalOf } from './match';
import { t } from './messages';
import { rivalAt } from './rivals';
import { drawBoard } from './view/board';
import { buildDairy, pointAt } from './view/dairy';
import { createHand } from './view/hand';
import { CLINK, MOO, TUNE } from './view/sound';

/** The camera follows the ball until it is this far from the back row. */
const CLOSEST = 13;
const CHEER_MS = 1400;
const CLINK_EVERY_MS = 35;

function callOf({ mark, streak, count }: Extract<Cue, { kind: 'counted' }>): string {
  if (mark === 'spare') return t('Spare!');
  if (mark === 'open')
    return t('{count, plural, =0 {No bottles} one {# bottle} other {# bottles}}', { count });
  return streak >= 3
    ? t('{streak} in a row!', { streak })
    : streak === 2
      ? t('Double!')
      : t('Strike!');
}

function starsOf(state: State, seat: number): number {
  const par = isTenPin(state) ? 170 : sizesOf(state).reduce((total, size) => total + size + 4, 0);
  return 1 + Number(totalOf(state, seat) >= 0.7 * par) + Number(totalOf(state, seat) >= par);
}

export function createView(stage: Stage<AtTable<State>, Move>): View<AtTable<State>, Cue> {
  const dairy = buildDairy(stage, stage.state.level, stage.state.balls);
  const { diorama } = dairy;
  const { effects, tweens } = stage;
  const hand = createHand(stage);
  const owners = stage.state.balls.map((_, seat) => rivalAt(stage.state.level, seat).name);
  let cheerMs = -Infinity;
  let clinkMs = 0;

  return {
    press: hand.press,
    key: hand.key,
    steer: hand.steer,
    draw(pen, { previous, blend, elapsedMs }) {
      const { state, timeMs, size } = stage;
      const { ball, party, turn } = state;
      const resting = thrown({
        place: party.canMove ? hand.place() : 0,
        aim: 0,
        power: 0,
        bend: 0,
      });
      const spot = ball ? vec.mix(previous.ball ?? ball, ball, blend) : resting;
      dairy.show(
        state,
        { x: spot.x, y: spot.y, seat: turn },
        Math.min(1, 3 * thereAndBack(progress(timeMs, cheerMs, CHEER_MS))),
        timeMs,
      );
      const along = tweens.chase(
        'along',
        clamp(spot.y, 0, BACK_ROW - CLOSEST + 7),
        ball ? 45 : 110,
      );
      const closeness = along / (BACK_ROW - CLOSEST + 7);
      const side = tweens.chase('side', spot.x * (1 - closeness), 90);
      const from = pointAt(
        xy(0.55 * side, along - lerp(size.portrait ? 8 : 9.5, 5.5, closeness)),
        lerp(3.7, 2.7, closeness),
      );
      const to = pointAt(
        xy(0.25 * side, lerp(size.portrait ? 11 : 8.5, BACK_ROW - 1, closeness)),
        lerp(0, 0.9, closeness),
      );
      diorama.aim({ from, to, degrees: size.portrait ? lerp(50, 62, closeness) : 62 });
      stage.music(TUNE, 0.6);
      if (ball && ball.y < PIT) stage.hum(ball.isGuttered ? 38 : 52, 0.16);
      if (!diorama.draw(pen, elapsedMs)) return;
      hand.drawGuide(pen, diorama);
      drawBoard(pen, size, state);
    },
    cue(cue) {
      if (cue.kind === 'thrown') stage.sound(sounds.thud);
      if (cue.kind === 'gutter') stage.sound(sounds.sigh);
      if (cue.kind === 'knock' && stage.timeMs >= clinkMs) {
        clinkMs = stage.timeMs + CLINK_EVERY_MS;
        stage.sound(CLINK, { volume: Math.min(1, cue.speed / 15) });
        const { ball } = stage.state;
        if (!ball || cue.speed < 12) return;
        stage.rumble(0.6, 90);
        diorama.emit(
          {
            at: pointAt(ball, 1),
            color: '#ffffff',
            size: 0.16,
            lifeMs: 700,
            velocity: { x: 1, y: 4, z: 0 },
            spread: 3.5,
            gravity: 14,
          },
          14,
        );
      } else if (cue.kind === 'counted') {
        effects.shout(callOf(cue), {
          color: cue.mark === 'open' ? '#ffffff' : '#ffe27a',
          size: cue.mark === 'open' ? 30 : 52,
        });
        if (cue.mark === 'open') return;
        cheerMs = stage.timeMs;
        stage.sound(cue.mark === 'strike' ? MOO : sounds.coin);
        if (cue.streak >= 3) effects.confetti();
      }
    },
    coach() {
      const { state, size } = stage;
      if (stage.fresh && state.level > 1 && state.party.sitters[1] !== 'person')
        return { words: rivalAt(state.level).habit };
      if (
        !state.party.canMove ||
        state.level > 1 ||
        state.frame > 1 ||
        at(state.sheets, state.turn)[state.frame]
      )
        return undefined;
      const spot = (across: number, down: number): ReturnType<typeof xy> =>
        xy(size.width / 2 + across, size.height * down);
      if (state.frame === 0)
        return { words: t('Swipe up the lane to bowl'), path: [spot(0, 0.85), spot(6, 0.45)] };
      return {
        words: t('Curve your swipe to hook'),
        path: [spot(0, 0.85), spot(24, 0.7), spot(24, 0.58), spot(4, 0.45)],
      };
    },
    summary() {
      const { state } = stage;
      const { party } = state;
      const places = match.places(state);
      if (!places) return {};
      return {
        title: verdictOf(party, places, owners),
        stars: at(places, party.near) > 1 ? 0 : starsOf(state, party.near),
        facts: owners.map(
          (owner, seat) => [nameOf(party, seat, owner), String(totalOf(state, seat))] as const,
        ),
      };
    },
  };
}
