import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  centreOf,
  disc,
  drawBackdrop,
  easeInOut,
  glow,
  type Grid,
  gridIn,
  inset,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  type Rect,
  rectAround,
  type Sound,
  sounds,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Advice, type BoardStage, boardView } from '../kits/board/view/board-view';
import { drawDie, rattle, TUMBLE_MS } from '../kits/dice/view/die';
import { JIG } from '../kits/dice/view/music';
import { journeyOf, LAST } from './boards';
import { type Cue, match, type Move, type Position, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { bestDie } from './opponent';
import { HOP_MS, paceOf } from './pace';
import { CLIMBERS, drawClimber, drawSerpent, spineOf } from './view/creatures';
import { drawPlace, drawSquares, leapsOn, squareAt } from './view/places';

const SIDES = [t('Red'), t('Blue'), t('Yellow'), t('Purple')].map((name, side) => ({
  name,
  color: at(CLIMBERS, side),
}));
const SLITHER: Sound = { frequency: 900, volume: 0.4, sustain: 0.5, release: 0.3, slide: -1.6 };
const DIE_COLORS = ['#fffaf0', '#ffe28a'];

function adviceIn(position: Position): Advice {
  const { step, board, squares, side, dice } = position;
  if (step !== 'choose') return { reason: t('Your turn: throw!'), spots: [0] };
  const die = bestDie(position, 'hard');
  const leapBy = (pips: number): number => {
    const { steps, to } = journeyOf(board, at(squares, side), pips);
    return to - at(steps, pips - 1);
  };
  if (leapBy(at(dice, die)) > 0) return { reason: t('This one lands on a ladder'), spots: [die] };
  if (leapBy(at(dice, 1 - die)) < 0)
    return { reason: t('The other would make you slide'), spots: [die] };
  return { reason: t('This one leaves the best throws to come'), spots: [die] };
}

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  let [thrownMs, movedMs] = [-Infinity, -Infinity];
  const ageMs = (): number => stage.timeMs - movedMs;

  function gridOf(room: Rect): Grid {
    const { portrait, height } = stage.size;
    const foot = height - (stage.state.sides > 2 ? 128 : 84);
    return gridIn(
      inset(
        portrait
          ? { ...room, y: 62, height: Math.min(room.height, foot - 62) }
          : { ...room, height: room.height - 14 },
        5,
      ),
      10,
    );
  }

  function dieArea({ area }: Grid, die: number): Rect {
    const { portrait, width, height } = stage.size;
    const offset = 72 * (die - (position().dice.length - 1) / 2);
    const below = (area.y + area.height + height - (stage.state.sides > 2 ? 56 : 0)) / 2;
    return rectAround(
      portrait ? xy(width / 2 + offset, below) : xy(area.x + area.width + 90 + offset, height - 66),
      70,
    );
  }

  function spineAt(grid: Grid, from: number, to: number): Vec[] {
    return spineOf(
      squareAt(grid, from),
      squareAt(grid, to),
      stage.calm ? 0 : stage.timeMs,
      grid.cellSize * 0.3,
    );
  }

  /** Where a climber is in the course of the last move. */
  function spotOf(grid: Grid, side: number): Vec {
    const { last, board, squares } = position();
    const { startMs, landedMs, doneMs } = paceOf(position());
    if (last?.side !== side || ageMs() >= doneMs) return squareAt(grid, at(squares, side));
    const { steps, to } = journeyOf(board, last.from, last.pips);
    const landed = at(steps, last.pips - 1);
    if (ageMs() >= landedMs) {
      const share = easeInOut(progress(ageMs(), landedMs, doneMs - landedMs));
      const route =
        to > landed ? [squareAt(grid, landed), squareAt(grid, to)] : spineAt(grid, landed, to);
      const along = Math.min(route.length - 1.001, share * (route.length - 1));
      return vec.mix(at(route, Math.floor(along)), at(route, Math.floor(along) + 1), along % 1);
    }
    const hops = Math.max(0, (ageMs() - startMs) / HOP_MS);
    const [from, next] = [
      steps[Math.floor(hops) - 1] ?? last.from,
      steps[Math.floor(hops)] ?? landed,
    ];
    return vec.add(
      vec.mix(squareAt(grid, from), squareAt(grid, next), hops % 1),
      xy(0, -14 * thereAndBack(hops % 1)),
    );
  }

  function drawDice(pen: Pen, grid: Grid): void {
    const { dice, step, board, squares, side } = position();
    const landed =
      step === 'throwing'
        ? 0.1 + 0.2 * pulse(stage.timeMs, 500)
        : progress(stage.timeMs, thrownMs, TUMBLE_MS);
    dice.forEach((value, die) => {
      const [centre, color] = [centreOf(dieArea(grid, die)), at(DIE_COLORS, die)];
      if (stage.state.party.canMove)
        glow(pen, centre, 48 + 8 * pulse(stage.timeMs, 1100), '#fffbc9', 0.9);
      drawDie(pen, { ...centre, value, size: 50, landed, twist: die + value, color });
      if (step !== 'choose' || landed < 1) return;
      const target = squareAt(
        grid,
        at(journeyOf(board, at(squares, side), value).steps, value - 1),
      );
      disc(pen, target, grid.cellSize * 0.55, { stroke: at(CLIMBERS, side), width: 3 });
      drawDie(pen, { ...target, value, size: grid.cellSize * 0.6, color });
    });
  }

  function draw(pen: Pen, room: Rect): void {
    const { board, squares, last } = position();
    const grid = gridOf(room);
    drawBackdrop(stage, pen, (picture, area) => {
      drawPlace(picture, area, board);
      drawSquares(picture, grid, board);
    });
    const landed =
      last && ageMs() < paceOf(position()).doneMs
        ? journeyOf(board, last.from, last.pips).steps.at(-1)
        : undefined;
    leapsOn(board)
      .filter(({ from, to }) => to < from)
      .forEach(({ from, to }, kind) =>
        drawSerpent(
          pen,
          board,
          spineAt(grid, from, to),
          kind,
          grid.cellSize * 0.3,
          from === landed,
        ),
      );
    squares.forEach((square, side) => {
      const crowd = squares.filter((other) => other === square).length;
      const place = squares.slice(0, side).filter((other) => other === square).length;
      const aside = stage.tweens.value(
        `aside ${side}`,
        square === 0 ? 22 * side : 11 * (place - (crowd - 1) / 2),
      );
      placed(
        pen,
        { ...vec.add(spotOf(grid, side), xy(aside, -4)), scale: grid.cellSize / 38 },
        () =>
          stage.cached(pen, `climber ${side}`, rectAround(ORIGIN, 52), (sprite) =>
            drawClimber(sprite, side),
          ),
      );
    });
    drawDice(pen, grid);
  }

  function travel({ pips, to, climbed, slid }: Cue & { kind: 'moved' }, grid: Grid): void {
    const { startMs, landedMs, doneMs } = paceOf(position());
    movedMs = stage.timeMs;
    for (const hop of range(pips))
      stage.sound(sounds.pop, { step: hop, delayMs: startMs + HOP_MS * (hop + 1), volume: 0.6 });
    for (const rung of range(climbed > 0 ? 6 : 0))
      stage.sound(sounds.note, { step: rung, delayMs: landedMs + 150 * rung });
    if (slid > 0) stage.sound(SLITHER, { delayMs: landedMs });
    if (climbed + slid > 0) {
      const color = slid > 0 ? '#ff8fa0' : '#ffe14d';
      stage.effects.float(squareAt(grid, to), slid > 0 ? `−${slid}` : `+${climbed}`, {
        color,
        size: 26,
        delayMs: doneMs,
      });
    }
    stage.announce(t('{pips}, to square {to}', { pips, to }));
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    tune: JIG,
    draw,
    drawToken: drawClimber,
    noteOf(side) {
      const { last, squares } = position();
      return String(
        last?.side === side && ageMs() < paceOf(position()).doneMs ? last.from : squares[side],
      );
    },
    spiritsOf(side) {
      const { last, squares } = position();
      const leap =
        last?.side === side && ageMs() > paceOf(position()).landedMs
          ? at(squares, side) - last.from - last.pips
          : 0;
      return Math.trunc(leap / 12);
    },
    spots: (room) =>
      position().dice.map((pips, id) => ({
        id,
        label: position().step === 'choose' ? t('Move {pips}', { pips }) : t('Throw'),
        area: inset(dieArea(gridOf(room), id), -12),
      })),
    choose: (die) => stage.attempt(position().step === 'choose' ? { die } : { roll: true }),
    advise: () => adviceIn(position()),
    aim: () => t('Throw, and be the first to reach {last}', { last: LAST }),
    cue(cue, room) {
      if (cue.kind === 'moved') return travel(cue, gridOf(room));
      thrownMs = stage.timeMs;
      rattle(stage, position().dice.length);
    },
    summary: () => ({
      facts: position().squares.map((square, side) => [at(SIDES, side).name, String(square)]),
    }),
    endHoldMs: 2800,
  });
}
