import { TICKS_PER_SECOND } from '@playloft/engine/rules';
import {
  type Button,
  type Coaching,
  drawButtons,
  formatScore,
  pressButton,
  rect,
  type View,
  xy,
} from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { buttonsOf, drawStall } from '../kits/arcade/view/stall';
import { t } from './messages';
import { DIG_TICKS } from './pit';
import type { Cue, State } from './state';
import { react } from './view/feedback';
import type { DigStage } from './view/layout';
import { PROSPECTOR } from './view/music';
import { drawScene } from './view/scene';
import { shopOf } from './view/shop';

const NEWS = [
  t('Drop the claw on the gold'),
  t('Bank the claw off a wall for double'),
  t('Three bones make a skeleton'),
  t('That mole has a gem'),
  t('Keep the claw off the powder kegs'),
  t('Gems are small, but quick to lift'),
  t('A geode is heavy, and worth it'),
];
const NEWS_TICKS = 8 * TICKS_PER_SECOND;
/** A tap that was meant for the claw must not buy something. */
const SHOP_OPENS_MS = 500;

export function createView(stage: DigStage): View<State, Cue> {
  const isShopping = (): boolean => stage.state.stage === 'shop';
  const act = (): void => void stage.play({ do: stage.state.stage === 'ready' ? 'dig' : 'cast' });
  const blast = (): void => void stage.play({ do: 'blast' });
  let opensMs = 0;

  function buttons(): Button[] {
    const { size, state } = stage;
    if (isShopping()) return stage.timeMs < opensMs ? [] : buttonsOf(size, shopOf(stage));
    if (!state.claw.load || state.gear.dynamite === 0) return [];
    const label = t('Dynamite ({count})', { count: state.gear.dynamite });
    return [
      {
        id: 'blast',
        label,
        textSize: 15,
        area: rect(size.width - 128, size.height - 52, 120, 46),
        color: '#e8352e',
        choose: blast,
      },
    ];
  }

  function coach(): Coaching | undefined {
    const { size, state } = stage;
    if (stage.fresh)
      return {
        words: t('Start the claw swinging'),
        path: [xy(size.width * 0.7, size.height * 0.7)],
      };
    const words = NEWS[state.dig - 1];
    return words && !isShopping() && state.ticksLeft > DIG_TICKS - NEWS_TICKS
      ? { words }
      : undefined;
  }

  return {
    draw(pen, frame) {
      stage.music(PROSPECTOR, 1 - stage.state.ticksLeft / DIG_TICKS);
      drawScene(stage, pen, frame);
      if (isShopping()) drawStall(pen, stage.size, shopOf(stage));
      else drawButtons(pen, buttons());
    },
    cue(cue) {
      if (cue.kind === 'paid') opensMs = stage.timeMs + SHOP_OPENS_MS;
      react(stage, cue);
    },
    press(point) {
      if (!pressButton(stage, buttons(), point) && !isShopping()) act();
      return undefined;
    },
    key({ action, repeat }) {
      if (isShopping()) return false;
      if (action === 'up') blast();
      else if ((action === 'confirm' || action === 'down') && !repeat) act();
      return action !== undefined;
    },
    targets: () => (isShopping() ? buttons() : []),
    coach,
    lossHoldMs: LOSS_HOLD_MS,
    summary: () => ({
      title: t('Short of the rent'),
      facts: [[t('Digs paid for'), formatScore(stage.state.dig - 1)]],
    }),
  };
}
