import { at, clamp, minBy, range, sum, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  type Coaching,
  type Drag,
  drawBackdrop,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rect,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { isWay } from '../kits/arcade/view/flicks';
import { cameraFitting } from '../kits/arcade/view/framing';
import { deskFor } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { drawPar, parSummary } from '../kits/puzzles/view/par';
import { t } from './messages';
import type { Move } from './rules';
import { type Cue, SIDE, type State } from './state';
import { drawDew, drawHedgerow, drawWeaver } from './view/hedgerow';
import { tangledIn, worstDrop } from './web';

const PLINK: Sound = { frequency: 780, volume: 0.4, release: 0.25, slide: 2 };
const GRAB = 24;
const KEY_STEP = 14;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { threads, fixed, look } = stage.state;
  const camera = (): Camera =>
    cameraFitting(inset(rect(0, 0, SIDE, SIDE), -14), deskFor(stage.size).board);
  const within = ({ x, y }: Vec): Vec =>
    xy(Math.round(clamp(x, 0, SIDE)), Math.round(clamp(y, 0, SIDE)));
  let held: { drop: number; spot: Vec } | undefined;
  let hinted: number | undefined;

  function takeUp(drop: number): void {
    const spot = at(stage.state.drops, drop);
    if (drop < fixed) return stage.nudge(camera().toStage(spot), t('A thorn holds that one'));
    held = { drop, spot };
    stage.sound(sounds.pick);
  }

  function putDown(): void {
    if (held) stage.play({ drop: held.drop, ...held.spot });
    held = undefined;
  }

  function press(point: Vec): Drag | undefined {
    const spot = camera().toWorld(point);
    if (held) {
      held.spot = within(spot);
      putDown();
      return undefined;
    }
    const { drops } = stage.state;
    const drop = minBy(range(drops.length), (one) => vec.distance(at(drops, one), spot)) ?? 0;
    if (vec.distance(at(drops, drop), spot) > GRAB) return undefined;
    takeUp(drop);
    return {
      move: (onward) =>
        held &&
        (held.spot = within(
          vec.add(at(drops, drop), vec.subtract(camera().toWorld(onward), spot)),
        )),
      release: (end) => vec.distance(end, point) > 6 && putDown(),
      cancel: () => (held = undefined),
    };
  }

  function drawWeb(pen: Pen): void {
    const { state, tweens, timeMs } = stage;
    const drops = state.drops.map((spot, drop) =>
      drop === held?.drop
        ? tweens.point(`drop ${drop}`, held.spot, { durationMs: 1 })
        : tweens.point(`drop ${drop}`, spot),
    );
    const tangled = tangledIn(drops, threads);
    for (const thread of threads) {
      const path = thread.map((drop) => at(drops, drop));
      if (held && thread.includes(held.drop)) line(pen, path, '#ffe14d60', 9);
      if (tangled.includes(thread)) line(pen, path, '#ff9ab8', 2.2, [7, 5]);
      else line(pen, path, state.isSolved ? '#fff3a8' : '#f2fcff', 2.6);
    }
    drops.forEach((spot, drop) => {
      const scale =
        drop === held?.drop ? 1.3 : state.isSolved ? 1 + 0.2 * pulse(timeMs + 9 * spot.x, 800) : 1;
      placed(pen, { ...spot, scale }, () =>
        stage.cached(pen, `dew ${drop < fixed}`, rectAround(ORIGIN, 50), (sprite) =>
          drawDew(sprite, drop < fixed),
        ),
      );
    });
  }

  function coach(): Coaching | undefined {
    const { drops, homes } = stage.state;
    if (hinted === undefined)
      return stage.fresh ? { words: t('Move the drops until no threads cross') } : undefined;
    return {
      words: t('This drop is the most tangled, and belongs here'),
      path: [at(drops, hinted), at(homes, hinted)].map((spot) => camera().toStage(spot)),
    };
  }

  return {
    draw(pen) {
      const { state, size, timeMs } = stage;
      const { board, host } = deskFor(size);
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => drawHedgerow(picture, area, board));
      const perch = xy(host.x, host.y - 48 + 4 * Math.sin(timeMs / (state.isSolved ? 120 : 700)));
      line(pen, [xy(perch.x, 0), perch], '#ffffffc0', 1.2);
      placed(pen, { ...host, ...perch }, () => drawWeaver(pen, look, timeMs / 300));
      camera().look(pen, () => drawWeb(pen));
      drawPar(pen, size, state);
    },
    cue(cue) {
      hinted = undefined;
      if (cue.kind === 'solved') return stage.sound(sounds.cheer);
      stage.sound(PLINK, { step: Math.round(8 * (1 - cue.tangled / threads.length)) });
      stage.announce(
        t('{tangled, plural, one {# thread is tangled} other {# threads are tangled}}', {
          tangled: cue.tangled,
        }),
      );
    },
    press,
    key({ action }) {
      if (!held || !action) return false;
      const step = isWay(action)
        ? { left: xy(-1, 0), right: xy(1, 0), up: xy(0, -1), down: xy(0, 1) }[action]
        : undefined;
      if (step) held.spot = within(vec.add(held.spot, vec.scale(step, KEY_STEP)));
      else putDown();
      return true;
    },
    targets: () =>
      stage.state.drops.map((spot, drop) => ({
        id: `drop ${drop}`,
        label: t('Drop {number}, tied to {others}', {
          number: drop + 1,
          others: listed(
            ...threads.flatMap((thread) =>
              thread.includes(drop) ? String(sum(thread) - drop + 1) : [],
            ),
          ),
        }),
        area: rectAround(camera().toStage(spot), 36),
        choose: () => takeUp(drop),
      })),
    coach,
    hint: () => void ([held, hinted] = [undefined, worstDrop(stage.state)]),
    undone: () => (held = hinted = undefined),
    endHoldMs: 1700,
    summary: () => parSummary(t('Good as new!'), stage.state),
  };
}
