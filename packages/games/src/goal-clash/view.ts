import { at } from '@playloft/engine/rules';
import {
  box,
  type Coaching,
  fade,
  pressButton,
  type Target,
  targetAt,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { ROUNDS } from './cup';
import { t } from './messages';
import { type Cue, entryOf, FULL_FLAIR, type State } from './state';
import { teamAt } from './teams';
import { drawBracket, kickOffButton } from './view/bracket';
import { react } from './view/effects';
import { createInput } from './view/input';
import { lensFor, PALETTE, type PitchStage } from './view/layout';
import { drawTeams, teamTargets } from './view/teams';
import { drawTie, screenPath } from './view/tie';
import { TUNE } from './view/tune';

function coachingFor({ state, size }: PitchStage): Coaching | undefined {
  const { scene, kick, tally, round, saves, flair } = state;
  const say = (words: string): Coaching => ({ words });
  if (scene !== 'tie' || kick.result) return undefined;
  if (kick.taker === 'away') {
    const lesson = size.touch
      ? t('You are in goal: tap the ring to dive')
      : t('You are in goal: click the ring to dive');
    return say(
      saves === 0
        ? lesson
        : round === 1
          ? t('A stutter means the other side')
          : t('You are in goal'),
    );
  }
  if (kick.shot || !kick.target) return undefined;
  if (flair === FULL_FLAIR) return say(t('Fireball! Just keep it on target'));
  if (round > 0 || tally.home.length > 1) return undefined;
  if (tally.home.length === 1) return say(t('Curve your swipe, and vary your side'));
  const path = screenPath(lensFor(size), {
    ...kick.target,
    bend: Math.sign(kick.target.x) / 2,
    power: 1,
  });
  return {
    ...say(t('Swipe the ball at the target')),
    path: path.filter((_point, step) => step % 3 === 0),
  };
}

export function createView(stage: PitchStage): View<State, Cue> {
  const input = createInput(stage);
  const isPlaying = (): boolean => stage.state.scene === 'tie';

  function targets(): Target[] {
    if (isPlaying()) return [];
    return stage.state.scene === 'teams' ? teamTargets(stage) : [kickOffButton(stage)];
  }

  return {
    targets,
    press: (point) =>
      isPlaying() ? input.press?.(point) : void pressButton(stage, targets(), point),
    hover: (point) => targetAt(targets(), point) !== undefined,
    steer: input.steer,
    key(pressed) {
      if (isPlaying()) return input.key?.(pressed) ?? false;
      const kicksOff = stage.state.scene === 'bracket' && pressed.action === 'confirm';
      if (kicksOff && !pressed.repeat) stage.play({ kind: 'kick-off' });
      return kicksOff;
    },
    cue: (cue) => react(stage, cue),
    draw(pen, frame) {
      const { scene } = stage.state;
      stage.music(TUNE, scene === 'tie' ? 0.1 + 0.3 * stage.state.round : 1);
      if (scene === 'teams') return drawTeams(stage, pen);
      if (scene === 'bracket') drawBracket(stage, pen);
      else drawTie(stage, pen, frame, input.intended());
      input.drawStroke(pen);
      const veil = stage.tweens.value(`veil ${scene}`, 0, { from: 1, durationMs: 350 });
      if (veil > 0) box(pen, wholeOf(stage.size), 0, fade(PALETTE.night, veil));
    },
    coach: () => coachingFor(stage),
    summary() {
      const { ending, round, goals, saves, scene } = stage.state;
      if (scene === 'teams') return {};
      const won = ending === 'won';
      const { name } = teamAt(entryOf(stage.state, won ? 'home' : 'away').team);
      return {
        title: won ? t('The {name} are champions!', { name }) : t('Beaten by the {name}', { name }),
        stars: round + Number(won),
        facts: [
          [t('Reached', { context: 'the round of the cup' }), at(ROUNDS, round)],
          [t('Goals'), String(goals)],
          [t('Saves', { context: 'by a keeper' }), String(saves)],
        ],
      };
    },
    endHoldMs: 1500,
  };
}
