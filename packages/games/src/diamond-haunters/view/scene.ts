/** Draws the maze by lantern light. */
import { at, clamp, lerp, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  createCamera,
  fade,
  type Frame,
  glow,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  radial,
  rect,
  rectAround,
  shadow,
  type Stage,
  type Stops,
  wholeOf,
} from '@playloft/engine/stage';
import { isHiding, placeOf } from '../ghosts';
import { LEVELS } from '../levels';
import { HEADINGS, spotOf } from '../maze';
import { areStairsOpen, LANTERN, type Move, type State } from '../rules';
import { drawDoor, drawExplorer, drawGhost, drawItem, drawStairs, PALETTE, TILE } from './figures';
import { drawGauges, drawMap } from './gauges';
import { drawMaze } from './masonry';
import { drawQueen } from './queen';

type MazeStage = Stage<State, Move>;

/** A returning ghost fades in for this long before it can do harm. */
const RETURN_TICKS = 70;
const HUD_HEIGHT = 44;

export function cameraOn({ size, state }: MazeStage, hero: Vec): Camera {
  const side = state.maze.size * TILE;
  const zoom = clamp(Math.max(size.width, size.height) / side, 1.1, 1.25);
  const middle = (side - TILE) / 2;
  const follow = (position: number, span: number): number => {
    const slack = Math.max(0, side / 2 - span / zoom / 2);
    return clamp(position * TILE, middle - slack, middle + slack);
  };
  const clear = size.height - 2 * HUD_HEIGHT;
  return createCamera({
    focus: { x: follow(hero.x, size.width), y: follow(hero.y, clear) },
    at: centreOf(wholeOf(size)),
    zoom,
  });
}

function drawFittings({ state, tweens }: MazeStage, pen: Pen): void {
  const { maze } = state;
  maze.doors.forEach((cell, lock) => {
    const shut = tweens.value(`door ${lock}`, state.opened.includes(lock) ? 0 : 1, {
      durationMs: 260,
    });
    placed(
      pen,
      { ...vec.scale(spotOf(maze, cell), TILE), scale: { x: shut, y: 1 }, opacity: shut },
      () => drawDoor(pen, lock),
    );
  });
}

/** These show through the dark, so that there is always somewhere to head for. */
function drawGlimmers(
  stage: MazeStage,
  pen: Pen,
  hero: Vec,
  reach: number,
  frame: Frame<State>,
): void {
  const { state, timeMs } = stage;
  const { maze } = state;
  const clarityAt = (spot: Vec): number => clamp(1.7 - vec.distance(spot, hero) / reach, 0.55, 1);
  placed(
    pen,
    {
      ...vec.scale(spotOf(maze, maze.stairs), TILE),
      opacity: areStairsOpen(state) ? 1 : clarityAt(spotOf(maze, maze.stairs)),
    },
    () => {
      if (areStairsOpen(state)) glow(pen, ORIGIN, 55 + 14 * pulse(timeMs, 1000), '#7dff9a');
      drawStairs(pen, areStairsOpen(state));
    },
  );
  for (const item of maze.items) {
    const spot = spotOf(maze, item.cell);
    placed(
      pen,
      {
        x: spot.x * TILE,
        y: spot.y * TILE - 3 * pulse(timeMs + 97 * item.cell, 1400),
        opacity: clarityAt(spot),
      },
      () =>
        stage.cached(pen, `${item.kind} ${item.lock}`, rectAround(ORIGIN, 52), (sprite) => {
          glow(sprite, ORIGIN, 26, item.kind === 'gem' ? PALETTE.diamond : PALETTE.lamp, 0.5);
          drawItem(sprite, item);
        }),
    );
  }
  state.ghosts.forEach((ghost, index) => {
    if (ghost.goneTicks > RETURN_TICKS) return;
    const now = placeOf(maze, ghost);
    const spot = vec.mix(placeOf(maze, at(frame.previous.ghosts, index)), now, frame.blend);
    const recovering = ghost.frightTicks < 70 && pulse(timeMs, 380) > 0.5;
    const looks = {
      gaze: vec.normalize(vec.subtract(hero, spot)),
      timeMs,
      frightened: ghost.frightTicks > 0 && !recovering,
      hiding: isHiding(maze, ghost, state.hero),
    };
    const opacity =
      0.92 * (ghost.candles ? 1 : clarityAt(spot)) * (1 - ghost.goneTicks / RETURN_TICKS);
    placed(
      pen,
      { x: spot.x * TILE, y: spot.y * TILE - 5 * pulse(timeMs + 300 * index, 1100), opacity },
      () =>
        ghost.candles ? drawQueen(pen, ghost.candles, looks) : drawGhost(pen, ghost.habit, looks),
    );
  });
}

export function drawScene(stage: MazeStage, pen: Pen, frame: Frame<State>): void {
  const { state, size, tweens, timeMs } = stage;
  const { maze } = state;
  const hero = vec.mix(placeOf(maze, frame.previous.hero), placeOf(maze, state.hero), frame.blend);
  const camera = cameraOn(stage, hero);
  const whole = inset(wholeOf(size), -10);
  const reach =
    tweens.chase('reach', lerp(2.4, 5.2, state.light / LANTERN.fullTicks), 260) +
    0.08 * Math.sin(timeMs / 170);
  const way = at(HEADINGS, state.hero.heading);
  box(pen, whole, 0, PALETTE.night);
  camera.look(pen, () => {
    stage.cached(
      pen,
      maze.tiles,
      rect(-TILE / 2, -TILE / 2, maze.size * TILE, maze.size * TILE),
      (picture) => drawMaze(picture, maze, at(LEVELS, state.level - 1).setting),
    );
    drawFittings(stage, pen);
  });
  const darkness: Stops = [
    fade(PALETTE.lamp, 0.32),
    [0.4, fade(PALETTE.night, 0.04)],
    fade(PALETTE.night, 0.62),
  ];
  box(
    pen,
    whole,
    0,
    radial(pen, camera.toStage(vec.scale(hero, TILE)), reach * TILE * camera.zoom, darkness),
  );
  camera.look(pen, () => {
    drawGlimmers(stage, pen, hero, reach, frame);
    const stride = Math.sin((hero.x + hero.y) * TAU);
    const opacity = state.safeTicks > 0 ? 0.4 + 0.5 * pulse(timeMs, 380) : 1;
    placed(
      pen,
      {
        x: hero.x * TILE,
        y: hero.y * TILE - Math.abs(stride),
        scale: { x: way.x < 0 ? -1.1 : 1.1, y: 1.1 },
        opacity,
      },
      () => {
        shadow(pen, { x: 0, y: 16 }, 14, 4);
        drawExplorer(pen, stride, { x: Math.abs(way.x), y: way.y }, state.explorer);
      },
    );
  });
  drawMap(stage, pen, hero);
  drawGauges(stage, pen);
}
