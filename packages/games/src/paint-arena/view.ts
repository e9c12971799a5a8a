import { at, vec } from '@playloft/engine/rules';
import { formatScore, type Stage, type View, xy } from '@playloft/engine/stage';
import { raised } from '../kits/outdoors/view/points';
import { clockOf } from '../kits/racing/view/clock';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Move } from './rules';
import { type Cue, EYE_METRES, type State } from './state';
import { react } from './view/feedback';
import { createHands } from './view/hands';
import { drawHud } from './view/hud';
import { TUNE } from './view/noises';
import { createScene } from './view/scene';

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const scene = createScene(stage, stage.state);
  const hands = createHands(stage);
  return {
    endHoldMs: 1600,
    press: hands.press,
    look: hands.look,
    steer: hands.steer,
    cue: (cue) => react(stage, scene, cue),
    draw(pen, { previous, blend, elapsedMs }) {
      const { state, size, timeMs } = stage;
      const { yaw, pitch } = hands.gaze();
      const eye = vec.mix(previous.player, state.player, blend);
      const ahead = vec.add(eye, vec.fromAngle(yaw, 10 * Math.cos(pitch)));
      scene.show(state, 1 - blend, timeMs);
      scene.diorama.aim({
        from: raised(eye, EYE_METRES),
        to: raised(ahead, EYE_METRES + 10 * Math.sin(pitch)),
        degrees: size.portrait ? 88 : 90,
      });
      stage.music(TUNE, state.hasBegun ? 0.25 + 0.2 * state.wave : 0);
      if (!scene.diorama.draw(pen, elapsedMs)) return;
      drawHud(stage, pen, yaw);
      hands.drawSticks(pen);
    },
    coach() {
      const { state, size } = stage;
      if (stage.fresh && size.touch)
        return {
          words: t('Left thumb walks, right thumb turns'),
          path: [
            xy(size.width * 0.6, size.height * 0.65),
            xy(size.width * 0.85, size.height * 0.65),
          ],
        };
      if (stage.fresh) return { words: t('Click to aim with the mouse, and walk with WASD') };
      const { lesson: words } = at(LEVELS, state.level - 1);
      return words && state.wave < 2 ? { words } : undefined;
    },
    summary() {
      const { isWon, player, painted, ticks } = stage.state;
      const loss = player.hearts === 0 ? t('Covered in oil') : t('Out of time');
      return {
        title: isWon ? t('A fresh coat all round!') : loss,
        stars: isWon ? Math.ceil(player.hearts / 2) : 0,
        facts: [
          [t('Robots painted'), formatScore(painted)],
          [t('Time'), clockOf(ticks)],
        ],
      };
    },
  };
}
