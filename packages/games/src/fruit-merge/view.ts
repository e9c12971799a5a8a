import { at, clamp, range, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  type Coaching,
  type Target,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { heldAxis } from '../kits/arcade/view/stick';
import { type Extra, FRUITS } from './fruits';
import { DEPTH, HALF_WIDTH } from './jars';
import { basketFor, levelAt } from './levels';
import { t } from './messages';
import { canDrop, fruitFor, orderAt } from './rules';
import { type Cue, piecesIn, type State } from './state';
import { drawCounter } from './view/counter';
import { react } from './view/feedback';
import { type Layout, layoutFor, type PantryStage } from './view/layout';
import { STROLL } from './view/music';
import { drawScene } from './view/scene';

const KEY_UNITS_A_MS = 0.24;
/** The share of the basket that must be left for a second star, and for a third. */
const STAR_SHARES = [0.05, 0.14];

const LESSONS: Record<Extra, string> = {
  honey: t('Honey makes the fruit that it touches one size larger'),
  walnut: t('A merge beside a walnut cracks it'),
  ice: t('A merge beside frozen fruit thaws it'),
  pepper: t('A pepper blows away walnuts and berries'),
};
const ENDINGS = {
  served: t('Everyone is served!'),
  spilled: t('The jar overflowed'),
  empty: t('The basket is empty'),
};

export function createView(stage: PantryStage): View<State, Cue> {
  const layout = (): Layout => layoutFor(stage.size);
  let aim = 0;
  let steeredMs = stage.timeMs;
  /** Where she let go, if that was before the cook had the next piece ready. */
  let dueAt: number | undefined;

  function aimAt(point: Vec): void {
    aim = clamp(layout().camera.toWorld(point).x, -HALF_WIDTH, HALF_WIDTH);
  }

  function drop(x = Math.round(aim)): void {
    if (stage.state.basket === 0) return stage.nudge(layout().basket, t('No fruit is left'));
    dueAt = stage.play({ x }) ? undefined : x;
  }

  const windows = (): Target[] =>
    layout().windows.flatMap((area, serve) => {
      const size = orderAt(stage.state, serve);
      if (size === undefined) return [];
      const fruit = at(FRUITS, size).name;
      return {
        id: `window ${serve}`,
        label: t('Serve: {fruit}', { fruit }),
        area,
        choose: () => stage.attempt({ serve }, centreOf(area), t('Not in the jar yet')),
      };
    });
  const readyWindow = (): number | undefined => range(2).find((one) => fruitFor(stage.state, one));

  function coach(): Coaching | undefined {
    const { hand, level } = stage.state;
    const window = readyWindow();
    if (stage.fresh) {
      const path = [xy(-70, 120), xy(50, 120)].map((point) => layout().camera.toStage(point));
      return { words: t('Drop twins together to grow what the customers want'), path };
    }
    if (window !== undefined && level === 1) {
      return { words: t('Serve your customer'), path: [centreOf(at(layout().windows, window))] };
    }
    const { kind } = hand[0];
    return kind === 'fruit' ? undefined : { words: LESSONS[kind] };
  }

  return {
    draw(pen, { blend }) {
      const top = Math.min(
        DEPTH,
        ...piecesIn(stage.state).flatMap(({ y, tag }) => (tag.age > 45 ? y : [])),
      );
      stage.music(STROLL, 1 - top / DEPTH);
      drawScene(stage, pen, layout(), aim, blend);
      drawCounter(stage, pen, layout());
    },
    cue: (cue) => react(stage, layout(), cue),
    press(point) {
      const window = targetAt(windows(), point);
      if (window) return { release: () => window.choose() };
      aimAt(point);
      return { move: aimAt, release: () => drop() };
    },
    hover(point) {
      const isOverWindow = targetAt(windows(), point) !== undefined;
      if (!isOverWindow) aimAt(point);
      return isOverWindow;
    },
    steer() {
      const way = stage.stick().x || heldAxis(stage);
      aim = clamp(aim + way * KEY_UNITS_A_MS * (stage.timeMs - steeredMs), -HALF_WIDTH, HALF_WIDTH);
      steeredMs = stage.timeMs;
      if (dueAt !== undefined && canDrop(stage.state)) drop(dueAt);
    },
    key({ action, repeat }) {
      if (repeat) return true;
      if (action === 'confirm' || action === 'down') drop();
      if (action === 'up') stage.attempt({ serve: readyWindow() ?? 0 });
      return action !== undefined;
    },
    targets: windows,
    coach,
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { ending, basket, level } = stage.state;
      const spare = basket / basketFor(levelAt(level));
      const stars =
        ending === 'served' ? 1 + STAR_SHARES.filter((share) => spare >= share).length : 0;
      return {
        title: ENDINGS[ending ?? 'empty'],
        stars,
        facts: [[t('Fruit left'), String(basket)]],
      };
    },
  };
}
