import { at, range, TAU, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  type Drag,
  drawBackdrop,
  formatScore,
  inset,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Placement,
  progress,
  rect,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  type Target,
  targetAt,
  text,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { INK } from '../kits/arcade/view/toon';
import { drawMeter } from '../kits/gauges/view/gauges';
import { newestAt } from '../kits/puzzles/elements';
import { type Desk, deskFor } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { t } from './messages';
import { FLIP_TICKS, type Move, TIDY_PLATES } from './rules';
import type { Cue, Stack, State } from './state';
import { adviceFor, emptyPlates, FIRST_LEVEL, goalOf, runOn, SPOTS } from './table';
import {
  drawCook,
  drawCount,
  drawDiner,
  drawDish,
  drawLid,
  drawPancake,
  FLAVOURS,
  thicknessFor,
} from './view/diner';
import { drawGilded, drawPan, LESSONS } from './view/dishes';

const FLAP: Sound = { frequency: 300, volume: 0.4, release: 0.07, slide: 8, noise: 0.6 };
const FLIP_MS = (FLIP_TICKS * 1000) / TICKS_PER_SECOND;
/** A dragged stack rides above the finger. */
const LIFT = 30;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const desk = (): Desk => deskFor(stage.size, 84);
  const pitch = (): number => desk().board.width / 5.15;
  const plateSpot = (plate: number): Vec =>
    vec.add(
      centreOf(desk().board),
      xy(at(SPOTS, plate).x * pitch(), at(SPOTS, plate).y * pitch() + 10),
    );
  const handSpot = (stack: number): Vec =>
    vec.add(
      centreOf(desk().keys),
      stage.size.portrait ? xy(100 * (stack - 1), 4) : xy(0, 90 * (stack - 1)),
    );
  let chosen: number | undefined;
  let dragged: Vec | undefined;
  let hinted: ReturnType<typeof adviceFor>;
  /** Pancakes that are still in the air, on their way to a plate. */
  let flying = { to: -1, count: 0, untilMs: 0 };

  const inHand = (): number => chosen ?? stage.state.hand.findIndex((stack) => stack !== null);
  const put = (plate: number): void => stage.attempt({ stack: inHand(), plate }, plateSpot(plate));
  const describe = (stack: Stack): string =>
    stack.length > 0
      ? t('{count} {flavour} on top', {
          count: runOn(stack),
          flavour: at(FLAVOURS, stack.at(-1) ?? 0).name,
        })
      : t('empty');
  const handTargets = (): Target[] =>
    stage.state.hand.flatMap((stack, place) =>
      stack
        ? {
            id: `stack ${place}`,
            label: listed(t('In hand'), describe(stack)),
            area: rectAround(handSpot(place), 84),
            choose: () => (chosen = place),
          }
        : [],
    );
  const plateTargets = (): Target[] =>
    stage.state.plates.map((stack, plate) => ({
      id: `plate ${plate}`,
      label: listed(t('Plate {number}', { number: plate + 1 }), describe(stack)),
      area: rectAround(plateSpot(plate), pitch(), 0.87 * pitch()),
      choose: () => put(plate),
    }));

  function stampPancake(pen: Pen, flavour: number, placement: Placement): void {
    placed(pen, placement, () =>
      stage.cached(pen, `pancake ${flavour}`, rectAround(ORIGIN, 58, 46), (sprite) =>
        drawPancake(sprite, flavour),
      ),
    );
  }

  function drawStack(pen: Pen, stack: Stack, spot: Vec): void {
    placed(pen, { ...spot, scale: pitch() / 66 }, () => {
      stack.forEach((flavour, layer) =>
        stampPancake(pen, flavour, { y: -layer * thicknessFor(stack.length) }),
      );
      if (stack.length > 0)
        drawCount(pen, runOn(stack), (stack.length - 1) * thicknessFor(stack.length));
    });
  }

  function fly(from: Vec, to: Vec, flavour: number, count: number): void {
    stage.effects.play(FLIP_MS, (pen, share) =>
      range(count).forEach((one) => {
        const along = progress(share, (0.4 * one) / count, 0.6);
        const { x, y } = vec.mix(from, to, along);
        stampPancake(pen, flavour, {
          x,
          y: y - 18 - 34 * thereAndBack(along),
          scale: xy(1, Math.cos(TAU * along) || 0.1),
        });
      }),
    );
  }

  function react(cue: Cue): void {
    if (cue.kind === 'placed') [chosen, hinted] = [undefined, undefined];
    if (cue.kind === 'flipped') {
      flying = { ...cue, untilMs: stage.timeMs + FLIP_MS };
      fly(plateSpot(cue.from), plateSpot(cue.to), cue.flavour, cue.count);
      range(Math.min(6, cue.count)).forEach((step) =>
        stage.sound(FLAP, { step, delayMs: 35 * step }),
      );
    } else if (cue.kind === 'served') {
      fly(plateSpot(cue.plate), xy(90, 40), cue.flavour, cue.count);
      stage.effects.burst(plateSpot(cue.plate), {
        colors: [at(FLAVOURS, cue.flavour).color, '#ffffff'],
        count: 20,
        reach: 70,
      });
      if (cue.chain > 1)
        stage.effects.shout(t('Chain ×{chain}', { chain: cue.chain }), { size: 30 });
      stage.sound(sounds.coin, { step: cue.chain });
    } else stage.sound(cue.kind === 'placed' ? sounds.place : sounds.cheer);
  }

  function press(point: Vec): Drag | undefined {
    const stack = targetAt(handTargets(), point);
    (stack ?? targetAt(plateTargets(), point))?.choose();
    if (!stack) return undefined;
    return {
      move: (onward) => (dragged = vec.add(onward, xy(0, -LIFT))),
      release() {
        if (dragged) targetAt(plateTargets(), dragged)?.choose();
        dragged = undefined;
      },
      cancel: () => (dragged = undefined),
    };
  }

  return {
    draw(pen) {
      const { state, timeMs, tweens } = stage;
      const { board, host } = desk();
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => {
        drawDiner(picture, area, inset(board, -4), state.look);
        for (const spot of [...range(SPOTS.length).map(plateSpot), ...range(3).map(handSpot)])
          placed(picture, { ...spot, scale: pitch() / 66 }, () => drawDish(picture));
      });
      placed(pen, { ...host, x: host.x + (stage.size.portrait ? 70 : -16) }, () =>
        drawCook(pen, thereAndBack(progress(timeMs % 3000, 0, 700))),
      );
      for (const plate of [...state.pans, ...state.gilded])
        placed(pen, { ...plateSpot(plate), scale: pitch() / 66 }, () =>
          state.pans.includes(plate) ? drawPan(pen) : drawGilded(pen),
        );
      state.plates.forEach((stack, plate) => {
        const isAwaited = plate === flying.to && timeMs < flying.untilMs;
        drawStack(pen, isAwaited ? stack.slice(0, -flying.count) : stack, plateSpot(plate));
        if (at(state.lids, plate) <= state.served) return;
        placed(pen, plateSpot(plate), () => drawLid(pen));
        text(pen, String(state.lids[plate]), plateSpot(plate), {
          size: 18,
          weight: 700,
          color: INK,
        });
      });
      state.hand.forEach((stack, place) => {
        const isChosen = place === inHand();
        if (isChosen)
          oval(pen, vec.add(handSpot(place), xy(0, 3)), 38, 27, { stroke: '#ffb01f', width: 4 });
        if (stack)
          drawStack(
            pen,
            stack,
            (isChosen && dragged) ||
              tweens.point(`hand ${place} ${Math.floor(state.placed / 3)}`, handSpot(place), {
                from: vec.add(handSpot(place), xy(0, 90)),
              }),
          );
      });
      drawMeter(
        pen,
        rect(8, 9, 160, 26),
        Math.min(1, state.served / goalOf(state.level)),
        '#f2a21f',
        t('Served {served}/{goal}', { served: state.served, goal: goalOf(state.level) }),
      );
    },
    cue: react,
    press,
    targets: () => [...handTargets(), ...plateTargets()],
    coach() {
      const lesson = newestAt(stage.state.level, FIRST_LEVEL, LESSONS);
      if (!hinted && lesson && stage.fresh) return { words: lesson };
      if (!hinted)
        return stage.fresh
          ? { words: t('Put like beside like, to make ten'), path: [handSpot(0), plateSpot(9)] }
          : undefined;
      return {
        words:
          hinted.serves > 0
            ? t('This serves {count}', { count: hinted.serves })
            : t('This leaves the most room'),
        path: [handSpot(hinted.stack), plateSpot(hinted.plate)],
      };
    },
    undone: () => ([chosen, hinted] = [undefined, undefined]),
    hint: () => void (hinted = adviceFor(stage.state)),
    summary() {
      const room = emptyPlates(stage.state).length;
      const isWon = stage.state.served >= goalOf(stage.state.level);
      return {
        title: isWon ? t('Everyone is fed!') : t('The table is full'),
        stars: isWon ? (room >= TIDY_PLATES ? 3 : room >= TIDY_PLATES / 2 ? 2 : 1) : 0,
        facts: [[t('Empty plates'), formatScore(room)]],
      };
    },
  };
}
