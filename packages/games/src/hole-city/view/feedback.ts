import { at } from '@playloft/engine/rules';
import { formatScore, sounds, type Stage, xy } from '@playloft/engine/stage';
import { raised } from '../../kits/outdoors/view/points';
import { t } from '../messages';
import type { Move } from '../rules';
import { type Cue, placeIn, PLAYER, type State } from '../state';
import { THINGS } from '../things';
import { CRAVINGS } from './hud';
import { SOUNDS } from './noises';
import type { Scene } from './scene';

const STREAK_TICKS = 40;

export function createFeedback(stage: Stage<State, Move>, scene: Scene): (cue: Cue) => void {
  const shout = (words: string, color: string): void =>
    stage.effects.shout(words, { color, size: 28, y: 165 });
  let streak = { length: 0, ticks: 0 };

  function gulp({ thing, at: place, points, isCraved }: Extract<Cue, { kind: 'gulp' }>): void {
    const { size } = THINGS[thing];
    const { ticks } = stage.state;
    if (ticks > streak.ticks + 2 || size > 1)
      stage.sound(size > 2.4 ? SOUNDS.rubble : size > 1 ? SOUNDS.gulp : SOUNDS.plop, {
        step: streak.length % 8,
      });
    streak = { length: ticks - streak.ticks < STREAK_TICKS ? streak.length + 1 : 0, ticks };
    const spot = scene.diorama.onStage(raised(place, size)) ?? xy(0, 0);
    stage.effects.float(spot, `+${formatScore(points)}`, {
      size: 14 + 4 * size,
      color: isCraved ? '#ffd23f' : '#ffffff',
    });
    if (size > 2.4) {
      stage.effects.shake(1.5 * size);
      stage.rumble(0.5, 150);
      scene.diorama.emit(
        {
          at: raised(place, 0.5),
          color: '#f5ead9',
          size: 0.2 * size,
          lifeMs: 700,
          spread: 2.5 * size,
        },
        18,
      );
    }
    if (thing !== 'chilli' && thing !== 'cactus') return;
    const isHot = at(stage.state.holes, PLAYER).soreUntil <= ticks;
    stage.sound(isHot ? SOUNDS.sizzle : sounds.sigh);
    shout(isHot ? t('Hot, hot, hot!') : t('Ouch! Prickles!'), isHot ? '#ff8a3d' : '#8affc0');
  }

  return (cue) => {
    if (cue.kind === 'gulp') {
      scene.drop(cue.thing, cue.at, cue.hole);
      if (cue.hole === PLAYER) gulp(cue);
    } else if (cue.kind === 'devoured') {
      if (cue.hole !== PLAYER && cue.prey !== PLAYER) return;
      stage.sound(SOUNDS.burp);
      stage.effects.shake(8);
      shout(
        cue.hole === PLAYER
          ? t('A whole hole! +{points}', { points: cue.points })
          : t('You were swallowed!'),
        cue.hole === PLAYER ? '#8affc0' : '#ff8a8a',
      );
    } else if (cue.kind === 'craving') {
      stage.sound(sounds.coin);
      shout(CRAVINGS[stage.state.craving].words, '#ffd23f');
    } else {
      stage.sound(SOUNDS.burp);
      if (placeIn(stage.state, at(stage.state.holes, PLAYER)) === 1) stage.effects.confetti();
    }
  };
}
