import { at, clamp, PI, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  type Coaching,
  contains,
  type Drag,
  drawBackdrop,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  type Target,
  type View,
  xy,
} from '@playloft/engine/stage';
import { isWay } from '../kits/arcade/view/flicks';
import { cameraFitting } from '../kits/arcade/view/framing';
import { newestAt } from '../kits/puzzles/elements';
import { deskFor, squareLabel } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { drawPar, parSummary } from '../kits/puzzles/view/par';
import { STEPS } from '../kits/puzzles/view/steps';
import { allows, isBarred, isFree, type Reached, slidesIn, squareOf, wayOut } from './jam';
import { t } from './messages';
import type { Move } from './rules';
import { FIRST_LEVEL } from './snags';
import { type Car, type Cue, SIZE, type State } from './state';
import { LESSONS, reasonFor } from './view/hint';
import { drawBarrier, drawPad, drawRoofSign } from './view/snags';
import { drawCar, drawCarPark, drawCornet, drawSeaside, drawVan, SQUARE } from './view/vehicles';

const PURR: Sound = {
  frequency: 110,
  volume: 0.4,
  wave: 'saw',
  sustain: 0.05,
  release: 0.12,
  slide: 1,
  muffle: 500,
};
const LOT = rect(-10, -10, SIZE * SQUARE + 20, SIZE * SQUARE + 20);

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { cars, look, snag, level } = stage.state;
  const camera = (): Camera => cameraFitting(LOT, inset(deskFor(stage.size).board, -6));
  let held: number | undefined;
  /** Where the held car is, while it is dragged. */
  let dragged: number | undefined;
  let hinted: Reached | 'none' | undefined;

  const spotOf = ({ isAcross, lane }: Car, along: number): Vec =>
    vec.scale(isAcross ? xy(along, lane + 0.5) : xy(lane + 0.5, along), SQUARE);
  const middleOf = (car: number, place = at(stage.state.places, car)): Vec =>
    spotOf(at(cars, car), place + at(cars, car).length / 2);
  const alongAt = (car: number, point: Vec): number =>
    camera().toWorld(point)[at(cars, car).isAcross ? 'x' : 'y'] / SQUARE;

  function areaOf(car: number): Rect {
    const { isAcross, length } = at(cars, car);
    const [long, short] = [length * SQUARE * camera().zoom, SQUARE * camera().zoom];
    return rectAround(
      camera().toStage(middleOf(car)),
      isAcross ? long : short,
      isAcross ? short : long,
    );
  }

  const targets = (): Target[] =>
    cars.map(({ isAcross, lane }, car) => {
      const square = squareOf(at(cars, car), at(stage.state.places, car));
      const what =
        car === 0
          ? t('the van')
          : at(cars, car).length === 1
            ? t('a cone')
            : isAcross
              ? t('a car along row {number}', { number: lane + 1 })
              : t('a car down column {number}', { number: lane + 1 });
      return {
        id: `car ${car}`,
        label: squareLabel(SIZE, square, what),
        area: areaOf(car),
        choose: () => (held = held === car ? undefined : car),
      };
    });

  function press(point: Vec): Drag | undefined {
    const car = cars.findIndex((_, one) => contains(areaOf(one), point));
    if (car < 0) {
      if (held === undefined) return undefined;
      const [square, from] = [Math.floor(alongAt(held, point)), at(stage.state.places, held)];
      stage.attempt(
        { car: held, to: square < from ? square : square - at(cars, held).length + 1 },
        point,
      );
      return (held = undefined);
    }
    const from = at(stage.state.places, car);
    const reach = [
      from,
      ...slidesIn(stage.state).flatMap((slide) => (slide.car === car ? slide.to : [])),
    ];
    held = car;
    return {
      move: (onward) =>
        (dragged = clamp(
          from + alongAt(car, onward) - alongAt(car, point),
          Math.min(...reach),
          Math.max(...reach),
        )),
      release() {
        if (stage.play({ car, to: Math.round(dragged ?? from) })) held = undefined;
        dragged = undefined;
      },
      cancel: () => (dragged = undefined),
    };
  }

  function drawCars(pen: Pen): void {
    const { places } = stage.state;
    cars.forEach(({ isAcross, length }, car) => {
      const isDragged = car === held && dragged !== undefined;
      const isLeaving = car === 0 && isFree(places);
      const place = stage.tweens.chase(
        `car ${car}`,
        isLeaving ? 16 : isDragged ? (dragged ?? 0) : at(places, car),
        isLeaving ? 600 : isDragged ? 1 : 35,
      );
      placed(pen, { ...middleOf(car, place), angle: isAcross ? 0 : PI / 2 }, () => {
        if (car === held) box(pen, rectAround(ORIGIN, length * SQUARE, SQUARE), 14, '#ffe14d');
        stage.cached(
          pen,
          `car ${car}`,
          rectAround(ORIGIN, length * SQUARE + 6, SQUARE + 6),
          (sprite) => (car === 0 ? drawVan(sprite, look) : drawCar(sprite, length, car)),
        );
        if (snag && snag.kind !== 'barrier' && snag.car === car)
          drawRoofSign(pen, snag, !allows(stage.state, { car, to: place }));
      });
    });
  }

  function coach(): Coaching | undefined {
    if (hinted === 'none') return { words: t('No way was found from here. Undo, or restart') };
    const lesson = newestAt(level, FIRST_LEVEL, LESSONS) ?? t('Slide the cars to let the van out');
    if (!hinted?.by) return stage.fresh ? { words: lesson } : undefined;
    const { car, to } = hinted.by;
    const nose = to < at(stage.state.places, car) ? to : to + at(cars, car).length - 1;
    return {
      words: reasonFor(stage.state, hinted.by, hinted.moves),
      path: [middleOf(car), spotOf(at(cars, car), nose + 0.5)].map((spot) =>
        camera().toStage(spot),
      ),
    };
  }

  return {
    draw(pen) {
      const { state, size, timeMs } = stage;
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => {
        drawSeaside(picture, area);
        camera().look(picture, () => drawCarPark(picture));
      });
      camera().look(pen, () => {
        if (snag?.kind === 'barrier') drawPad(pen, snag.pad);
        drawCars(pen);
        if (snag?.kind === 'barrier')
          drawBarrier(pen, stage.tweens.value('barrier', isBarred(state) ? 0 : 1));
      });
      placed(pen, deskFor(size).host, () =>
        placed(pen, { y: -46, scale: 1.7, angle: 0.08 * Math.sin(timeMs / 500) }, () =>
          drawCornet(pen, look),
        ),
      );
      drawPar(pen, size, state);
    },
    cue(cue) {
      hinted = undefined;
      stage.sound(cue.kind === 'slid' ? PURR : sounds.cheer);
      if (cue.kind === 'slid') stage.announce(at(targets(), cue.car).label);
    },
    press,
    key({ action, repeat }) {
      if (held === undefined || !isWay(action)) return false;
      const step = STEPS[action][at(cars, held).isAcross ? 'x' : 'y'];
      if (!repeat) stage.attempt({ car: held, to: at(stage.state.places, held) + step });
      return true;
    },
    targets,
    coach,
    hint: () => void (hinted = wayOut(stage.state) ?? 'none'),
    undone: () => (hinted = held = undefined),
    endHoldMs: 1500,
    summary: () => parSummary(t('Off to the beach!'), stage.state),
  };
}
