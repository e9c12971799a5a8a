import { vec } from '@playloft/engine/rules';
import { formatScore, placed, sounds, type Stage, xy } from '@playloft/engine/stage';
import { drawPuppet } from '../../kits/puppets/view/puppet';
import { recipeOf } from '../cards';
import { t } from '../messages';
import type { Move } from '../rules';
import type { Cue, State } from '../state';
import { feetOf, HERO, type Lunges } from './arena';
import { BESTIARY } from './cast';
import { SITES } from './map';
import { SOUNDS } from './noises';

const BEAT_MS = 170;

/** All the cues of a move come at once, so each blow is given the next free beat. */
export function createFeedback(
  stage: Stage<State, Move>,
  lunges: Lunges,
  foeCount: () => number,
): (cue: Cue) => void {
  const { effects } = stage;
  let freeMs = 0;
  const chestOf = (place: number): { x: number; y: number } =>
    vec.add(feetOf(stage.size, place, foeCount()), xy(0, -50));

  function nextBeat(): number {
    const delayMs = Math.min(900, Math.max(0, freeMs - stage.timeMs));
    freeMs = stage.timeMs + delayMs + BEAT_MS;
    return delayMs;
  }

  return (cue) => {
    switch (cue.kind) {
      case 'played':
        if (recipeOf(cue.card).color === 'red') lunges.set(HERO, stage.timeMs);
        stage.sound(cue.isTied ? SOUNDS.knot : SOUNDS.flick, { step: cue.ties });
        if (cue.isTied)
          effects.float(vec.add(chestOf(HERO), xy(20, -50)), t('Tie ×{ties}', { ties: cue.ties }), {
            color: '#ffe14d',
            size: 20,
          });
        return;
      case 'struck': {
        const delayMs = nextBeat();
        stage.sound(cue.isFrost ? SOUNDS.crackle : SOUNDS.thwack, { delayMs });
        effects.burst(chestOf(cue.foe), {
          colors: [cue.isFrost ? '#bfeeff' : '#ffd23f', '#ffffff'],
          form: 'spark',
          count: 10,
          reach: 50,
          delayMs,
        });
        return effects.float(chestOf(cue.foe), formatScore(cue.damage), {
          size: 22 + Math.min(18, cue.damage / 2),
          color: cue.isFrost ? '#bfeeff' : '#ffffff',
          delayMs,
        });
      }
      case 'acted': {
        const delayMs = nextBeat();
        if (!cue.isAttack)
          return effects.ring(chestOf(cue.foe), { color: '#c98aff', radius: 50, delayMs });
        lunges.set(cue.foe, stage.timeMs + delayMs);
        stage.sound(cue.damage > 0 ? sounds.thud : sounds.clack, { delayMs });
        if (cue.damage > 0)
          effects.after(delayMs, () => effects.shake(Math.min(10, 3 + cue.damage / 2)));
        return effects.float(
          chestOf(HERO),
          cue.damage > 0 ? formatScore(-cue.damage) : t('Blocked'),
          { size: 24, color: cue.damage > 0 ? '#ff7a8a' : '#8ac9ff', delayMs },
        );
      }
      case 'beaten': {
        const { x, y } = chestOf(cue.foe);
        return effects.play(600, (pen, share) =>
          placed(
            pen,
            { x: x + 160 * share, y: y - 130 * share, angle: 5 * share, opacity: 1 - share },
            () => drawPuppet(pen, BESTIARY[cue.beast].art),
          ),
        );
      }
      case 'blocked':
        return effects.ring(chestOf(HERO), { color: '#6ab5ff', radius: 52 });
      case 'won':
        stage.sound(cue.site === 'boss' ? sounds.cheer : sounds.coin);
        if (cue.site === 'boss') effects.confetti();
        return effects.shout(t('+{nuts} nuts', { nuts: cue.nuts }), {
          color: '#ffd9a0',
          size: 26,
          y: 90,
        });
      case 'arrived':
        stage.announce(SITES[cue.site].name);
        return stage.sound(sounds.place);
      case 'chose':
        return stage.sound(sounds.pick);
    }
  };
}
