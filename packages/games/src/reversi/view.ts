import { at, createRng, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  disc,
  drawBackdrop,
  easeInOut,
  type Grid,
  gridIn,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shadow,
  type Sound,
  text,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Advice, type BoardStage, boardView, squareName } from '../kits/board/view/board-view';
import { propSpots } from '../kits/board/view/plates';
import { CORNERS, countOf, EMPTY, flipsOf, playable, SIZE, SQUARES } from './board';
import { type Cue, match, type Move, type Position, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { SKILLS, think } from './opponent';
import { drawCounter, drawGriddle, drawPancake, SIDE_COLORS } from './view/art';

const SIDES = [
  { name: t('Chocolate'), color: SIDE_COLORS[0] },
  { name: t('Butter'), color: SIDE_COLORS[1] },
];
const SIZZLE: Sound = { frequency: 900, volume: 0.3, sustain: 0.08, release: 0.3, noise: 12 };
const FLAP: Sound = { frequency: 260, volume: 0.5, release: 0.07, slide: 4, muffle: 1400 };
const FLIP = { durationMs: 420, staggerMs: 70 };

const gridOf = (room: Rect): Grid => gridIn(inset(room, 9), SIZE);

function adviceIn(position: Position): Advice {
  const { squares, side, goal } = position;
  const { ply } = think(position, { ...SKILLS.hard, positions: 2500 }, createRng(0));
  const after = [...squares];
  for (const square of [ply, ...flipsOf(squares, ply, side)]) after[square] = side;
  const replies = playable(after, 1 - side);
  const reasons: [boolean, string][] = [
    [goal === 'most' && CORNERS.includes(ply), t('Take the corner: it can never be flipped')],
    [replies.length === 0, t('This leaves your rival no move at all')],
    [countOf(squares, EMPTY) <= 12, t('Near the end, this keeps the best count')],
    [
      flipsOf(squares, ply, side).length <= 2 && replies.length <= 7,
      t('Flip only a few, and your rival has few moves'),
    ],
    [
      !replies.some((reply) => CORNERS.includes(reply)),
      t('This keeps the corners out of your rival’s reach'),
    ],
  ];
  const reason = reasons.find(([holds]) => holds)?.[1] ?? t('This gives away the least');
  return { reason, spots: [ply] };
}

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  const countFor = (side: number): number => countOf(position().squares, side);

  function stamp(pen: Pen, side: number): void {
    stage.cached(pen, `pancake ${side}`, rectAround(ORIGIN, 46), (sprite) =>
      drawPancake(sprite, side),
    );
  }

  function drawPiece(pen: Pen, grid: Grid, square: number, side: number, willFlip: boolean): void {
    const centre = grid.centre(square);
    const steps = vec.distance(centre, grid.centre(position().last ?? square)) / grid.cellSize;
    const style = { ...FLIP, delayMs: FLIP.staggerMs * steps, easing: easeInOut };
    const turned = stage.tweens.value(`side ${square}`, side, style);
    const arrived = stage.tweens.value(`size ${square}`, 1, { from: 1.5 });
    const tilt = stage.tweens.value(`tilt ${square}`, Number(willFlip));
    const lift = thereAndBack(turned);
    const size = (grid.cellSize / 43) * arrived * (1 + 0.35 * lift);
    const scale = xy(size, size * Math.max(0.08, Math.abs(1 - 2 * turned)));
    if (lift > 0.01) shadow(pen, centre, grid.cellSize * 0.4, grid.cellSize * 0.3);
    placed(pen, { x: centre.x, y: centre.y - 16 * lift, scale }, () => {
      stamp(pen, Math.round(turned));
      if (tilt > 0) placed(pen, { scale: 0.55 * tilt }, () => stamp(pen, 1 - side));
    });
  }

  function draw(pen: Pen, room: Rect, pointed: number | undefined): void {
    const { squares, side, last } = position();
    const grid = gridOf(room);
    drawBackdrop(stage, pen, (picture, area) => {
      drawCounter(picture, area, propSpots(stage.size, grid.area));
      drawGriddle(picture, grid);
    });
    const flips = pointed === undefined ? [] : flipsOf(squares, pointed, side);
    for (const square of stage.state.party.canMove ? playable(squares, side) : []) {
      const outline = { stroke: '#fff6d8c0', width: 1.6, dash: [3, 4.5] };
      disc(pen, grid.centre(square), grid.cellSize * 0.26, { ...outline, fill: '#ffffff18' });
    }
    for (const square of SQUARES) {
      const held = at(squares, square);
      if (held !== EMPTY) drawPiece(pen, grid, square, held, flips.includes(square));
    }
    if (last !== null)
      disc(pen, grid.centre(last), grid.cellSize * 0.48, { stroke: '#ffffff', width: 2 });
    if (pointed === undefined || flips.length === 0) return;
    const centre = grid.centre(pointed);
    placed(pen, { ...centre, scale: grid.cellSize / 43, opacity: 0.75 }, () => stamp(pen, side));
    text(pen, `+${flips.length}`, centre, { size: 18, weight: 700, outline: '#2a1408' });
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    draw,
    drawToken: drawPancake,
    noteOf: (side) => String(countFor(side)),
    spiritsOf(side) {
      const corners = CORNERS.map((corner) => at(position().squares, corner));
      return (
        (position().goal === 'most' ? 1 : -1) *
        (countOf(corners, side) - countOf(corners, 1 - side))
      );
    },
    spots(room) {
      const { squares, side } = position();
      const grid = gridOf(room);
      return SQUARES.map((id) => {
        const [square, count] = [squareName(id, SIZE), flipsOf(squares, id, side).length];
        const held = SIDES[at(squares, id)]?.name;
        const label = held
          ? t('{square}: {held}', { square, held })
          : t('{square}: flips {count}', { square, count });
        return { id, label, area: grid.cell(id) };
      });
    },
    choose(square, spot) {
      const isTaken = position().squares[square] !== EMPTY;
      stage.attempt(
        { square },
        spot,
        isTaken ? t('That square is taken') : t('It must trap a line'),
      );
    },
    advise: () => adviceIn(position()),
    aim: () => t('Trap your rival’s pancakes between two of yours'),
    remark: () =>
      position().isAgain
        ? t('{name} cannot flip any, and passes', { name: at(SIDES, 1 - position().side).name })
        : undefined,
    cue({ square, flipped, isCorner }, room) {
      const centre = gridOf(room).centre(square);
      stage.sound(SIZZLE);
      stage.effects.burst(centre, {
        colors: ['#ffffff'],
        form: 'puff',
        count: 5,
        size: 6,
        reach: 26,
        fall: -26,
      });
      for (let flip = 0; flip < Math.min(flipped, 8); flip += 1)
        stage.sound(FLAP, { step: flip, delayMs: 220 + FLIP.staggerMs * flip });
      if (isCorner) stage.effects.float(centre, t('Corner!'), { color: '#ffd23f' });
      stage.announce(
        t('{square} flipped {count}', { square: squareName(square, SIZE), count: flipped }),
      );
    },
    summary: () => ({ facts: SIDES.map(({ name }, side) => [name, String(countFor(side))]) }),
  });
}
