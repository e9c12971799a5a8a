import { at, clamp, type Vec, vec } from '@playloft/engine/rules';
import { formatScore, type Stage, type View, xy } from '@playloft/engine/stage';
import { ordinal } from '@playloft/engine/words';
import { createStick } from '../kits/arcade/view/stick';
import { raised } from '../kits/outdoors/view/points';
import { headingOf } from './appetite';
import { t } from './messages';
import type { Move } from './rules';
import { type Cue, MATCH_TICKS, placeIn, PLAYER, radiusOf, type State, STILL } from './state';
import { createFeedback } from './view/feedback';
import { drawHud } from './view/hud';
import { TUNE } from './view/noises';
import { createScene } from './view/scene';

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const scene = createScene(stage, stage.state);
  const stick = createStick(stage);
  const player = (): State['holes'][number] => at(stage.state.holes, PLAYER);
  /** From the middle of the stage, where the hole always is. */
  let pointer: Vec | undefined;
  const pointAt = ({ x, y }: Vec): void =>
    void (pointer = xy(x - stage.size.width / 2, y - stage.size.height * 0.54));

  return {
    endHoldMs: 1300,
    cue: createFeedback(stage, scene),
    draw(pen, { previous, blend, elapsedMs }) {
      const { state, size, tweens } = stage;
      const maws = state.holes.map((hole) => {
        const before = at(previous.holes, hole.id);
        const isGone = state.ticks < hole.goneUntil;
        return {
          ...(isGone ? hole : vec.mix(before, hole, blend)),
          radius: isGone ? 0 : tweens.chase(`radius ${hole.id}`, radiusOf(hole), 70),
        };
      });
      const own = at(maws, PLAYER);
      const far = tweens.chase('far', 20 + 5.6 * radiusOf(player()), 350);
      const [x, z] = [tweens.chase('x', own.x, 50), tweens.chase('z', own.y, 50)];
      scene.show(state, maws, previous.ticks + blend * (state.ticks - previous.ticks), elapsedMs);
      if (state.ticks < player().hotUntil)
        scene.diorama.emit({
          at: raised(own, 0.3),
          color: '#ff7a1f',
          size: 0.25 * own.radius,
          lifeMs: 450,
          spread: 2 * own.radius,
          gravity: -14,
        });
      scene.diorama.aim({
        from: { x: x - 0.66 * far, y: far, z },
        to: { x: x + 0.045 * far, y: 0, z },
        degrees: size.portrait ? 50 : 60,
      });
      stage.music(TUNE, state.hasBegun ? 0.3 + (0.7 * state.ticks) / MATCH_TICKS : 0);
      if (!scene.diorama.draw(pen, elapsedMs)) return;
      drawHud(stage, pen, scene, maws);
      stick.draw(pen);
    },
    press(point) {
      if (stage.size.touch) return stick.press(point);
      pointAt(point);
      return { move: pointAt };
    },
    hover(point) {
      if (stage.state.hasBegun) pointAt(point);
      return false;
    },
    steer() {
      if (vec.length(stick.lean()) > 0) pointer = undefined;
      const lean = pointer && vec.length(pointer) > 14 ? pointer : stick.lean();
      const heading = vec.length(lean) > 0 ? headingOf(xy(-lean.y, lean.x)) : STILL;
      if (heading !== player().heading) stage.play({ heading });
    },
    coach() {
      const { width, height } = stage.size;
      if (stage.fresh)
        return {
          words: t('Slide under small things, and grow'),
          path: [xy(width / 2, height * 0.8), xy(width / 2 + 60, height * 0.68)],
        };
      return stage.newcomer && stage.state.ticks < 900
        ? { words: t('Things with a gold gem count double') }
        : undefined;
    },
    summary() {
      const place = placeIn(stage.state, player());
      const lead =
        player().score / Math.max(1, ...stage.state.holes.slice(1).map(({ score }) => score));
      return {
        title: place === 1 ? t('The hungriest hole!') : t('Out-eaten'),
        stars: place === 1 ? clamp(Math.floor(2.5 * lead - 1.5), 1, 3) : 0,
        facts: [
          [t('Place'), ordinal(place)],
          [t('Metres across'), formatScore(Math.round(2 * radiusOf(player())))],
        ],
      };
    },
  };
}
