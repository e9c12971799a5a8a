import { at, clamp, createRng, lerp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  contains,
  disc,
  divide,
  drawBackdrop,
  easeBack,
  easeIn,
  fade,
  type Grid,
  gridIn,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  pulse,
  rect,
  rectAround,
  sounds,
  type Stage,
  type StageSize,
  thereAndBack,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { drawSeats, roomFor, type Side, summaryOfDuel } from '../kits/duel/view/seats';
import { COLUMNS, landingIn, ROWS, winningLines } from './grid';
import type { Cue, Drop, Played } from './match';
import { t } from './messages';
import { opponent } from './opponent';
import { drawDisc, drawFrame, drawMeadow, PALETTE } from './view/art';

type FourStage = Stage<AtTable<Played>, Drop>;

const SIDES: Side[] = [
  { name: t('Red'), color: PALETTE.red },
  { name: t('Yellow'), color: PALETTE.yellow },
];
const FALL_MS = 480;
const LANDING_SHARE = 0.7;

/** The row above the grid is where a disc waits. */
export function gridFor(size: StageSize): Grid {
  const { area, cellSize } = gridIn(inset(roomFor(size), 7), COLUMNS, ROWS + 1.3);
  return gridIn(rect(area.x, area.y + cellSize, area.width, cellSize * ROWS), COLUMNS, ROWS);
}

/** Falls, lands and bounces once. */
function fallen(share: number): number {
  if (share < LANDING_SHARE) return easeIn(share / LANDING_SHARE);
  return 1 - 0.07 * thereAndBack((share - LANDING_SHARE) / (1 - LANDING_SHARE));
}

function stampDisc(stage: FourStage, pen: Pen, side: number, placement: Placement): void {
  placed(pen, placement, () =>
    stage.cached(pen, `disc ${side}`, rectAround(ORIGIN, 42), (sprite) => drawDisc(sprite, side)),
  );
}

function drawDiscs(stage: FourStage, pen: Pen, grid: Grid): void {
  stage.state.position.holes.forEach((side, hole) => {
    if (side === 0) return;
    const { x, y } = grid.centre(hole);
    const share = stage.tweens.value(`fall ${hole}`, 1, {
      from: 0,
      durationMs: FALL_MS,
      easing: fallen,
    });
    stampDisc(stage, pen, side, {
      x,
      y: lerp(grid.area.y - grid.cellSize * 0.6, y, share),
      scale: grid.cellSize / 47,
    });
  });
}

function drawMarks({ state, tweens }: FourStage, pen: Pen, grid: Grid): void {
  const { position, lastPly, plyCount } = state;
  if (lastPly === null) return;
  const opacity = tweens.value(`mark ${plyCount}`, 1, { from: 0, delayMs: FALL_MS });
  const ring = { stroke: fade('#ffffff', opacity), width: 3 };
  disc(pen, grid.centre(landingIn(position, lastPly) + COLUMNS), grid.cellSize * 0.42, ring);
  for (const holes of position.won ? winningLines(position) : []) {
    const [from, to] = [grid.centre(at(holes, 0)), grid.centre(at(holes, 3))];
    line(
      pen,
      [from, vec.mix(from, to, opacity)],
      fade('#ffffff', 0.9 * opacity),
      grid.cellSize * 0.16,
    );
    for (const hole of holes) disc(pen, grid.centre(hole), grid.cellSize * 0.42, ring);
  }
}

export function createView(stage: FourStage): View<AtTable<Played>, Cue> {
  let aimed = 3;
  const grid = (): Grid => gridFor(stage.size);
  const aimAt = ({ x }: Vec): void =>
    void (aimed = clamp(Math.floor((x - grid().area.x) / grid().cellSize), 0, COLUMNS - 1));
  const isNear = (point: Vec): boolean => contains(inset(grid().area, -grid().cellSize), point);

  function drop(column: number): void {
    aimed = column;
    stage.attempt(
      { column },
      grid().centre(column),
      stage.state.party.canMove ? t('Full', { context: 'no room' }) : t('Wait for your turn'),
    );
  }

  return {
    draw(pen) {
      const { state, tweens } = stage;
      const { area, cellSize } = grid();
      drawBackdrop(stage, pen, (picture, whole) => {
        drawMeadow(picture, whole, area.y + area.height);
        box(picture, area, 10, '#12226e');
      });
      drawSeats(stage, pen, SIDES, (seat) => at(SIDES, seat).name);
      if (state.party.canMove) {
        const landing = landingIn(state.position, aimed);
        const scale = cellSize / 47;
        const x = tweens.value('aim', grid().centre(aimed).x, { durationMs: 110 });
        const grown = tweens.value(`ready ${state.plyCount}`, 1, {
          from: 0,
          delayMs: 120,
          easing: easeBack,
        });
        stampDisc(stage, pen, state.position.side, {
          x,
          y: area.y - cellSize * 0.62 - 3 * pulse(stage.timeMs, 1200),
          scale: scale * grown,
        });
        if (landing >= 0)
          stampDisc(stage, pen, state.position.side, {
            ...grid().centre(landing),
            scale,
            opacity: 0.3,
          });
      }
      drawDiscs(stage, pen, grid());
      stage.cached(pen, 'frame', inset(area, -cellSize * 0.6), (picture) =>
        drawFrame(picture, grid(), COLUMNS * ROWS),
      );
      drawMarks(stage, pen, grid());
    },
    cue({ hole }) {
      const delayMs = FALL_MS * LANDING_SHARE;
      stage.sound(sounds.clack, { delayMs });
      stage.sound(sounds.place, { step: ROWS - Math.floor(hole / COLUMNS), delayMs });
      stage.effects.burst(grid().centre(hole), {
        colors: ['#ffffff'],
        form: 'spark',
        count: 6,
        reach: 36,
        size: 3,
        delayMs,
      });
      stage.announce(
        t('{name} in column {column}', {
          name: at(SIDES, 1 - stage.state.turn).name,
          column: (hole % COLUMNS) + 1,
        }),
      );
    },
    press(point) {
      if (!isNear(point)) return undefined;
      aimAt(point);
      return {
        move: aimAt,
        release(end) {
          if (isNear(end)) drop(aimed);
        },
      };
    },
    hover(point) {
      aimAt(point);
      return isNear(point);
    },
    key({ key }) {
      const used = /^[1-7]$/.test(key);
      if (used) drop(Number(key) - 1);
      return used;
    },
    targets: () =>
      divide(grid().area, COLUMNS, 1, 0).map((area, column) => {
        const discs = range(ROWS).map((row) =>
          at(stage.state.position.holes, column + COLUMNS * (ROWS - 1 - row)),
        );
        const names = discs
          .filter((side) => side !== 0)
          .map((side) => (side > 0 ? t('red') : t('yellow')));
        return {
          id: String(column),
          label: t('Column {column}: {discs}', {
            column: column + 1,
            discs: listed(...names) || t('empty'),
          }),
          area,
          first: column === aimed,
          focus: () => void (aimed = column),
          choose: () => drop(column),
        };
      }),
    coach: () =>
      stage.fresh
        ? { words: t('Tap a column. Line up four'), path: [grid().centre(24)] }
        : undefined,
    hint() {
      aimed = opponent(stage.state, 'hard', createRng(0)).column;
      stage.demonstrate([grid().centre(landingIn(stage.state.position, aimed))]);
    },
    summary: () => summaryOfDuel(stage.state, SIDES),
    endHoldMs: 1900,
  };
}
