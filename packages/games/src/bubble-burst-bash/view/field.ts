/** Draws the shaft with its roof, bubbles, aim and cannon, in bubble widths. */
import { lerp, PI, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  createCamera,
  disc,
  downward,
  drawBackdrop,
  easeBack,
  easeOut,
  fade,
  type Frame,
  glow,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  rectAround,
  shadow,
  shape,
  type Size,
  type Stage,
  text,
} from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import { type Bubble, CELLS, COLUMNS, ROW_HEIGHT, rowOf, spotOf } from '../board';
import { t } from '../messages';
import { DEADLY_ROW, type Move, rowsToSpare, type State } from '../rules';
import { aimAngle, courseOf, MUZZLE, pointAlong } from '../shot';
import {
  BUBBLE_RADIUS,
  colorOf,
  drawBubble,
  drawCannon,
  drawDragon,
  drawSky,
  PALETTE,
} from './art';

type BubbleStage = Stage<State, Move>;

export const DRAGON: Vec = { x: 2.1, y: 13.7 };
const SPARE: Vec = { x: 3.45, y: 13.85 };
const ART_SCALE = 0.5 / BUBBLE_RADIUS;
const LINE_Y = DEADLY_ROW * ROW_HEIGHT + 0.3;
const DOT_SPACING = 0.55;

export function cameraFor({ width, height }: Size): Camera {
  const zoom = Math.min(width / (COLUMNS + 0.5), height / 15.7);
  return createCamera({
    focus: { x: MUZZLE.x, y: 7.15 },
    at: { x: width / 2, y: height / 2 },
    zoom,
  });
}

export function putBubble(
  stage: BubbleStage,
  pen: Pen,
  bubble: Bubble,
  spot: Vec,
  scale = 1,
): void {
  placed(pen, { ...spot, scale: scale * ART_SCALE }, () =>
    stage.cached(pen, `${bubble.kind} ${bubble.color}`, rectAround(ORIGIN, 44), (sprite) =>
      drawBubble(sprite, bubble),
    ),
  );
}

function drawShaft(pen: Pen): void {
  const shaft = rect(0, -8, COLUMNS, LINE_Y + 9);
  box(pen, shaft, 0, downward(pen, shaft, ['#1d1048d0', [0.9, '#1d1048a0'], '#1d104800']));
  for (const x of [-0.13, COLUMNS + 0.13]) {
    const post = [
      { x, y: -8 },
      { x, y: 14.6 },
    ];
    shadow(pen, { x, y: 14.7 }, 0.6, 0.16);
    line(pen, post, '#fff1c9', 0.26);
    line(pen, post, PALETTE.rose, 0.2, [0.2, 0.6]);
  }
  shape(pen, 'M4.3 14.9L5 13.6H6L6.7 14.9z', lit(pen, '#7c5cf0', 1, 0.05, MUZZLE));
}

function drawRoof(pen: Pen, y: number): void {
  for (const stripe of range(COLUMNS)) {
    box(
      pen,
      rect(stripe, y - 20, 1, 20),
      [0, 0, 0.35, 0.35],
      stripe % 2 === 0 ? PALETTE.rose : '#fff1c9',
    );
  }
  const fold = rect(0, y - 1.4, COLUMNS, 1.4);
  box(pen, fold, 0, downward(pen, fold, ['#1d104800', '#1d104850']));
}

function drawAim(stage: BubbleStage, pen: Pen, aim: number): void {
  const { board, roofRows, loaded } = stage.state;
  const course = courseOf(board, roofRows, aim);
  const color = lighten(colorOf(loaded), 0.35);
  for (let distance = 1.2 + ((stage.timeMs / 700) % DOT_SPACING); ; distance += DOT_SPACING) {
    const dot = pointAlong(course, distance);
    if (!dot) break;
    disc(pen, dot, 0.1, color);
  }
  disc(pen, spotOf(course.cell), 0.42, { fill: fade(color, 0.25), stroke: color, width: 0.06 });
}

function drawCrew(stage: BubbleStage, pen: Pen, aim: number, loadedMs: number): void {
  const { state, timeMs } = stage;
  const settled = easeOut(progress(timeMs, loadedMs, 200));
  const gaze = vec.fromAngle(aimAngle(aim));
  placed(
    pen,
    { ...DRAGON, scale: { x: ART_SCALE, y: ART_SCALE * (1 + 0.03 * pulse(timeMs, 1500)) } },
    () => drawDragon(pen, gaze, rowsToSpare(state) < 3),
  );
  const recoiled = vec.subtract(MUZZLE, vec.scale(gaze, 0.2 * (1 - settled)));
  placed(pen, { ...recoiled, angle: aimAngle(aim) + PI / 2, scale: ART_SCALE }, () =>
    drawCannon(pen),
  );
  disc(pen, SPARE, 0.55, { stroke: '#ffffffb0', width: 0.05, dash: [0.3, 0.18] });
  putBubble(stage, pen, state.spare, SPARE, 0.4 + 0.45 * settled);
  putBubble(stage, pen, state.loaded, vec.mix(SPARE, MUZZLE, settled));
}

function drawTallies({ state, size }: BubbleStage, pen: Pen): void {
  const camera = cameraFor(size);
  const plate = camera.toStage({ x: 8.8, y: 13.9 });
  box(pen, rectAround(plate, 92, 40), 14, '#1d1048b0');
  text(
    pen,
    state.waves === undefined ? t('Roof drops in') : t('More come in'),
    { x: plate.x, y: plate.y - 9 },
    { size: 12 },
  );
  for (const pip of range(state.missesAllowed)) {
    const spot = { x: plate.x + 13 * (pip - (state.missesAllowed - 1) / 2), y: plate.y + 9 };
    disc(pen, spot, 4.5, pip < state.missesAllowed - state.misses ? PALETTE.brass : '#ffffff30');
  }
}

export function drawField(
  stage: BubbleStage,
  pen: Pen,
  frame: Frame<State>,
  aim: number,
  loadedMs: number,
): void {
  const { state, tweens, timeMs } = stage;
  const { flight } = state;
  const camera = cameraFor(stage.size);
  const roofY = tweens.value('roof', state.roofRows * ROW_HEIGHT, {
    durationMs: 350,
    easing: easeBack,
  });
  const tremble = state.misses === state.missesAllowed - 1 ? 0.03 * Math.sin(timeMs / 45) : 0;
  drawBackdrop(stage, pen, (picture, area) => {
    drawSky(picture, area);
    camera.look(picture, () => drawShaft(picture));
  });
  camera.look(pen, () => {
    const warning =
      rowsToSpare(state) < 3 ? fade('#ff4466', 0.5 + 0.5 * pulse(timeMs, 700)) : '#ffffff60';
    line(
      pen,
      [
        { x: 0.2, y: LINE_Y },
        { x: COLUMNS - 0.2, y: LINE_Y },
      ],
      warning,
      0.07,
      [0.3, 0.25],
    );
    drawRoof(pen, roofY);
    const pushedIn = state.waves
      ? tweens.value(`wave ${state.waves}`, 0, { from: -2 * ROW_HEIGHT, durationMs: 350 })
      : 0;
    placed(pen, { x: tremble, y: roofY + pushedIn }, () => {
      for (const cell of CELLS) {
        const bubble = state.board[cell];
        const entrance = tweens.value(`row ${rowOf(cell)}`, 1, {
          from: 0.2,
          delayMs: 40 * rowOf(cell),
          durationMs: 260,
        });
        if (bubble) putBubble(stage, pen, bubble, spotOf(cell), entrance);
      }
      if (!flight) return drawAim(stage, pen, aim);
      const distance = lerp(frame.previous.flight?.distance ?? 0, flight.distance, frame.blend);
      const spot = pointAlong(flight.course, distance) ?? spotOf(flight.course.cell);
      glow(pen, spot, 1.1, colorOf(flight.bubble));
      putBubble(stage, pen, flight.bubble, spot);
    });
    drawCrew(stage, pen, aim, loadedMs);
  });
  drawTallies(stage, pen);
}
