/** The shafts and their crews, and the lift that joins them. */
import { at, clamp, lerp, range, TAU, TICKS_PER_SECOND } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  fade,
  glow,
  line,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  text,
  xy,
} from '@playloft/engine/stage';
import { DEPTHS, METRES_A_DEPTH } from '../depths';
import { FIND_LEVEL, flowOf, MILESTONES, milestonesAt, rateOf } from '../economy';
import { t } from '../messages';
import { FIRST_SHAFT, LIFT, type Mine, shaftCount } from '../mine';
import { liftDepth, SHAFT_STEPS } from '../trips';
import { shortSum } from './figures';
import { drawFind, drawFindShadow } from './finds';
import { drawLayers } from './ink';
import {
  CEILING,
  CRATE_X,
  faceX,
  findX,
  FLOOR_HEIGHT,
  floorTop,
  footing,
  LIFT_X,
  MANAGER_X,
} from './layout';
import { drawManager } from './managers';
import { drawMole, drawSnores, type Pose } from './moles';
import { PALETTE, stratumAt } from './palette';
import { CAGE_BACK, CAGE_FRONT, CRATE, drawHeap, drawNugget } from './props';
import { paintRock, paintTunnel } from './rock';
import { type Sight, stepOf } from './sight';

const { ink, cream, gold } = PALETTE;
/** The shares of a trip at which a mole reaches the face, and leaves it. */
export const DIGGING = { from: 0.28, to: 0.72, swings: 3 };
const RUBBLE = [
  [0, 0],
  [-12, 11],
  [12, 11],
  [0, 14],
  [-14, -3],
  [14, -3],
  [-9, -14],
  [9, -14],
  [0, -15],
] as const;

function drawFindInWall(pen: Pen, { stage, layout }: Sight, depth: number): void {
  const { state, timeMs } = stage;
  const { rock } = stratumAt(depth);
  const { level } = at(state.stations, FIRST_SHAFT + depth);
  const isFound = state.finds.includes(depth);
  placed(pen, { x: findX(layout.width), y: CEILING + 27 }, () => {
    stage.cached(
      pen,
      `niche ${depth} ${isFound ? 'open' : level}`,
      rect(-30, -30, 60, 60),
      (picture) => {
        disc(picture, xy(0, 0), 22, {
          fill: darken(rock, 0.8),
          stroke: darken(rock, 0.3),
          width: 2,
        });
        glow(picture, xy(0, 0), 29, gold, 0.55);
        placed(picture, { scale: 0.37 }, () => drawFind(picture, depth));
        for (const [x, y] of isFound ? [] : RUBBLE.slice(0, FIND_LEVEL - level)) {
          drawNugget(picture, xy(x, y), 10.5, rock);
        }
      },
    );
    if (!isFound) glow(pen, xy(0, 0), 30, '#fff6c8', 0.3 * pulse(timeMs, 1800));
  });
}

function minerAt(
  share: number,
  home: number,
  face: number,
): { x: number; deed: Pose['deed']; beat: number } {
  const { from, to, swings } = DIGGING;
  if (share < from) return { x: lerp(home, face, share / from), deed: 'walk', beat: share * 70 };
  if (share < to)
    return { x: face, deed: 'dig', beat: progress(share, from, to - from) * swings * TAU };
  return { x: lerp(face, home, progress(share, to, 1 - to)), deed: 'carry', beat: share * 70 };
}

/** Chips fly from the face for the first part of each swing, just after the last one struck. */
function drawChips(pen: Pen, beat: number, ore: string): void {
  const age = ((beat / TAU) % 1) / 0.6;
  if (beat < TAU || age > 1) return;
  for (const chip of range(4)) {
    const spot = xy(34 - age * (6 + chip * 7), -22 - age * (34 - chip * 5) + age * age * 34);
    disc(pen, spot, 2.6 * (1 - age) + 0.6, chip % 2 ? ore : cream);
  }
}

function drawCrew(pen: Pen, sight: Sight, depth: number): void {
  const { stage, layout } = sight;
  const shaft = at(stage.state.stations, FIRST_SHAFT + depth);
  const share = stepOf(sight, shaft) / SHAFT_STEPS;
  const isResting = shaft.step === 0 && !shaft.isManaged;
  const { ore } = stratumAt(depth);
  const home = shaft.isManaged ? MANAGER_X + 14 : MANAGER_X + 50;
  for (const who of range(Math.min(3, 1 + milestonesAt(shaft.level))).reverse()) {
    // A managed crew is strung out along the trip. One that waits for a tap goes together.
    const own = shaft.isManaged ? (share + who * 0.36) % 1 : share;
    const spacing = shaft.isManaged ? who * 4 : who * 15;
    const { x, deed, beat } = minerAt(own, home + spacing, faceX(layout.width) - 30 - spacing / 2);
    placed(pen, { x, scale: xy(deed === 'carry' ? -1 : 1, 1) }, () => {
      if (!isResting) drawMole(pen, { deed, beat, who: who + depth, ore });
      else drawMole(pen, { deed: 'doze', beat: stage.timeMs / 400 + who, who: who + depth });
      if (deed === 'dig') drawChips(pen, beat, ore);
      if (isResting && who === 0) drawSnores(pen, stage.timeMs);
    });
  }
}

function drawSigns(pen: Pen, { stage, layout }: Sight, depth: number, isSlowest: boolean): void {
  const { level } = at(stage.state.stations, FIRST_SHAFT + depth);
  const { name, ore } = at(DEPTHS, depth);
  const rate = t('{sum}/s', { sum: shortSum(rateOf(stage.state, FIRST_SHAFT + depth)) });
  const style = { size: 13, outline: ink, color: cream };
  const title =
    layout.width > 460
      ? t('{name} · {ore} · {metres} m', { name, ore, metres: (depth + 1) * METRES_A_DEPTH })
      : name;
  text(pen, title, xy(66, 14), { ...style, align: 'left' });
  const words = isSlowest ? t('Slowest · {rate}', { rate }) : rate;
  const color = isSlowest ? '#ffb4a3' : gold;
  text(pen, words, xy(layout.width - 82, 14), { ...style, size: 12, align: 'right', color });

  const reached = milestonesAt(level);
  const [last = 0, next = level] = [MILESTONES[reached - 1], MILESTONES[reached]];
  const gauge = rect(layout.width - 76, 13, 72, 20);
  box(pen, gauge, 8, fade(ink, 0.85));
  const width = Math.max(10, 68 * clamp((level - last) / Math.max(1, next - last), 0, 1));
  box(pen, rect(gauge.x + 2, gauge.y + 2, width, 16), 6, '#b0651c');
  text(
    pen,
    next > level ? t('Lv {level}/{total}', { level, total: next }) : t('Lv {level}', { level }),
    xy(gauge.x + 36, 23),
    {
      size: 12,
    },
  );
}

function drawShaft(pen: Pen, sight: Sight, depth: number, isSlowest: boolean): void {
  const { state, timeMs } = sight.stage;
  const index = FIRST_SHAFT + depth;
  const { pile, isManaged } = at(state.stations, index);
  drawFindInWall(pen, sight, depth);
  placed(pen, { y: FLOOR_HEIGHT - 6 }, () => {
    placed(pen, { x: CRATE_X }, () => {
      drawHeap(
        pen,
        -22,
        (pile * TICKS_PER_SECOND) / (rateOf(state, index) * SHAFT_STEPS * 3),
        stratumAt(depth).ore,
      );
      drawLayers(pen, CRATE);
      if (pile >= 1) text(pen, shortSum(pile), xy(0, -8), { size: 11, outline: ink });
    });
    if (isManaged) placed(pen, { x: MANAGER_X - 4, y: -2 }, () => drawManager(pen, index, timeMs));
    drawCrew(pen, sight, depth);
  });
  drawSigns(pen, sight, depth, isSlowest && state.earned > 0);
}

function drawUndug(pen: Pen, { layout }: Sight, depth: number, isNext: boolean): void {
  const shade = rect(-layout.left - 10, 0, layout.window.width + 20, FLOOR_HEIGHT + 0.5);
  box(pen, shade, 0, fade('#140a08', isNext ? 0.3 : 0.6));
  if (depth >= DEPTHS.length) return;
  const spot = { x: isNext ? layout.width / 2 - 96 : layout.width / 2, y: 58, scale: 0.55 };
  placed(pen, spot, () => drawFindShadow(pen, depth, darken(stratumAt(depth).rock, 0.82)));
  const title = t('{name} · {metres} m', {
    name: at(DEPTHS, depth).name,
    metres: (depth + 1) * METRES_A_DEPTH,
  });
  if (isNext)
    text(pen, title, xy(layout.width / 2 + 30, 19), { size: 14, color: cream, outline: ink });
}

export function drawFloors(pen: Pen, sight: Sight): void {
  const { stage, layout, top } = sight;
  const shafts = shaftCount(stage.state);
  const areShaftsSlowest = flowOf(stage.state).slowest === 'shafts';
  const area = rect(-layout.left - 10, 0, layout.window.width + 20, FLOOR_HEIGHT + 1);
  const first = Math.max(0, Math.floor((top - floorTop(0)) / FLOOR_HEIGHT));
  for (let depth = first; floorTop(depth) < top + layout.window.height; depth += 1) {
    const isOpen = depth < shafts;
    placed(pen, { y: floorTop(depth) }, () => {
      stage.cached(pen, `floor ${depth} ${isOpen}`, area, (picture) => {
        paintRock(picture, area, depth);
        if (isOpen) paintTunnel(picture, layout.width, depth);
      });
      if (isOpen) drawShaft(pen, sight, depth, areShaftsSlowest && depth === shafts - 1);
      else drawUndug(pen, sight, depth, depth === shafts);
    });
  }
}

export function cageY(mine: Mine, step: number): number {
  const floors = liftDepth(mine.liftFloors, step);
  const whole = Math.floor(floors);
  return lerp(footing(whole - 1), footing(whole), floors - whole);
}

export function drawLift(pen: Pen, sight: Sight): void {
  const { state, timeMs } = sight.stage;
  const lift = at(state.stations, LIFT);
  const y = cageY(state, stepOf(sight, lift));
  const isDozing = lift.step === 0 && !lift.isManaged;
  line(pen, [xy(LIFT_X, -100), xy(LIFT_X, y - 58)], '#d8dde8', 2);
  placed(pen, { x: LIFT_X, y }, () => {
    drawLayers(pen, CAGE_BACK);
    placed(pen, { x: -3, y: -4, scale: 0.86 }, () => {
      drawMole(pen, { deed: isDozing ? 'doze' : 'stand', beat: timeMs / 400, who: 2 });
    });
    const fullness = lift.load / (rateOf(state, LIFT) * 4);
    placed(pen, { x: 6, scale: 0.85 }, () => {
      drawHeap(pen, -15, fullness, stratumAt(state.liftFloors - 1).ore);
    });
    drawLayers(pen, CAGE_FRONT);
    if (isDozing) drawSnores(pen, timeMs);
  });
}
