import { at, createRng, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  disc,
  drawBackdrop,
  easeBack,
  fade,
  glow,
  type Grid,
  gridIn,
  inset,
  line,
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
import { type Advice, type BoardStage, boardView, squareName } from '../kits/board/view/board-view';
import { propSpots } from '../kits/board/view/plates';
import { EMPTY, fifthsAfter, MIDDLE, POINTS, SIZE, type Threats, threatsOf } from './lines';
import { type Cue, FAIR_STEPS, isOpen, match, type Move, type Position, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { bestPoint } from './opponent';
import { BUTTONS, drawButton, drawPin, drawQuilt, drawSampler } from './view/art';

const SIDES = [
  { name: t('Red'), color: BUTTONS[0] },
  { name: t('Blue'), color: BUTTONS[1] },
];
const PAT: Sound = {
  frequency: 640,
  volume: 0.6,
  wave: 'triangle',
  release: 0.04,
  slide: -8,
  muffle: 1500,
};

const gridOf = (room: Rect): Grid => gridIn(inset(room, 4), SIZE);

function adviceIn(position: Position): Advice {
  const { points, side, played, isFair } = position;
  const point = bestPoint(position, 'hard', createRng(0));
  const [own, other] = [threatsOf(points, side), threatsOf(points, 1 - side)];
  const next = threatsOf(
    points.map((held, index) => (index === point ? side : held)),
    side,
  );
  const reasons: [boolean, string][] = [
    [own.fives.includes(point), t('This makes five')],
    [other.fives.includes(point), t('Block this, or your rival has five')],
    [own.openFours.includes(point), t('A four with two ways to five cannot be stopped')],
    [fifthsAfter(points, point, side).length > 0, t('A four: your rival must block it')],
    [other.openFours.length > 0, t('Block the open three before it becomes four')],
    [next.openFours.length > 0, t('An open three: your rival must answer')],
    [isFair && played.length === 2, t('Your second button must keep its distance')],
  ];
  return {
    reason: reasons.find(([holds]) => holds)?.[1] ?? t('Build where several of your lines cross'),
    spots: [point],
  };
}

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  let known: { key: string; threats: Threats } | undefined;

  /** What the side that has just moved is threatening. */
  function dangers(): Threats {
    const { points, side, played, five } = position();
    const key = played.join();
    if (known?.key !== key) known = { key, threats: threatsOf(five ? [] : points, 1 - side) };
    return known.threats;
  }

  function stamp(pen: Pen, side: number): void {
    stage.cached(pen, `button ${side}`, rectAround(ORIGIN, 52), (sprite) =>
      drawButton(sprite, side),
    );
  }

  function drawPointer(pen: Pen, grid: Grid, point: number): void {
    const [{ x, y }, { area }, { side }] = [grid.centre(point), grid, position()];
    const thread = fade(at(BUTTONS, side), 0.7);
    line(pen, [xy(area.x, y), xy(area.x + area.width, y)], thread, 2);
    line(pen, [xy(x, area.y), xy(x, area.y + area.height)], thread, 2);
    placed(pen, { x, y, scale: grid.cellSize / 30, opacity: 0.7 }, () => stamp(pen, side));
  }

  function drawFive(pen: Pen, grid: Grid, five: number[]): void {
    const sewn = stage.tweens.value('thread', 1, { from: 0, durationMs: 700 });
    const [from, to] = [grid.centre(at(five, 0)), grid.centre(at(five, 4))];
    line(pen, [from, vec.mix(from, to, sewn)], '#8a5a10', 4.5);
    line(pen, [from, vec.mix(from, to, sewn)], '#ffe14d', 2.5);
  }

  function draw(pen: Pen, room: Rect, pointed: number | undefined): void {
    const { points, played, five, isFair, warns } = position();
    const grid = gridOf(room);
    drawBackdrop(stage, pen, (picture, area) => {
      drawQuilt(picture, area, propSpots(stage.size, grid.area));
      drawSampler(picture, grid);
    });
    const middle = grid.centre(MIDDLE);
    if (isFair && played.length === 0)
      glow(pen, middle, 18 + 8 * pulse(stage.timeMs, 1200), '#ffb02e', 0.9);
    if (isFair && played.length === 2)
      box(pen, rectAround(middle, (2 * FAIR_STEPS - 1) * grid.cellSize), 8, {
        fill: '#5a3c9630',
        stroke: '#5a3c96',
        width: 1.5,
        dash: [5, 4],
      });
    for (const point of played) {
      const isInFive = five?.includes(point) ?? false;
      const size = stage.tweens.value(`button ${point}`, isInFive ? 1.2 : 1, {
        from: 1.8,
        durationMs: 220,
        easing: easeBack,
      });
      const centre = grid.centre(point);
      if (point === played.at(-1) || isInFive) disc(pen, centre, grid.cellSize * 0.64, '#ffc21f');
      placed(pen, { ...centre, angle: point, scale: (size * grid.cellSize) / 41 }, () =>
        stamp(pen, at(points, point)),
      );
    }
    if (five) drawFive(pen, grid, five);
    if (pointed !== undefined && isOpen(position(), pointed)) drawPointer(pen, grid, pointed);
    if (!warns || !stage.state.party.canMove) return;
    const { fives, openFours } = dangers();
    for (const point of fives.length > 0 ? fives : openFours) {
      placed(pen, grid.centre(point), () => {
        disc(pen, ORIGIN, 6 + 3 * pulse(stage.timeMs, 900), { stroke: '#ff7a1f', width: 2 });
        drawPin(pen, '#ff9418');
      });
    }
  }

  function choose(point: number, spot: Vec): void {
    const { points, played, isFair } = position();
    const reason =
      points[point] === EMPTY ? t('Play outside the shaded square') : t('That place is taken');
    // The first button of a fair opening has only one place to go.
    stage.attempt({ point: isFair && played.length === 0 ? MIDDLE : point }, spot, reason);
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    draw,
    drawToken: drawButton,
    noteOf: (side) => at(SIDES, side).name,
    spiritsOf: (side) =>
      (dangers().fives.length + dangers().openFours.length) * (side === position().side ? -1 : 1),
    spots(room) {
      const [grid, { points }] = [gridOf(room), position()];
      return POINTS.map((id) => {
        const [place, held] = [squareName(id, SIZE), SIDES[at(points, id)]?.name];
        return {
          id,
          label: held ? t('{place}: {held}', { place, held }) : place,
          area: grid.cell(id),
        };
      });
    },
    choose,
    advise: () => adviceIn(position()),
    aim: () => t('Get five buttons in a row'),
    remark() {
      if (!position().warns || !stage.state.party.canMove) return undefined;
      if (dangers().fives.length > 0) return t('Look out: your rival has four');
      return dangers().openFours.length > 0
        ? t('Look out: your rival has an open three')
        : undefined;
    },
    cue({ point, fifths, isFive }, room) {
      const centre = gridOf(room).centre(point);
      stage.sound(PAT, { step: 2 * fifths });
      stage.effects.ring(centre, { color: '#c9a86a', radius: 20 });
      if (fifths > 0 && !isFive) stage.effects.float(centre, t('Four!'), { color: '#ffe14d' });
      stage.announce(squareName(point, SIZE));
    },
    summary: () => ({ facts: [[t('Buttons played'), String(position().played.length)]] }),
  });
}
