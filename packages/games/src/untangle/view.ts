import { at, clamp, minBy, PI, range, sum, vec, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  clipped,
  contains,
  disc,
  createViewport,
  drawButtons,
  pressButton,
  shape,
  shifted,
  centreOf,
  type Coaching,
  type Drag,
  drawBackdrop,
  easeBack,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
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
import { drawMeter } from '../kits/gauges/view/gauges';
import { newestAt } from '../kits/puzzles/elements';
import { deskFor } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { drawPar, parSummary } from '../kits/puzzles/view/par';
import { STEPS } from '../kits/puzzles/view/steps';
import { ZOOM_SIGN } from '../kits/puzzles/view/zoom';
import { type Advice, adviceFor } from './advice';
import { FIRST_LEVEL, isMet, unmetIn } from './errands';
import { t } from './messages';
import type { Move } from './rules';
import { type Cue, SIDE, type State, type Thread } from './state';
import { drawErrand } from './view/errands';
import { drawDew, drawHedgerow, drawWeaver } from './view/hedgerow';
import { LESSONS, reasonFor } from './view/hint';
import { drawTangled, drawTaut } from './view/silk';
import { tangledIn } from './web';

const PLINK: Sound = { frequency: 780, volume: 0.4, release: 0.25, slide: 2 };
const GRAB = 24;
const KEY_STEP = 14;
const TWANG_MS = 600;
const MOST_ZOOM = 3;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { threads, fixed, look } = stage.state;
  const isChecked = stage.state.errors !== 'hidden';
  const viewport = createViewport(stage, {
    window: () => deskFor(stage.size).board,
    world: inset(rect(0, 0, SIDE, SIDE), -18),
    mostZoom: MOST_ZOOM,
  });
  const onStage = (spot: Vec): Vec => viewport.camera().toStage(spot);
  const inWeb = (point: Vec): Vec => viewport.camera().toWorld(point);
  const zoomOut = (): boolean => viewport.zoomBy(1 / MOST_ZOOM);
  const zoomButton = (): Button => ({
    id: 'zoom',
    label: t('Zoom'),
    words: '',
    color: '#1f8f88',
    area: rect(stage.size.width - 56, stage.size.height - 48, 48, 44),
    choose: () => viewport.zoomBy(1.75) || zoomOut(),
  });
  const within = ({ x, y }: Vec): Vec =>
    xy(Math.round(clamp(x, 0, SIDE)), Math.round(clamp(y, 0, SIDE)));
  /** The drops of a large web are smaller, so that its threads show. */
  const dewSize = Math.min(1, Math.sqrt(16 / stage.state.drops.length));
  let held: { drop: number; spot: Vec } | undefined;
  let hinted: Advice | undefined;
  let movedMs = -Infinity;
  /** Kept for as long as no drop moves, since every thread must be tried against every other. */
  let known = { lie: '', tangled: threads };

  function tangledAmong(drops: readonly Vec[]): Thread[] {
    const lie = JSON.stringify(drops);
    if (lie !== known.lie) known = { lie, tangled: tangledIn(drops, threads) };
    return known.tangled;
  }

  function takeUp(drop: number): void {
    const spot = at(stage.state.drops, drop);
    if (drop < fixed) return stage.nudge(onStage(spot), t('A thorn holds that one'));
    held = { drop, spot };
    stage.sound(sounds.pick);
  }

  function putDown(): void {
    if (held) stage.play({ drop: held.drop, ...held.spot });
    held = undefined;
  }

  function grab(point: Vec): Drag | undefined {
    if (held || !contains(deskFor(stage.size).board, point)) return undefined;
    const [spot, { drops }] = [inWeb(point), stage.state];
    const drop = minBy(range(drops.length), (one) => vec.distance(at(drops, one), spot)) ?? 0;
    if (vec.distance(at(drops, drop), spot) > GRAB / viewport.zoom) return undefined;
    takeUp(drop);
    const grip = vec.subtract(at(drops, drop), spot);
    return {
      move: (onward) => held && (held.spot = within(vec.add(inWeb(onward), grip))),
      release: () => held?.spot !== at(drops, drop) && putDown(),
      cancel: () => (held = undefined),
    };
  }

  function tap(point: Vec): void {
    if (held) held.spot = within(inWeb(point));
    putDown();
  }

  function drawWeb(pen: Pen): void {
    const { state, tweens, timeMs } = stage;
    const drops = state.drops.map((spot, drop) =>
      drop === held?.drop
        ? tweens.point(`drop ${drop}`, held.spot, { durationMs: 1 })
        : tweens.point(`drop ${drop}`, spot),
    );
    const tangled = isChecked ? tangledAmong(drops) : [];
    const twang = progress(timeMs, movedMs, TWANG_MS);
    for (const thread of threads) {
      const [from, to] = [at(drops, thread[0]), at(drops, thread[1])];
      const isPlucked = state.isSolved || thread.includes(state.last ?? -1);
      const bow = isPlucked ? 7 * (1 - twang) * Math.sin(4 * PI * twang) : 0;
      if (held && thread.includes(held.drop)) line(pen, [from, to], '#ffe14d60', 9);
      if (tangled.includes(thread)) drawTangled(pen, from, to, viewport.zoom);
      else drawTaut(pen, from, to, state.isSolved ? '#ffe98a' : '#dff8ff', bow);
    }
    for (const errand of state.errands)
      drawErrand(pen, errand, drops, isMet(errand, drops, threads));
    if (hinted)
      for (const spot of [at(drops, hinted.drop), hinted.spot])
        disc(pen, spot, 16, { fill: '#0b2c40a0', stroke: '#ffe14d', width: 2.5 });
    drops.forEach((spot, drop) => {
      const scale =
        drop === held?.drop ? 1.3 : state.isSolved ? 1 + 0.2 * pulse(timeMs + 9 * spot.x, 800) : 1;
      placed(pen, { ...spot, scale: (scale * dewSize) / Math.sqrt(viewport.zoom) }, () =>
        stage.cached(pen, `dew ${drop < fixed}`, rectAround(ORIGIN, 50), (sprite) =>
          drawDew(sprite, drop < fixed),
        ),
      );
    });
  }

  /** She watches the drop in hand, and lets herself down into the web once it is mended. */
  function drawSpider(pen: Pen): void {
    const { state, size, tweens, timeMs } = stage;
    const { board, host } = deskFor(size);
    const perch = state.isSolved ? centreOf(board) : xy(host.x, host.y - 62);
    const { x, y } = tweens.point('spider', perch, { durationMs: 900, easing: easeBack });
    const spot = xy(x, y + 4 * Math.sin(timeMs / 700));
    const gaze = vec.normalize(vec.subtract(held ? onStage(held.spot) : centreOf(board), spot));
    line(pen, [xy(x, 0), spot], '#ffffffc0', 1.2);
    placed(pen, { ...host, ...spot }, () =>
      drawWeaver(pen, look, timeMs / (state.isSolved ? 90 : 300), gaze),
    );
  }

  function drawProgress(pen: Pen): void {
    const free = threads.length - known.tangled.length;
    const share = stage.tweens.value('free', free / threads.length);
    drawMeter(
      pen,
      rect(8, 9, 118, 26),
      share,
      '#38b8e8',
      t('Free {free}/{all}', { free, all: threads.length }),
    );
  }

  function coach(): Coaching | undefined {
    if (!hinted) {
      const { state } = stage;
      const lesson = newestAt(state.level, FIRST_LEVEL, LESSONS);
      if (stage.fresh) return { words: lesson ?? t('Move the drops until no threads cross') };
      const [errand] = unmetIn(state);
      return errand && isChecked && known.tangled.length === 0
        ? { words: LESSONS[errand.kind] }
        : undefined;
    }
    return {
      words: reasonFor(hinted),
      path: [at(stage.state.drops, hinted.drop), hinted.spot].map(onStage),
    };
  }

  return {
    draw(pen) {
      const { state, size } = stage;
      const { board } = deskFor(size);
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => drawHedgerow(picture, area, board));
      clipped(pen, board, 8, () => viewport.easedCamera().look(pen, () => drawWeb(pen)));
      drawSpider(pen);
      if (isChecked) drawProgress(pen);
      drawPar(pen, size, state);
      drawButtons(pen, [zoomButton()]);
      placed(pen, centreOf(shifted(zoomButton().area, 0, -2)), () =>
        shape(pen, ZOOM_SIGN, { stroke: '#ffffff', width: 2.4 }),
      );
    },
    cue(cue) {
      [hinted, movedMs] = [undefined, stage.timeMs];
      if (cue.kind === 'solved') {
        zoomOut();
        return stage.sound(sounds.cheer);
      }
      stage.sound(PLINK, { step: Math.round(8 * (1 - cue.tangled / threads.length)) });
      stage.announce(
        t('{tangled, plural, one {# thread is tangled} other {# threads are tangled}}', {
          tangled: cue.tangled,
        }),
      );
    },
    press: (point) =>
      pressButton(stage, [zoomButton()], point) ? undefined : viewport.press(point, { grab, tap }),
    wheel: (point, notches) => viewport.zoomBy(1.2 ** notches, point),
    key({ action }) {
      if (!held || !action) return false;
      if (isWay(action)) held.spot = within(vec.add(held.spot, vec.scale(STEPS[action], KEY_STEP)));
      else putDown();
      if (held) viewport.bring(held.spot);
      return true;
    },
    targets: () => [
      ...stage.state.drops.map((spot, drop) => ({
        id: `drop ${drop}`,
        label: t('Drop {number}, tied to {others}', {
          number: drop + 1,
          others: listed(
            ...threads.flatMap((thread) =>
              thread.includes(drop) ? String(sum(thread) - drop + 1) : [],
            ),
          ),
        }),
        area: rectAround(onStage(spot), 36),
        focus: () => viewport.bring(spot),
        choose: () => takeUp(drop),
      })),
      zoomButton(),
    ],
    coach,
    hint() {
      [held, hinted] = [undefined, adviceFor(stage.state)];
      zoomOut();
    },
    undone: () => (held = hinted = undefined),
    endHoldMs: 1700,
    summary: () => parSummary(t('Good as new!'), stage.state),
  };
}
