import { at, createRng, range, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  centreOf,
  drawBackdrop,
  fade,
  gridIn,
  inset,
  type Pen,
  placed,
  pulse,
  type Rect,
  rectAround,
  type Sound,
  sounds,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Advice, type BoardStage, boardView, squareName } from '../kits/board/view/board-view';
import { propSpots } from '../kits/board/view/plates';
import { DRAWN, EMPTY, lineIn, NINE, openBoards, openCells, ownerOf, threatsIn } from './grid';
import { type Cue, match, type Move, type Position, ROUNDS, roundsWon, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { bestCell } from './opponent';
import {
  CHALKS,
  drawBlackboard,
  drawGrin,
  drawHash,
  drawMark,
  drawStroke,
  freehand,
  WHITE,
  YELLOW,
} from './view/chalk';

const SIDES = [
  { name: t('Crosses'), color: CHALKS[0] },
  { name: t('Noughts'), color: CHALKS[1] },
];
const SCRATCH: Sound = {
  frequency: 1500,
  volume: 0.22,
  attack: 0.02,
  sustain: 0.08,
  release: 0.06,
  noise: 14,
};
const steadily = (share: number): number => share;

function adviceIn(position: Position): Advice {
  const { cells, side, owners } = position;
  const isMiddleFree =
    owners.length === 1 && cells[4] === EMPTY && cells.filter((held) => held !== EMPTY).length < 2;
  const cell = isMiddleFree ? 4 : bestCell(position, 'hard', createRng(0));
  const start = cell - (cell % 9);
  const marked = (by: number): number[] => cells.map((held, index) => (index === cell ? by : held));
  const reasons: [boolean, string][] = [
    [ownerOf(marked(side), start) === side, t('This makes three in a row')],
    [ownerOf(marked(1 - side), start) === 1 - side, t('Block this, or your rival has three')],
    [threatsIn(marked(side), side, start) > 1, t('A fork: two ways to win at once')],
    [owners.length > 1, t('This sends your rival to a board that helps little')],
    [threatsIn(marked(1 - side), 1 - side) > 1, t('This stops a fork')],
    [cell === 4, t('The middle is in four lines')],
    [threatsIn(marked(side), side) > 0, t('Two in a row: your rival must block')],
  ];
  return {
    reason: reasons.find(([holds]) => holds)?.[1] ?? t('A safe cell, with lines still open'),
    spots: [cell],
  };
}

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  const isNine = (): boolean => position().owners.length > 1;
  const wholeIn = (room: Rect): Rect => gridIn(inset(room, isNine() ? 2 : 14), 3).area;
  const boardIn = (room: Rect, board: number): Rect =>
    isNine() ? inset(gridIn(wholeIn(room), 3).cell(board), 5) : wholeIn(room);
  const cellIn = (room: Rect, cell: number): Rect =>
    gridIn(boardIn(room, Math.floor(cell / 9)), 3).cell(cell % 9);
  const tallyOf = (side: number): number =>
    isNine()
      ? position().owners.filter((owner) => owner === side).length
      : roundsWon(position(), side);

  function drawAt(pen: Pen, name: string, area: Rect, side: number, hasWon: boolean): void {
    const share = stage.tweens.value(name, 1, { from: 0, durationMs: 300, easing: steadily });
    const angle = hasWon ? 0.2 * (pulse(stage.timeMs + area.x * 3, 700) - 0.5) : 0;
    placed(pen, { ...centreOf(area), angle, scale: area.width / 54 }, () => {
      drawMark(pen, side, share);
      if (hasWon) drawGrin(pen, side);
    });
  }

  function drawMarks(pen: Pen, room: Rect): void {
    const { cells, owners, last } = position();
    const line = lineIn(isNine() ? owners : cells);
    const isInLine = (place: number): boolean => line?.some((one) => one === place) ?? false;
    owners.forEach((owner, board) => {
      const opacity = stage.tweens.value(`board ${board}`, isNine() && owner !== EMPTY ? 0.22 : 1);
      placed(pen, { opacity }, () => {
        for (const cell of NINE.map((place) => 9 * board + place)) {
          if (cell === last) box(pen, inset(cellIn(room, cell), 3), 10, fade(WHITE, 0.13));
          if (cells[cell] !== EMPTY)
            drawAt(
              pen,
              `cell ${cell}`,
              cellIn(room, cell),
              at(cells, cell),
              !isNine() && isInLine(cell),
            );
        }
      });
      if (isNine() && owner !== EMPTY && owner !== DRAWN)
        drawAt(pen, `owner ${board}`, boardIn(room, board), owner, isInLine(board));
    });
    if (!line) return;
    const [from, to] = [
      gridIn(wholeIn(room), 3).centre(line[0]),
      gridIn(wholeIn(room), 3).centre(line[2]),
    ];
    const share = stage.tweens.value('strike', 1, { from: 0, delayMs: 300, durationMs: 350 });
    placed(pen, { opacity: 0.55 }, () =>
      drawStroke(
        pen,
        freehand(vec.mix(from, to, -0.18), vec.mix(from, to, 1.18)),
        YELLOW,
        6,
        share,
      ),
    );
  }

  function drawRounds(pen: Pen): void {
    const { width, height, portrait } = stage.size;
    const middle = portrait ? xy(width / 2, height - 56) : xy(width - 88, height / 2 + 52);
    for (const round of range(ROUNDS)) {
      const slot = rectAround(xy(middle.x + 31 * (round - 2), middle.y), 27);
      const winner = position().rounds[round];
      box(pen, slot, 6, { stroke: fade(WHITE, 0.45), width: 1.3 });
      if (winner === DRAWN) text(pen, '=', centreOf(slot), { size: 20, color: WHITE });
      else if (winner !== undefined) drawAt(pen, `round ${round}`, slot, winner, false);
    }
  }

  function draw(pen: Pen, room: Rect, pointed: number | undefined): void {
    const { side } = position();
    drawBackdrop(stage, pen, (picture, area) => {
      drawBlackboard(
        picture,
        area,
        stage.size.portrait ? [] : propSpots(stage.size, wholeIn(room)),
      );
      drawHash(picture, wholeIn(room), 5);
      if (isNine())
        for (const board of NINE) drawHash(picture, boardIn(room, board), 1.5, '#a9c4c9');
    });
    const open = openCells(position());
    const frame = { fill: fade(at(CHALKS, side), 0.16), stroke: at(CHALKS, side), width: 2 };
    if (isNine() && open.length > 0)
      for (const board of openBoards(position())) box(pen, boardIn(room, board), 9, frame);
    drawMarks(pen, room);
    if (!isNine()) drawRounds(pen);
    if (pointed === undefined || !open.includes(pointed)) return;
    const area = cellIn(room, pointed);
    placed(pen, { ...centreOf(area), scale: area.width / 54, opacity: 0.4 }, () =>
      drawMark(pen, side),
    );
    if (isNine())
      box(pen, boardIn(room, pointed % 9), 9, {
        stroke: at(CHALKS, 1 - side),
        width: 2.5,
        dash: [7, 7],
      });
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    draw,
    drawToken: drawMark,
    noteOf: (side) => t('{count} won', { count: tallyOf(side) }),
    spiritsOf: (side) => tallyOf(side) - tallyOf(1 - side),
    spots: (room) =>
      range(position().cells.length).map((id) => {
        const cell = squareName(id % 9, 3);
        const place = isNine()
          ? t('Board {board}, {cell}', { board: squareName(Math.floor(id / 9), 3), cell })
          : cell;
        const held = SIDES[at(position().cells, id)]?.name ?? t('empty');
        return { id, label: t('{place}: {held}', { place, held }), area: cellIn(room, id) };
      }),
    choose: (cell, spot) =>
      stage.attempt(
        { cell },
        spot,
        position().cells[cell] === EMPTY ? t('Play in the lit board') : t('That cell is taken'),
      ),
    advise: () => adviceIn(position()),
    aim: () => (isNine() ? t('Your cell sends your rival to that board') : t('Get three in a row')),
    remark() {
      const { showTicks, rounds } = position();
      if (showTicks === 0) return undefined;
      const name = SIDES[rounds.at(-1) ?? DRAWN]?.name;
      const round = rounds.length;
      return name
        ? t('Round {round} of {rounds} goes to {name}', { name, round, rounds: ROUNDS })
        : t('Round {round} of {rounds} is drawn', { round, rounds: ROUNDS });
    },
    cue({ cell, takesBoard, isFork }, room) {
      const centre = centreOf(cellIn(room, cell));
      stage.sound(SCRATCH);
      stage.effects.burst(centre, {
        colors: [WHITE],
        count: 8,
        size: 1.6,
        reach: 24,
        fall: 60,
        durationMs: 900,
      });
      if (isFork) stage.effects.float(centre, t('Fork!'), { color: YELLOW });
      if (takesBoard)
        for (const step of range(3))
          stage.sound(sounds.note, { step: 2 * step, delayMs: 300 + 90 * step });
      stage.announce(squareName(cell % 9, 3));
    },
    summary: () => ({ facts: SIDES.map(({ name }, side) => [name, String(tallyOf(side))]) }),
  });
}
