import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  easeBack,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  type Rect,
  rectAround,
  type Sound,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { outlined } from '../kits/arcade/view/toon';
import { isSettled } from '../kits/logic/clues';
import type { Cue, State } from '../kits/logic/logic';
import { createPuzzleView, type LogicStage } from '../kits/logic/view/puzzle-view';
import { newestAt } from '../kits/puzzles/elements';
import { type Desk, deskFor, LONE_KEY_HEIGHT } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { FIRST_LEVEL, LESSONS } from './earthworks';
import { t } from './messages';
import { type Allotment, logic, pipesAt } from './rules';
import { opens, periodOf, turned, wateredFrom } from './tiling';
import { drawEarthworks } from './view/earthworks';
import {
  drawAllotments,
  drawBed,
  drawGnome,
  drawPegs,
  drawPipe,
  drawTile,
  drawWell,
  TILE,
} from './view/plumbing';

const CREAK: Sound = {
  frequency: 210,
  volume: 0.45,
  wave: 'triangle',
  release: 0.09,
  slide: 4,
  noise: 0.6,
};
const FLOW_MS_A_TILE = 12;

export function createView(stage: LogicStage<Allotment>): View<State<Allotment>, Cue> {
  const { plan, look } = stage.state;
  const { sides, pipes, wells } = plan;
  /** Turns that she has given each tile, counted on past a whole round so that it never spins back. */
  const wound = pipes.map(() => 0);
  const desk = (): Desk => deskFor(stage.size, LONE_KEY_HEIGHT);
  const pitch = (): number => desk().board.width / plan.size;
  const isPegged = (tile: number): boolean => at(stage.state.notes, tile) > 0;
  const areas = (): Rect[] =>
    plan.spots.map((spot) =>
      rectAround(vec.add(centreOf(desk().board), vec.scale(spot, pitch())), pitch()),
    );

  function drawPieces(pen: Pen): void {
    const { state, tweens } = stage;
    const watered = wateredFrom(plan, pipesAt(plan, state.marks), wells);
    areas().forEach((area, tile) => {
      const pipe = at(pipes, tile);
      const period = periodOf(pipe, sides);
      wound[tile] =
        at(wound, tile) +
        (((state.marks[tile] ?? 0) - (at(wound, tile) % period) + period) % period);
      const angle =
        (tweens.value(`turn ${tile}`, at(wound, tile), { durationMs: 150 }) * TAU) / sides;
      const wetness = tweens.value(`wet ${tile}`, Number(watered.includes(tile)), {
        durationMs: 260,
        delayMs: FLOW_MS_A_TILE * Math.max(0, watered.indexOf(tile)),
        easing: easeBack,
      });
      const isWet = wetness > 0.3;
      placed(pen, { ...centreOf(area), scale: pitch() / TILE }, () => {
        if (isPegged(tile)) drawPegs(pen, sides);
        placed(pen, { angle }, () =>
          stage.cached(pen, `pipe ${pipe} ${isWet}`, rectAround(ORIGIN, 58), (sprite) =>
            drawPipe(sprite, pipe, sides, isWet),
          ),
        );
        if (wells.includes(tile)) drawWell(pen);
        else if (isSettled(pipe)) drawBed(pen, look, wetness);
      });
    });
    stage.cached(pen, 'earthworks', inset(desk().board, -16), (picture) =>
      drawEarthworks(picture, plan, areas()),
    );
  }

  function labelOf(tile: number): string {
    const pipe = at(pipesAt(plan, stage.state.marks), tile);
    const hours = range(sides).flatMap((side) =>
      opens(pipe, side) ? String(((2 + (12 * side) / sides) % 12) + 1) : [],
    );
    const label = t('Tile {number}, open at {hours} o’clock', {
      number: tile + 1,
      hours: listed(...hours),
    });
    return listed(label, isPegged(tile) && t('pegged'));
  }

  return createPuzzleView(stage, logic, {
    tune: MORNING,
    sound: CREAK,
    lesson:
      newestAt(stage.state.level, FIRST_LEVEL, LESSONS) ?? t('Turn the pipes to water every bed'),
    triumph: t('Everything is in flower!'),
    areas,
    drawStill(pen, area) {
      drawAllotments(
        pen,
        area,
        stage.size.portrait ? desk().board.y - 12 : stage.size.height * 0.3,
      );
      if (sides === 4) box(pen, inset(desk().board, -6), 14, outlined('#5a3a22', 2));
      else
        for (const square of areas())
          disc(pen, vec.add(centreOf(square), xy(1, 3)), pitch() * 0.7, '#4a2f1c');
      areas().forEach((square, tile) =>
        placed(pen, { ...centreOf(square), scale: pitch() / TILE }, () =>
          drawTile(pen, sides, plan.givens[tile] !== null),
        ),
      );
    },
    drawPieces,
    drawMark: (pen, turns, _area, tile) =>
      placed(pen, { scale: pitch() / TILE }, () =>
        drawPipe(pen, turned(at(pipes, tile), turns, sides), sides, true),
      ),
    drawOver: (pen) =>
      placed(pen, desk().host, () =>
        drawGnome(
          pen,
          stage.state.isSolved ? pulse(stage.timeMs, 400) : 0.15 * pulse(stage.timeMs, 2200),
        ),
      ),
    labelOf,
    note: (tile) =>
      stage.attempt(
        { cell: tile, note: 0 },
        centreOf(at(areas(), tile)),
        t('That one is right already'),
      ),
    choose(tile) {
      if (isPegged(tile)) return stage.nudge(centreOf(at(areas(), tile)), t('That one is pegged'));
      const value = ((stage.state.marks[tile] ?? 0) + 1) % periodOf(at(pipes, tile), sides);
      stage.attempt(
        { cells: [tile], value },
        centreOf(at(areas(), tile)),
        t('That one is right already'),
      );
    },
  });
}
