import { at, clamp, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  type Camera,
  centreOf,
  clipped,
  contains,
  createViewport,
  darken,
  disc,
  drawButtons,
  easeIn,
  formatScore,
  type Pen,
  placed,
  pressButton,
  pulse,
  radial,
  rect,
  sounds,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { heldAxis } from '../kits/arcade/view/stick';
import { drawTally } from '../kits/arcade/view/tally';
import { CURIO_NAMES } from '../kits/curios/names';
import { drawCurio } from '../kits/curios/view/art';
import { EVENING } from '../kits/puzzles/view/music';
import { t } from './messages';
import { MOST_MISSES, starsOf } from './rules';
import { allLeft, huntOf, itemsLeft, SIDE } from './scene';
import type { Cue, Hunt, State } from './state';
import { drawHouse, drawItem, houseOf } from './view/house';
import { drawList, drawMagnifier, linesShown, type MuddleStage, roomsFor } from './view/lists';

const WORLD = rect(0, 0, SIDE, SIDE);
const KEY_UNITS_A_MS = 0.22;
const HINT_MS = 3500;
const PEEK_MS = 3000;
const NEWS: Partial<Record<Hunt, string>> = {
  topsy: t('Things lie every way up'),
  scraps: t('The list shows only a scrap of each thing'),
  tiny: t('Everything has shrunk. Zoom in'),
  memory: t('The list turns over. Tap it, or press L, to peek'),
  faded: t('The colours have faded, so go by shape'),
  single: t('The magpie asks for one thing at a time'),
};

export function createView(stage: MuddleStage): View<State, Cue> {
  const viewport = createViewport(stage, {
    window: () => roomsFor(stage.size).window,
    world: WORLD,
    mostZoom: 3.4,
  });
  let cursor: Vec | undefined;
  let lamp = centreOf(WORLD);
  let hinted: { spot: Vec; atMs: number } | undefined;
  let peekedMs = 0;
  viewport.zoomBy(1.7);

  const peek = (): void => void (peekedMs = stage.timeMs);

  function pick({ x, y }: Vec): void {
    if (contains(WORLD, xy(x, y))) stage.play({ x: Math.round(x), y: Math.round(y) });
  }

  function buttons(): Button[] {
    const { window } = roomsFor(stage.size);
    return [t('Zoom in'), t('Zoom out')].map((label, index) => ({
      id: `zoom ${index}`,
      label,
      words: index === 0 ? '+' : '−',
      area: rect(window.width - 48, window.height - 98 + 48 * index, 44, 44),
      color: '#5a45a8',
      choose: () => void viewport.zoomBy(index === 0 ? 1.4 : 1 / 1.4),
    }));
  }

  function moveCursor(elapsedMs: number): void {
    const lean = xy(heldAxis(stage), heldAxis(stage, 'up', 'down'));
    if (vec.length(lean) === 0) return;
    const { x, y } = vec.add(
      cursor ?? viewport.camera().toWorld(centreOf(roomsFor(stage.size).window)),
      vec.scale(lean, KEY_UNITS_A_MS * elapsedMs),
    );
    cursor = xy(clamp(x, 0, SIDE), clamp(y, 0, SIDE));
    viewport.bring(cursor);
  }

  function drawScene(pen: Pen, camera: Camera): void {
    const { state, size, timeMs } = stage;
    const { window } = roomsFor(size);
    const fixed = {
      ...state,
      items: state.items.filter(
        ({ curio }) => !state.list.some(({ curios }) => curios.includes(curio)),
      ),
    };
    box(pen, window, 0, darken(houseOf(state.level).wood, 0.55));
    camera.look(pen, () => {
      stage.cached(pen, 'house', WORLD, (picture) => drawHouse(picture, fixed));
      for (const item of allLeft(state)) drawItem(pen, item);
    });
    if (huntOf(state.level) === 'faded')
      placed(pen, {}, () => {
        pen.globalCompositeOperation = 'color';
        box(pen, window, 0, '#a8845a');
      });
    const light = camera.toStage(cursor ?? (size.touch ? camera.toWorld(centreOf(window)) : lamp));
    if (huntOf(state.level) === 'dark')
      box(pen, window, 0, radial(pen, light, 170, ['#ffe9a010', [0.6, '#120a3020'], '#120a30f0']));
    if (hinted && timeMs < hinted.atMs + HINT_MS)
      disc(pen, camera.toStage(hinted.spot), (62 + 8 * pulse(timeMs, 700)) * camera.zoom, {
        stroke: '#fff27a',
        width: 4,
      });
    if (cursor) placed(pen, camera.toStage(cursor), () => drawMagnifier(pen, state.lens));
  }

  return {
    draw(pen, { elapsedMs }) {
      const { state, size } = stage;
      moveCursor(elapsedMs);
      stage.music(EVENING);
      clipped(pen, roomsFor(size).window, 0, () => drawScene(pen, viewport.easedCamera()));
      if (!state.hasBegun) peek();
      drawList(stage, pen, huntOf(state.level) === 'memory' && stage.timeMs > peekedMs + PEEK_MS);
      drawButtons(pen, buttons());
      drawTally(pen, xy(48, 20), formatScore(allLeft(state).length), () =>
        placed(pen, { scale: 0.45 }, () => drawMagnifier(pen, state.lens)),
      );
    },
    cue(cue) {
      const { effects, state, size } = stage;
      if (cue.kind === 'solved') return stage.sound(sounds.cheer);
      if (cue.kind === 'missed') {
        const words =
          state.misses > MOST_MISSES - 6
            ? t('{count} wrong taps left', { count: MOST_MISSES - state.misses })
            : cue.curio
              ? CURIO_NAMES[cue.curio]
              : t('Nothing there');
        return stage.nudge(viewport.camera().toStage(cue.at), words);
      }
      const item = at(state.items, cue.item);
      const spot = viewport.camera().toStage(item);
      effects.burst(spot, {
        colors: ['#fff27a', '#ffffff'],
        form: 'spark',
        count: 14,
        reach: 50,
        fall: 0,
      });
      effects.float(spot, `+${cue.points}`, { color: '#fff27a' });
      effects.play(650, (pen, share) =>
        placed(
          pen,
          {
            ...vec.mix(spot, centreOf(roomsFor(size).list), easeIn(share)),
            scale: 1 + 1.2 * thereAndBack(share),
          },
          () => drawCurio(pen, item.curio, item.paint),
        ),
      );
      stage.sound(sounds.note, { step: Math.min(10, cue.streak) });
      stage.announce(CURIO_NAMES[item.curio]);
    },
    press(point) {
      if (contains(roomsFor(stage.size).list, point)) peek();
      if (pressButton(stage, buttons(), point) || !contains(roomsFor(stage.size).window, point))
        return undefined;
      cursor = undefined;
      return viewport.press(point, { tap: (spot) => pick(viewport.camera().toWorld(spot)) });
    },
    hover(point) {
      lamp = viewport.camera().toWorld(point);
      return false;
    },
    wheel: (point, notches) => viewport.zoomBy(1.2 ** notches, point),
    key({ action, key, repeat }) {
      if (key === 'l' || action === 'back') peek();
      if (key === '+' || key === '=' || key === '-')
        return viewport.zoomBy(key === '-' ? 1 / 1.4 : 1.4);
      if (action === 'confirm' && !repeat) pick(cursor ?? centreOf(WORLD));
      return action !== undefined;
    },
    canHint: () => true,
    hint() {
      const [item] = itemsLeft(stage.state, linesShown(stage.state)[0]?.curios ?? []);
      if (!item) return;
      hinted = { spot: vec.add(item, vec.fromAngle(item.x, 26)), atMs: stage.timeMs };
      viewport.bring(item);
    },
    coach: () =>
      stage.fresh
        ? {
            words:
              NEWS[huntOf(stage.state.level)] ?? t('Drag to look round. Tap what is on the list'),
          }
        : undefined,
    summary() {
      const { state } = stage;
      const isWon = allLeft(state).length === 0;
      const facts = [
        [t('Seconds'), formatScore(Math.round(state.ticks / TICKS_PER_SECOND))],
        [t('Wrong taps'), formatScore(state.misses)],
      ] as const;
      return {
        title: isWon ? t('All found!') : t('The magpie keeps them'),
        stars: isWon ? starsOf(state) : 0,
        facts,
      };
    },
  };
}
