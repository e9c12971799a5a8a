import { at, vec, type Vec } from '@playloft/engine/rules';
import { centreOf, type View, wholeOf, xy } from '@playloft/engine/stage';
import { headingOf } from '../kits/arcade/compass';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { createStick } from '../kits/arcade/view/stick';
import { type Goal, levelAt, THIMBLES_FROM } from './levels';
import { t } from './messages';
import { HEARTS } from './rules';
import type { Cue, State } from './state';
import { createFeedback } from './view/feedback';
import { DASH_RADIUS, dashButtonAt, drawHud } from './view/hud';
import { KNIT_ONE } from './view/music';
import { drawScene, type QuiltStage } from './view/scene';

const LESSON_TICKS = 420;
const LESSONS: Record<Goal, string> = {
  length: t('Eat buttons. Keep your nose off other worms'),
  moths: t('Circle a moth and cross your own body'),
  rivals: t('Dash across a worm’s nose to unravel it'),
  longest: t('Outgrow the longest worm on the quilt'),
};

export function createView(stage: QuiltStage): View<State, Cue> {
  const stick = createStick(stage);
  const middle = (): Vec => centreOf(wholeOf(stage.size));
  /** Where the mouse lies from her head, until a key or a stick takes over. */
  let pointing: Vec | undefined;
  let dashers = 0;

  function pointAt(point: Vec): void {
    pointing = vec.subtract(point, middle());
  }

  function steer(): void {
    const her = at(stage.state.worms, 0);
    const lean = stick.lean();
    const isLeaning = vec.length(lean) > 0;
    if (isLeaning) pointing = undefined;
    const way = isLeaning ? lean : pointing;
    const heading = way ? headingOf(way) : her.wanted;
    const isDashing = dashers > 0 || stage.held('confirm');
    const isDue = stage.fresh
      ? isLeaning || isDashing
      : heading !== her.wanted || isDashing !== her.isDashing;
    if (isDue) stage.play({ heading, isDashing });
  }

  return {
    draw(pen, frame) {
      stage.music(KNIT_ONE, at(stage.state.worms, 0).length / 120);
      drawScene(stage, pen, frame);
      drawHud(stage, pen);
      stick.draw(pen);
    },
    cue: createFeedback(stage),
    press(point) {
      const { touch } = stage.size;
      const isOnButton = vec.distance(point, dashButtonAt(stage.size)) < DASH_RADIUS + 10;
      const thumb = touch && !isOnButton ? stick.press(point) : undefined;
      if (thumb) return thumb;
      const letGo = (): void => void (dashers -= 1);
      dashers += 1;
      if (!touch) pointAt(point);
      steer();
      return { move: touch ? undefined : pointAt, release: letGo, cancel: letGo };
    },
    hover(point) {
      pointAt(point);
      return false;
    },
    steer,
    coach() {
      const { level, clock, mothsCaught } = stage.state;
      const { goal } = levelAt(level);
      const words = LESSONS[goal];
      if (stage.fresh)
        return { words, path: [vec.add(middle(), xy(20, 130)), vec.add(middle(), xy(80, 80))] };
      if (clock < LESSON_TICKS || (goal === 'moths' && mothsCaught === 0)) return { words };
      if (level === THIMBLES_FROM && clock < 2 * LESSON_TICKS)
        return { words: t('A thimble lets you pass through anything') };
      return level === 1 && clock < 2 * LESSON_TICKS
        ? { words: t('Close a loop to gather all that is inside') }
        : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { phase, hearts, worms, unravelled, mothsCaught } = stage.state;
      const loss = hearts === 0 ? t('All unravelled') : t('Out of time');
      return {
        title: phase === 'won' ? t('Beautifully knitted!') : loss,
        stars: phase === 'won' ? Math.min(HEARTS, hearts) : 0,
        facts: [
          [t('Stitches'), String(Math.floor(at(worms, 0).length))],
          [t('Rivals'), String(unravelled)],
          [t('Moths'), String(mothsCaught)],
        ],
      };
    },
  };
}
