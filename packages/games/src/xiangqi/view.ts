import { at, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  disc,
  drawBackdrop,
  glow,
  type Grid,
  gridIn,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  type Rect,
  rectAround,
  type Sound,
  sounds,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type BoardStage, boardView, nearSide, squareName } from '../kits/board/view/board-view';
import { propSpots } from '../kits/board/view/plates';
import { COLUMNS, EMPTY, GENERAL, POINTS, ROWS, sideOf } from './board';
import { type Cue, match, type Move, type Position, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { fromOf, isInCheck, legalPlies, plyOf, reachOf, toOf } from './moves';
import { drawPiece, INKS } from './view/pieces';
import { drawLacquer, drawSilk } from './view/tea-house';
import { about, adviceIn, ENDINGS } from './view/words';

const SIDES = [
  { name: t('Red'), color: INKS[0] },
  { name: t('Black'), color: INKS[1] },
];
const KNOCK: Sound = {
  frequency: 480,
  volume: 0.8,
  wave: 'triangle',
  release: 0.05,
  slide: -9,
  noise: 0.4,
};
const GONG: Sound = {
  frequency: 196,
  volume: 0.6,
  wave: 'triangle',
  release: 0.9,
  noise: 0.15,
  slide: -0.05,
};
const SLIDE_MS = 200;

const gridOf = (room: Rect): Grid => gridIn(inset(room, 4), COLUMNS, ROWS);

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  const shownAt = (point: number): number =>
    nearSide(stage.state) === 0 ? point : POINTS.length - 1 - point;
  const centreIn = (room: Rect, point: number): Vec => gridOf(room).centre(shownAt(point));
  const takenBy = (side: number): number[] =>
    position().taken.filter((piece) => sideOf(piece) !== side);
  let held: number | undefined;

  function stamp(pen: Pen, spot: Vec, piece: number, scale: number): void {
    placed(pen, { ...spot, scale }, () =>
      stage.cached(pen, `piece ${piece}`, rectAround(ORIGIN, 52), (sprite) =>
        drawPiece(sprite, piece, position().script),
      ),
    );
  }

  function drawTaken(pen: Pen, { area }: Grid): void {
    for (const side of [0, 1]) {
      const way = side === nearSide(stage.state) ? -1 : 1;
      const middle = area.x + area.width / 2;
      takenBy(side).forEach((piece, index) => {
        const spot = stage.size.portrait
          ? xy(middle + way * (158 - 10 * index), area.y + area.height + 24)
          : xy(
              middle + way * (area.width / 2 + 26 + 19 * (index % 8)),
              stage.size.height / 2 + 42 + 22 * (index >> 3),
            );
        stamp(pen, spot, piece, 0.55);
      });
    }
  }

  function draw(pen: Pen, room: Rect, pointed: number | undefined): void {
    const { points, side, last } = position();
    const grid = gridOf(room);
    const radius = grid.cellSize * 0.48;
    drawBackdrop(stage, pen, (picture, area) => {
      drawLacquer(
        picture,
        area,
        stage.size.portrait
          ? []
          : propSpots(stage.size, grid.area).map(({ x, y }) => xy(x, y + 14)),
      );
      drawSilk(picture, grid);
    });
    drawTaken(pen, grid);
    if (last !== null) {
      disc(pen, centreIn(room, fromOf(last)), radius * 0.5, { stroke: '#e8742a', width: 2.5 });
      disc(pen, centreIn(room, toOf(last)), radius + 3, '#ff9d1f');
    }
    if (isInCheck(points, side))
      glow(
        pen,
        centreIn(room, points.indexOf(GENERAL + 8 * side)),
        radius * (2 + 0.4 * pulse(stage.timeMs, 800)),
        '#ff1f3a',
        1,
      );
    const moved = last === null ? undefined : toOf(last);
    for (const point of POINTS.filter((one) => points[one] !== EMPTY).toSorted(
      (one, other) => Number(one === moved) - Number(other === moved),
    )) {
      const from = centreIn(room, point === moved ? fromOf(last ?? 0) : point);
      const spot = stage.tweens.point(`piece ${point} ${points[point]}`, centreIn(room, point), {
        from,
        durationMs: SLIDE_MS,
      });
      if (point === held) glow(pen, spot, radius * 1.9, '#ffffff', 1);
      stamp(pen, spot, at(points, point), (radius / 19) * (point === held ? 1.15 : 1));
    }
    if (held === undefined || !stage.state.party.canMove) return;
    for (const to of legalPlies(points, side)
      .filter((ply) => fromOf(ply) === held)
      .map(toOf)) {
      if (points[to] !== EMPTY || to === pointed)
        disc(pen, centreIn(room, to), radius + 1, { stroke: '#12a65c', width: 3.5 });
      else disc(pen, centreIn(room, to), 6, '#12a65c');
    }
  }

  function choose(to: number, spot: Vec): void {
    const { points, side } = position();
    if (held === undefined) return stage.nudge(spot, t('Choose one of your pieces'));
    const move = { from: held, to };
    const isExposing = reachOf(points, side).includes(plyOf(held, to));
    if (stage.play(move)) held = undefined;
    else
      stage.nudge(
        spot,
        isExposing ? t('Your general would be in danger') : t('It cannot go there'),
      );
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    draw,
    choose,
    drop: () => void (held = undefined),
    drawToken: (pen, side) => drawPiece(pen, GENERAL + 8 * side, position().script),
    noteOf: (side) => at(SIDES, side).name,
    spiritsOf: (side) =>
      isInCheck(position().points, side)
        ? -1
        : Math.trunc((takenBy(side).length - takenBy(1 - side).length) / 2),
    spots(room) {
      const [grid, { points }] = [gridOf(room), position()];
      return POINTS.map((id) => {
        const [place, piece] = [squareName(id, COLUMNS), at(points, id)];
        const label =
          piece === EMPTY
            ? place
            : t('{place}: {side} {piece}', {
                place,
                side: at(SIDES, sideOf(piece)).name,
                piece: about(piece).name,
              });
        return { id, label, area: grid.cell(shownAt(id)) };
      });
    },
    pickUp(point) {
      const piece = at(position().points, point);
      const isMine = piece !== EMPTY && sideOf(piece) === position().side;
      if (isMine) held = point;
      return isMine;
    },
    advise: () => adviceIn(stage.state),
    aim: () => t('Trap the other general. Touch a piece to see how it moves'),
    remark() {
      const { points, side } = position();
      if (held !== undefined && points[held] !== EMPTY) return about(at(points, held)).rule;
      return isInCheck(points, side) ? t('Check!') : undefined;
    },
    cue({ to, kind, taken, isCheck, isMate }, room) {
      stage.sound(KNOCK, { delayMs: SLIDE_MS });
      stage.announce(
        t('{piece} to {place}', { piece: about(kind).name, place: squareName(to, COLUMNS) }),
      );
      if (taken !== EMPTY) {
        stage.effects.burst(centreIn(room, to), {
          colors: ['#f2c14e', '#ff5a36'],
          form: 'spark',
          delayMs: SLIDE_MS,
        });
        stage.sound(sounds.clack, { delayMs: SLIDE_MS + 40 });
      }
      if (!isCheck) return;
      stage.sound(GONG, { delayMs: SLIDE_MS });
      stage.effects.shout(isMate ? ENDINGS.mate : t('Check!'), {
        size: 36,
        y: stage.size.height * 0.52,
      });
    },
    summary: () => ({ facts: [[t('The end'), ENDINGS[position().ending?.why ?? 'mate']]] }),
  });
}
