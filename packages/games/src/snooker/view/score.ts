/** The scoreboard, and the referee's calls. */
import {
  type AtTable,
  box,
  formatScore,
  type Pen,
  rectAround,
  sounds,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import type { Shot } from '../../kits/billiards/shots';
import { drawVersus, seatedContender, seatName } from '../../kits/cups/view/versus';
import type { Aimer } from '../../kits/table/seating';
import { t } from '../messages';
import { ballsOn, pointsLeft } from '../referee';
import type { Contest, Cue, Foul, Move } from '../state';
import { drawSnookerBall } from './art';

export type Shown = AtTable<Contest & Aimer<Shot>>;
export type SnookerStage = Stage<Shown, Move>;

const FOUL_CALLS: Record<Foul, string> = {
  'in-off': t('In-off'),
  'no-hit': t('Nothing hit'),
  'wrong-hit': t('Wrong ball hit'),
  'wrong-pot': t('Wrong ball potted'),
};

/** A rack under the scoreboard, as on television: what is on. */
function drawBallsOn({ state, size }: SnookerStage, pen: Pen): void {
  const on = ballsOn(state).slice(0, state.on === 'red' ? 1 : undefined);
  if (state.step.kind !== 'aiming' || !size.portrait) return;
  box(pen, rectAround(xy(24, 62 + 7.5 * on.length), 23, 15 * on.length + 7), 12, '#0d0926c0');
  on.forEach((number, index) => drawSnookerBall(pen, number, xy(24, 69.5 + 15 * index), 7));
}

export function drawScore(stage: SnookerStage, pen: Pen): void {
  const { state } = stage;
  const own =
    state.run > 0
      ? t('Break {points}', { points: state.run })
      : state.isFreeBall
        ? t('Free ball')
        : '';
  const left = t('{points} left', { points: pointsLeft(state) });
  const contenders = state.scores.map((score, seat) => ({
    ...seatedContender(state.party, seat, state.level),
    score: formatScore(score),
    note: seat === state.seat ? own : left,
    isLit: seat === state.seat,
  }));
  drawVersus(stage, pen, contenders);
  drawBallsOn(stage, pen);
}

export function call(
  stage: SnookerStage,
  { seat, foul, points, run, isSnooker, isMiss }: Extract<Cue, { kind: 'ruled' }>,
): void {
  const { effects, size, state } = stage;
  const next = t('{name} to play', { name: seatName(state.party, state.seat, state.level) });
  if (foul) {
    const words = t('{foul}: {points} away', {
      foul: isMiss ? t('Foul and a miss') : FOUL_CALLS[foul],
      points,
    });
    effects.shout(words, { color: '#ff8fa3', size: 26 });
    if (state.isFreeBall) effects.after(1100, () => effects.shout(t('Free ball'), { size: 30 }));
    stage.sound(sounds.nudge);
    return stage.announce(next);
  }
  if (isSnooker) effects.shout(t('Snookered'), { size: 30 });
  if (points === 0) return stage.announce(next);
  effects.float(xy(size.width / 2 + (seat === 0 ? -36 : 36), 96), `+${points}`, {
    color: '#ffd23f',
    size: 26,
  });
  stage.sound(sounds.note, { step: Math.min(10, Math.floor(run / 4)) });
  stage.announce(t('Break {points}', { points: run }));
  if (Math.floor(run / 25) === Math.floor((run - points) / 25)) return;
  effects.shout(t('Break {points}', { points: run }), { color: '#ffd23f', size: 40 });
  stage.sound(sounds.cheer);
}
