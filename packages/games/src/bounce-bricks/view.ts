import { clamp, DEGREE, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  type Coaching,
  drawButtons,
  formatScore,
  pressButton,
  rect,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { heldAxis } from '../kits/arcade/view/stick';
import { ARRIVALS } from './fire';
import { t } from './messages';
import { isSpraying } from './rules';
import { type Cue, isImp, type State, STREET, WIDTH } from './state';
import { createFeedback } from './view/feedback';
import { cameraFor, type HouseStage } from './view/layout';
import { BRIGADE } from './view/music';
import { drawScene, type Splashes } from './view/scene';
import { WIDEST_ANGLE } from './water';

/** In tenths of a degree. A key turns the trunk slowly at first, for fine aim. */
const KEY_TURN_A_MS = { first: 0.12, later: 0.7 };
const FINE_MS = 300;

export function createView(stage: HouseStage): View<State, Cue> {
  const splashes: Splashes = new Map();
  let aim = 250;
  let steeredMs = stage.timeMs;
  let heldMs = 0;

  function turnTo(angle: number): void {
    aim = clamp(angle, -WIDEST_ANGLE, WIDEST_ANGLE);
    if (stage.state.unsent > 0 && Math.round(aim) !== stage.state.angle)
      stage.play({ angle: Math.round(aim) });
  }

  function aimAt(point: Vec): void {
    const { x, y } = cameraFor(stage.size).toWorld(point);
    turnTo((10 * Math.atan2(x - stage.state.x, STREET - y)) / DEGREE);
  }

  const spray = (): void =>
    void stage.play(isSpraying(stage.state) ? { hurry: true } : { angle: Math.round(aim) });

  function buttons(): Button[] {
    const { size, state } = stage;
    if (!isSpraying(state) || state.isHurried) return [];
    const x = state.x > WIDTH / 2 ? 8 : size.width - 104;
    return [
      {
        id: 'hurry',
        label: t('Faster'),
        area: rect(x, size.height - 54, 96, 46),
        color: '#2f6fe0',
        choose: spray,
      },
    ];
  }

  function coach(): Coaching | undefined {
    const { state, size } = stage;
    if (stage.fresh)
      return {
        words: t('Aim at the imps, and let go'),
        path: [xy(120, 200), xy(250, 180)].map((point) => cameraFor(size).toStage(point)),
      };
    const news = Object.values(ARRIVALS).find(({ from }) => from === state.turn)?.news;
    if (news) return { words: news };
    return stage.newcomer && state.unsent > 0 && state.tank > 8 && state.tank < 14
      ? { words: t('You can swing the stream while it sprays') }
      : undefined;
  }

  return {
    draw(pen, { blend }) {
      const { cells, unsent, angle } = stage.state;
      stage.music(BRIGADE, cells.findLastIndex(isImp) / cells.length);
      drawScene(stage, pen, unsent > 0 ? angle : aim, splashes, blend);
      drawButtons(pen, buttons());
    },
    cue: createFeedback(stage, splashes),
    press(point) {
      if (pressButton(stage, buttons(), point)) return undefined;
      const isAiming = !isSpraying(stage.state);
      aimAt(point);
      return { move: aimAt, release: () => isAiming && !isSpraying(stage.state) && spray() };
    },
    hover(point) {
      if (stage.state.unsent === 0) aimAt(point);
      return targetAt(buttons(), point) !== undefined;
    },
    steer() {
      const way = stage.stick().x || heldAxis(stage);
      // While the clock runs this is called once a tick, whatever the frame rate.
      const elapsedMs = isSpraying(stage.state)
        ? 1000 / TICKS_PER_SECOND
        : stage.timeMs - steeredMs;
      steeredMs = stage.timeMs;
      heldMs = way === 0 ? 0 : heldMs + elapsedMs;
      if (way !== 0)
        turnTo(aim + way * elapsedMs * KEY_TURN_A_MS[heldMs < FINE_MS ? 'first' : 'later']);
    },
    key({ action, repeat }) {
      if (action === 'confirm' && !repeat) spray();
      return action !== undefined;
    },
    coach,
    lossHoldMs: LOSS_HOLD_MS,
    summary: () => ({
      title: t('The imps are out in the street!'),
      facts: [
        [t('Turns'), formatScore(stage.state.turn)],
        [t('Drops'), formatScore(stage.state.tank)],
      ],
    }),
  };
}
