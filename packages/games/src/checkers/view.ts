import { at, createRng, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  disc,
  drawBackdrop,
  fade,
  line,
  type Pen,
  pulse,
  sounds,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { reactToDrill, summaryOfDrill } from '../kits/board/view/drills';
import { bestPly } from '../kits/duel/search';
import { drawSeats, type Side, summaryOfDuel } from '../kits/duel/view/seats';
import { t } from './messages';
import { nextOfShot } from './drill';
import { board } from './plies';
import { darkSquaresOf, endOf, KING, type Ply, widthOf } from './position';
import { type Cue, type Moved, piecesOf, type Played } from './match';
import { mindOf } from './opponent';
import { drawBoard, drawRug, PALETTE } from './view/art';
import {
  type CheckersStage,
  drawPieces,
  gridOf,
  HOP_MS,
  type Hopping,
  spotOf,
  stampPiece,
  turned,
} from './view/pieces';

const RED_NAMES = [t('red man'), t('red king')];
const WHITE_NAMES = [t('white man'), t('white king')];
const SIDES: Side[] = [
  { name: t('Red'), color: PALETTE.red },
  { name: t('White'), color: '#cfc4ae' },
];

function react(stage: CheckersStage, { ply, piece, victimsAt: victims }: Moved): void {
  const landing = spotOf(stage, endOf(ply));
  const landedMs = HOP_MS * (ply.length - 1);
  stage.sound(sounds.place, { delayMs: landedMs });
  victims.forEach((square, hop) => {
    const delayMs = HOP_MS * (hop + 0.7);
    stage.sound(sounds.pop, { step: hop * 2, delayMs });
    stage.effects.burst(spotOf(stage, square), {
      colors: [piece > 0 ? PALETTE.ivory : PALETTE.red, PALETTE.gold],
      form: 'shard',
      delayMs,
    });
  });
  if (victims.length > 1)
    stage.effects.float(
      landing,
      t('{count, plural, one {# jump} other {# jumps}}!', { count: victims.length }),
      {
        color: PALETTE.gold,
        delayMs: landedMs,
      },
    );
  const { name } = at(SIDES, piece > 0 ? 0 : 1);
  const from = numberOf(stage, at(ply, 0));
  const to = listed(...ply.slice(1).map((square) => String(numberOf(stage, square))));
  stage.announce(
    victims.length > 0
      ? t('{name}: {from} takes to {to}', { name, from, to })
      : t('{name}: {from} to {to}', { name, from, to }),
  );
  if (stage.state.position.squares[endOf(ply)] === piece) return;
  stage.sound(sounds.coin, { delayMs: landedMs });
  stage.effects.ring(landing, { color: PALETTE.gold, radius: 48, delayMs: landedMs });
}

/** In the game's own notation, which numbers the dark squares from Red's side. */
function numberOf({ state }: CheckersStage, square: number): number {
  const dark = darkSquaresOf(widthOf(state.position));
  return dark.length - dark.indexOf(square);
}

export function createView(stage: CheckersStage): View<AtTable<Played>, Cue> {
  /** The chosen piece, and its hops so far when there is more than one way on. */
  let path: number[] = [];
  let carried: Vec | undefined;
  let hopping: Hopping | undefined;
  const legal = (): Ply[] => (stage.state.party.canMove ? board.plies(stage.state.position) : []);
  const along = (start: number[]): Ply[] =>
    legal().filter((ply) => start.every((square, hop) => ply[hop] === square));
  const isJump = (ply: Ply): boolean => board.isForcing(ply, stage.state.position);
  const spotsOf = (ply: Ply): Vec[] => ply.map((square) => spotOf(stage, square));

  function squareAt(point: Vec): number | undefined {
    const index = gridOf(stage).indexAt(point);
    return index === undefined ? undefined : turned(stage.state, index);
  }

  function choose(square: number): void {
    const onward = along([...path, square]);
    const ways =
      path.length === 0
        ? []
        : onward.length > 0
          ? onward
          : along(path).filter((ply) => endOf(ply) === square);
    const [way] = ways;
    if (way && ways.length === 1) {
      stage.play({ path: way });
    } else if (onward.length > 0 || along([square]).length > 0) {
      path = onward.length > 0 ? [...path, square] : [square];
      stage.sound(sounds.pick);
    } else {
      const [first] = legal();
      stage.nudge(
        spotOf(stage, square),
        !first ? t('Wait for your turn') : isJump(first) ? t('You must capture') : undefined,
      );
      path = [];
    }
  }

  function drawMarks(pen: Pen): void {
    const grid = gridOf(stage);
    for (const square of stage.state.lastPly ?? [])
      box(pen, grid.cell(turned(stage.state, square)), 0, fade(PALETTE.gold, 0.3));
    for (const ply of along(path)) {
      const spots = spotsOf(ply);
      if (path.length > 0) {
        line(pen, spots, fade(PALETTE.gold, 0.8), 3, [0.1, 8]);
        for (const spot of spots.slice(1)) disc(pen, spot, grid.cellSize * 0.18, PALETTE.gold);
      } else {
        const strength = isJump(ply) ? 0.6 + 0.4 * pulse(stage.timeMs, 900) : 0.3;
        disc(pen, at(spots, 0), grid.cellSize * 0.46, {
          stroke: fade(PALETTE.gold, strength),
          width: 3,
        });
      }
    }
  }

  return {
    draw(pen) {
      const { state } = stage;
      const [picked] = path;
      drawBackdrop(stage, pen, (picture, area) => {
        drawRug(picture, area);
        drawBoard(picture, gridOf(stage), widthOf(state.position));
      });
      drawSeats(stage, pen, SIDES, (seat) => t('{count} left', { count: piecesOf(state, seat) }));
      drawMarks(pen);
      drawPieces(stage, pen, hopping, picked);
      if (picked === undefined) return;
      const spot = stage.tweens.point(`in hand ${picked}`, carried ?? spotOf(stage, endOf(path)), {
        durationMs: carried ? 30 : HOP_MS,
      });
      stampPiece(stage, pen, at(state.position.squares, picked), spot, 1.18);
    },
    cue(cue) {
      if (cue.kind !== 'moved') {
        path = [];
        return reactToDrill(stage, cue);
      }
      // A piece that was dragged one hop is already there.
      const skippedHops = carried && cue.ply.length === 2 ? 0.8 : Math.max(0, path.length - 1);
      hopping = { ...cue, startMs: stage.timeMs - HOP_MS * skippedHops };
      path = [];
      react(stage, cue);
    },
    press(point) {
      const square = squareAt(point);
      if (square === undefined) return undefined;
      choose(square);
      return {
        move: (to) => void (carried = path.at(-1) === square ? to : undefined),
        release(end) {
          const landing = squareAt(end);
          if (carried && landing !== undefined && landing !== square) choose(landing);
          carried = undefined;
        },
        cancel: () => void (carried = undefined),
      };
    },
    hover: (point) => legal().some((ply) => ply[0] === squareAt(point)),
    targets: () =>
      darkSquaresOf(widthOf(stage.state.position)).map((square) => {
        const piece = at(stage.state.position.squares, square);
        const what =
          piece === 0
            ? t('empty')
            : at(piece > 0 ? RED_NAMES : WHITE_NAMES, Number(Math.abs(piece) === KING));
        return {
          id: String(square),
          label: t('Square {square}: {what}', { square: numberOf(stage, square), what }),
          area: gridOf(stage).cell(turned(stage.state, square)),
          first: square === turned(stage.state, widthOf(stage.state.position) === 8 ? 42 : 63),
          choose: () => choose(square),
        };
      }),
    undone() {
      path = [];
      hopping = undefined;
    },
    coach() {
      const { drill } = stage.state;
      if (drill)
        return { words: t('Puzzle {number}: give to take more', { number: drill.solved + 1 }) };
      const ply = stage.fresh && path.length === 0 ? legal()[2] : undefined;
      return (
        ply && {
          words: t('Move diagonally. Jump to capture'),
          path: spotsOf(ply),
        }
      );
    },
    hint: () =>
      stage.demonstrate(
        spotsOf(
          nextOfShot(stage.state) ??
            bestPly(board, stage.state.position, mindOf(stage.state, 'hard'), createRng(0)),
        ),
      ),
    summary: () =>
      stage.state.drill ? summaryOfDrill(stage.state.drill) : summaryOfDuel(stage.state, SIDES),
    endHoldMs: 1500,
  };
}
