import { at, clamp, lerp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  chip,
  disc,
  fade,
  type Frame,
  type Grid,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rectAround,
  type Sound,
  sounds,
  star,
  type Target,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { destinationOf, routeOn } from './board';
import { bot } from './bot';
import { STARS } from './deal';
import { levelOf } from './levels';
import { type Cue, type State, tilesRolled } from './rules';
import { drawCase, drawMarble, drawMat, drawStar, drawTile, PALETTE, TILE_UNITS } from './view/art';
import { createHand, gridFor, type TrayStage } from './view/hand';

const SCRAPE: Sound = {
  frequency: 190,
  volume: 0.55,
  wave: 'triangle',
  attack: 0.02,
  release: 0.08,
  noise: 5,
  muffle: 900,
};
const SIDES = ['top', 'right', 'bottom', 'left'];
const TILE_AREA = rectAround(ORIGIN, TILE_UNITS);

function drawTiles(stage: TrayStage, pen: Pen, grid: Grid, held: number | undefined): void {
  const { board } = stage.state;
  const route = routeOn(board);
  board.forEach((tile, cell) => {
    if (!tile) return;
    const spot = stage.tweens.point(`tile ${tile.id}`, grid.centre(cell), { durationMs: 130 });
    placed(pen, { ...spot, scale: grid.cellSize / TILE_UNITS }, () => {
      stage.cached(pen, `${tile.role} ${tile.openings.join()}`, TILE_AREA, (sprite) =>
        drawTile(sprite, tile),
      );
      if (cell === held) box(pen, inset(TILE_AREA, 2), 9, { stroke: '#ffffff', width: 3 });
      // Lights run along as much of the groove as is joined to the start.
      const shine = route.includes(cell)
        ? pulse(stage.timeMs - 130 * route.indexOf(cell), 1100)
        : 0;
      if (tile.role !== 'start')
        disc(pen, vec.scale(grooveMiddle(tile.openings), TILE_UNITS), 5, fade('#8fe3ff', shine));
      if (tile.star)
        placed(
          pen,
          {
            ...vec.scale(grooveMiddle(tile.openings), TILE_UNITS),
            scale: 0.92 + 0.1 * pulse(stage.timeMs, 1300),
          },
          () => drawStar(pen),
        );
    });
  });
}

/** A bend cuts its corner, so its middle is off the tile's. In tiles. */
function grooveMiddle(openings: readonly number[]): Vec {
  if (openings.length < 2) return ORIGIN;
  return openings.reduce<Vec>(
    (middle, way) => vec.add(middle, vec.fromAngle(((way - 1) * Math.PI) / 2, 1 / 8)),
    ORIGIN,
  );
}

function drawBall(
  { state }: TrayStage,
  pen: Pen,
  grid: Grid,
  { previous, blend }: Frame<State>,
): void {
  const route = routeOn(state.board).map((cell) => grid.centre(cell));
  const travelled = tilesRolled(lerp(previous.rolled ?? 0, state.rolled ?? 0, blend));
  const centreAt = (index: number): Vec => at(route, clamp(index, 0, route.length - 1));
  const tile = Math.round(travelled);
  const share = travelled - tile + 0.5;
  const [entry, exit] = [
    vec.mix(centreAt(tile - 1), centreAt(tile), 0.5),
    vec.mix(centreAt(tile), centreAt(tile + 1), 0.5),
  ];
  const atEnd = tile === 0 || tile === route.length - 1;
  const curved = vec.mix(
    vec.mix(entry, centreAt(tile), share),
    vec.mix(centreAt(tile), exit, share),
    share,
  );
  const spot = atEnd
    ? vec.mix(centreAt(Math.floor(travelled)), centreAt(Math.ceil(travelled)), travelled % 1)
    : curved;
  placed(pen, { ...spot, scale: grid.cellSize / TILE_UNITS }, () => drawMarble(pen, 3 * travelled));
}

function drawTallies({ state, size }: TrayStage, pen: Pen, { area }: Grid): void {
  const spot = size.portrait
    ? { x: area.x + 72, y: area.y - 46 }
    : { x: area.x - 94, y: area.y + 14 };
  const first = size.portrait
    ? { x: area.x + area.width - 82, y: spot.y }
    : { x: spot.x - 34, y: spot.y + 44 };
  chip(pen, `Slides ${state.slides} · Par ${levelOf(state).shuffles}`, spot, { size: 15 });
  for (const index of range(STARS)) {
    star(pen, { x: first.x + 34 * index, y: first.y }, 15, {
      fill: index < state.stars ? PALETTE.gold : fade('#04211f', 0.4),
      stroke: fade('#ffffff', 0.5),
      width: 1.5,
    });
  }
}

export function createView(stage: TrayStage): View<State, Cue> {
  const { side, tip, shuffles } = levelOf(stage.state);
  const hand = createHand(stage);
  const grid = (): Grid => gridFor(stage.size, side);

  function nextDrag(): Vec[] {
    const slide = bot(stage.state);
    const to = slide && destinationOf(stage.state.board, slide);
    return slide && to !== undefined
      ? [grid().centre(slide.cell), grid().centre(to)]
      : [grid().centre(0)];
  }

  function targets(): Target[] {
    return stage.state.board.flatMap((tile, cell) => {
      if (!tile) return [];
      const groove = tile.openings.map((way) => at(SIDES, way)).join(' to ') || 'blank';
      const label = `Row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}: ${tile.role} tile, ${groove}${tile.star ? ', star' : ''}`;
      return { id: String(tile.id), label, area: grid().cell(cell), choose: () => hand.take(cell) };
    });
  }

  return {
    draw(pen, frame) {
      const cells = grid();
      stage.cached(pen, 'case', inset(wholeOf(stage.size), -10), (picture) => {
        drawMat(picture, stage.size);
        drawCase(picture, cells, side * side);
      });
      drawTallies(stage, pen, cells);
      drawTiles(stage, pen, cells, hand.held());
      drawBall(stage, pen, cells, frame);
    },
    cue(cue) {
      if (cue.kind === 'slid') return stage.sound(SCRAPE);
      stage.effects.burst(grid().centre(cue.cell), {
        colors: [PALETTE.gold, '#ffffff'],
        form: 'spark',
        count: 16,
        fall: 0,
      });
      stage.sound(cue.kind === 'star' ? sounds.coin : sounds.thud, { step: stage.state.stars });
    },
    press: hand.press,
    hover: (point) => stage.state.board[grid().indexAt(point) ?? -1]?.role === 'loose',
    key: ({ action }) => hand.key(action),
    targets,
    undone: hand.drop,
    coach() {
      const { area } = grid();
      const spot = {
        x: stage.size.width / 2,
        y: Math.min(stage.size.height - 20, area.y + area.height + 46),
      };
      return stage.fresh && tip
        ? { words: tip, at: spot, path: stage.state.level === 1 ? nextDrag() : undefined }
        : undefined;
    },
    hint: () => stage.demonstrate(nextDrag()),
    summary: () => ({
      title: 'Home!',
      stars: stage.state.stars,
      facts: [
        ['Slides', String(stage.state.slides)],
        ['Par', String(shuffles)],
      ],
    }),
  };
}
