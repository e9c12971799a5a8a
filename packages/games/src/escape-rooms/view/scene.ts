/** The part of the room that she faces, and a lock or a clue close up. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  chip,
  createCamera,
  inset,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  type Stage,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawLayers, ellipse } from '../../kits/arcade/view/layers';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { drawCurio } from '../../kits/curios/view/art';
import { t } from '../messages';
import { gemsHeld, gemsNeeded, isCode, PLACES } from '../plans';
import type { Move } from '../rules';
import type { State } from '../state';
import { drawClue } from './clues';
import { BAY, drawBay, drawDoor, drawHolder, TALL } from './rooms';
import { drawSeal } from './seals';
import { legendOf } from './words';

export const BAG_HEIGHT = 62;
const BAYS = PLACES + 1;
export type HotelStage = Stage<State, Move>;
export type Close = { kind: 'lock' | 'clue'; box: number };
export function wrapped(bay: number): number {
  return ((bay % BAYS) + BAYS) % BAYS;
}

export function baysInSight(stage: HotelStage): number {
  return stage.size.portrait ? 2 : 4;
}

export function panel(stage: HotelStage): Rect {
  return rectAround(xy(stage.size.width / 2, (stage.size.height - BAG_HEIGHT) / 2), 340, 300);
}

export function cameraAt(stage: HotelStage, first: number): Camera {
  const { width, height } = stage.size;
  const zoom = Math.min(width / (BAY * baysInSight(stage)), (height - BAG_HEIGHT) / (TALL - 40));
  return createCamera({
    focus: xy(BAY * (first + baysInSight(stage) / 2), 205),
    at: xy(width / 2, (height - BAG_HEIGHT) / 2),
    zoom,
  });
}

export function drawRoom(stage: HotelStage, facing: number, pen: Pen): void {
  const { state, tweens } = stage;
  const first = tweens.value('facing', facing, { durationMs: 320 });
  const bays = range(baysInSight(stage) + 3).map((offset) => Math.floor(first) - 1 + offset);
  cameraAt(stage, first).look(pen, () => {
    for (const bay of bays) {
      const place = wrapped(bay) - 1;
      const [box, clue] = [
        state.boxes[state.floor[place] ?? -1],
        state.boxes[state.wall[place] ?? -1],
      ];
      placed(pen, { x: BAY * bay }, () => {
        stage.cached(
          pen,
          `bay ${place} ${state.bag.includes('torch')}`,
          rect(-1, -200, BAY + 2, 740),
          (picture) => {
            drawBay(picture, state.level, place + 1, {
              above: place >= 0 && !clue,
              below: place >= 0 && !box,
            });
            if (clue) placed(picture, { x: BAY / 2, y: 120 }, () => drawClue(picture, clue, state));
          },
        );
        if (place < 0)
          drawDoor(
            pen,
            state.level,
            { held: gemsHeld(state), needed: gemsNeeded(state) },
            tweens.value('door', Number(state.isOut), { durationMs: 450 }),
          );
        if (box) placed(pen, { x: BAY / 2, y: 372 }, () => drawHolder(pen, state.level, box));
      });
    }
  });
}

export function drawClose(stage: HotelStage, pen: Pen, { kind, box: index }: Close): void {
  const { state, size } = stage;
  const target = at(state.boxes, index);
  const { lock } = target;
  const { x, y } = centreOf(panel(stage));
  box(pen, wholeOf(size), 0, '#120a30b0');
  if (kind === 'clue')
    return placed(pen, { x, y: y - 14, scale: 2 }, () => drawClue(pen, target, state));
  box(pen, panel(stage), 20, lit(pen, '#c9953a', 300, 3, xy(x, y)));
  box(pen, inset(panel(stage), 9), 13, { stroke: '#ffe9a880', width: 2 });
  box(
    pen,
    rectAround(xy(x, y + 4), 62 * target.answer.length + 10, 90),
    14,
    outlined('#4a2c14', 2),
  );
  for (const corner of [xy(-148, -128), xy(148, -128)])
    placed(pen, { x: x + corner.x, y: y + corner.y }, () =>
      drawLayers(pen, [
        [ellipse(0, 0, 7), '#ffe08a'],
        ['M-4-3L4 3', '#6a4414', 2],
      ]),
    );
  if (isCode(lock)) placed(pen, { x, y: y - 116, scale: 1.8 }, () => drawSeal(pen, lock));
  legendOf(target, state.bag).forEach((curio, dial) =>
    placed(pen, { x: x + 62 * (dial - (target.answer.length - 1) / 2), y: y - 62 }, () =>
      drawCurio(pen, curio, 1),
    ),
  );
  if (lock === 'cipher' && !state.bag.includes('letter'))
    chip(pen, t('A letter is missing from this frame'), xy(x, y - 62), { size: 14 });
  if (lock === 'colours' || lock === 'scales')
    target.answer.forEach((_, dial) =>
      box(
        pen,
        rect(
          x + 62 * (dial - (target.answer.length - 1) / 2) - 7,
          y - 50 - 9 * dial,
          14,
          10 + 9 * dial,
        ),
        2,
        '#6a4414',
      ),
    );
}
