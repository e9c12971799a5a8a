import { at, createRng, range, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  disc,
  drawBackdrop,
  fade,
  glow,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rectAround,
  type Sound,
  sounds,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Advice, type BoardStage, boardView, nearSide } from '../kits/board/view/board-view';
import {
  countHome,
  type Cue,
  goalOf,
  marblesOf,
  match,
  type Move,
  type Position,
  type State,
} from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { bestMove } from './opponent';
import { HOP_TICKS } from './rules';
import { CAMPS, CUBES, EMPTY, HOLES, pathTo, routesFrom, stepsBetween, TIPS, TURNED } from './star';
import { drawMarble, drawNight, drawStarBoard, MARBLES, offsetOf } from './view/sky';

const SIDES = [t('Gold'), t('Blue'), t('Rose'), t('Green'), t('Violet'), t('Pearl')].map(
  (name, side) => ({ name, color: at(MARBLES, side) }),
);
const CHIME: Sound = { frequency: 660, volume: 0.45, release: 0.22 };
const HOP_MS = (1000 * HOP_TICKS) / TICKS_PER_SECOND;
/** By corner from the bottom, where its plate lies, in holes from the middle. */
const PLATES = [
  xy(3.9, 7.4),
  xy(-4.3, 5.3),
  xy(-4.3, -5.3),
  xy(-3.9, -7.4),
  xy(4.3, -5.3),
  xy(4.3, 5.3),
];

function adviceIn(position: Position): Advice {
  const { from, to } = bestMove(position, 'hard', createRng(0));
  const goal = goalOf(position, position.side);
  const toGo = (hole: number): number => stepsBetween(hole, at(TIPS, goal));
  const reasons: [boolean, string][] = [
    [
      pathTo(routesFrom(position.holes, from), to).length > 2,
      t('Hops can be chained: this goes a long way'),
    ],
    [at(CAMPS, goal).includes(from), t('Move in deeper, to make room for the rest')],
    [at(CAMPS, goal).includes(to), t('This brings a marble home')],
    [
      marblesOf(position, position.side).every((hole) => toGo(hole) <= toGo(from)),
      t('Do not leave your last marble behind'),
    ],
    [stepsBetween(from, to) > 1, t('A hop goes twice as far as a step')],
  ];
  return {
    reason: reasons.find(([holds]) => holds)?.[1] ?? t('This step builds a ladder for longer hops'),
    spots: [from, to],
  };
}

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  let held: number | undefined;
  let movedMs = -Infinity;

  function frame(): { middle: Vec; pitch: number; turn: number } {
    const { width, height, portrait } = stage.size;
    const top = portrait && stage.state.sides === 2 ? 56 : 0;
    const pitch = Math.min(width / 13.7, (height - top) / 16.3);
    return {
      middle: xy(width / 2, (height + top) / 2),
      pitch,
      turn: (6 - at(position().corners, nearSide(stage.state))) % 6,
    };
  }

  /** The star is turned so that her own corner is at the bottom. */
  function createPlacer(): (hole: number) => Vec {
    const { middle, pitch, turn } = frame();
    return (hole) => vec.add(middle, vec.scale(offsetOf(at(at(TURNED, hole), turn)), pitch));
  }

  function flightOf(spotOf: (hole: number) => Vec): Vec | undefined {
    const { path } = position();
    const hops = (stage.timeMs - movedMs) / HOP_MS;
    if (hops >= path.length - 1) return undefined;
    const [from, to] = [at(path, Math.floor(hops)), at(path, Math.floor(hops) + 1)];
    return vec.add(
      vec.mix(spotOf(from), spotOf(to), hops % 1),
      xy(0, (stepsBetween(from, to) - 1) * -16 * thereAndBack(hops % 1)),
    );
  }

  function draw(pen: Pen, _room: unknown, pointed: number | undefined): void {
    const { holes, path, corners, side } = position();
    const [{ middle, pitch, turn }, spotOf] = [frame(), createPlacer()];
    const { width, height } = stage.size;
    const stamp = (spot: Vec, owner: number, size = 1): void =>
      placed(pen, { ...spot, scale: (size * pitch) / 43 }, () =>
        stage.cached(pen, `marble ${owner}`, rectAround(ORIGIN, 54), (sprite) =>
          drawMarble(sprite, owner),
        ),
      );
    drawBackdrop(stage, pen, (picture, area) => {
      drawNight(picture, area, [
        xy(width * 0.13, height * 0.88),
        xy(width * 0.88, height * 0.2),
        xy(width * 0.12, height * 0.2),
      ]);
      const tints = range(6).map(
        (shown) =>
          MARBLES[
            corners.findIndex((_, owner) => (goalOf(position(), owner) + turn) % 6 === shown)
          ],
      );
      placed(picture, { ...middle, scale: pitch }, () => drawStarBoard(picture, tints));
    });
    const last = path.at(-1);
    if (last !== undefined)
      line(pen, path.map(spotOf), fade(at(MARBLES, at(holes, last)), 0.6), 3, [1, 6]);
    const routes =
      held === undefined || !stage.state.party.canMove
        ? new Map<number, number>()
        : routesFrom(holes, held);
    for (const to of routes.keys()) {
      glow(pen, spotOf(to), pitch * (0.6 + 0.1 * pulse(stage.timeMs, 900)), at(MARBLES, side), 1);
      disc(pen, spotOf(to), pitch * 0.17, '#ffffff');
    }
    const flight = flightOf(spotOf);
    for (const hole of HOLES.filter((one) => holes[one] !== EMPTY && !(flight && one === last))) {
      if (hole === held) disc(pen, spotOf(hole), pitch * 0.62, '#ffffff');
      stamp(spotOf(hole), at(holes, hole), hole === held ? 1.15 : 1);
    }
    if (pointed !== undefined && routes.has(pointed))
      line(pen, pathTo(routes, pointed).map(spotOf), '#ffffff', 3);
    if (flight && last !== undefined) stamp(flight, at(holes, last), 1.25);
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    draw,
    drawToken: drawMarble,
    plateSpot(side) {
      const { middle, pitch, turn } = frame();
      const offset = at(PLATES, (at(position().corners, side) + turn) % 6);
      return stage.state.sides > 2
        ? vec.add(middle, xy(offset.x * pitch * (stage.size.portrait ? 1 : 1.3), offset.y * pitch))
        : undefined;
    },
    noteOf: (side) => t('{count} home', { count: countHome(position(), side) }),
    spiritsOf: (side) =>
      Number(position().path.length > 3 && position().holes[position().path.at(-1) ?? 0] === side),
    spots() {
      const [{ pitch }, spotOf, { holes, side }] = [frame(), createPlacer(), position()];
      const open = held === undefined ? [] : [...routesFrom(holes, held).keys()];
      // Only her marbles and where they can go, so that a near miss still finds one.
      return [...marblesOf(position(), side), ...open].map((id) => {
        const [along, row] = [at(CUBES, id)[0] + 9, at(CUBES, id)[1] + 9];
        const label = open.includes(id)
          ? t('Go to row {row}, hole {along}', { row, along })
          : t('Marble in row {row}, hole {along}', { row, along });
        return { id, label, area: rectAround(spotOf(id), 1.6 * pitch) };
      });
    },
    pickUp(hole) {
      const isMine = position().holes[hole] === position().side;
      if (isMine) held = hole;
      if (isMine && routesFrom(position().holes, hole).size === 0)
        stage.nudge(createPlacer()(hole), t('It is hemmed in'));
      return isMine;
    },
    drop: () => void (held = undefined),
    inHand: () => held ?? EMPTY,
    choose(to, spot) {
      const from = held ?? to;
      held = undefined;
      stage.attempt({ from, to }, spot, t('It cannot get there'));
    },
    advise() {
      const advice = adviceIn(position());
      return {
        ...advice,
        spots: advice.spots[0] === held ? advice.spots.slice(1) : advice.spots.slice(0, 1),
      };
    },
    aim: () => t('Bring all your marbles to the far corner'),
    cue({ to, hops, isHome }) {
      const [spot, delayMs] = [createPlacer()(to), HOP_MS * Math.max(1, hops)];
      movedMs = stage.timeMs;
      for (const hop of range(Math.max(1, hops)))
        stage.sound(hops > 0 ? CHIME : sounds.tap, { step: hop, delayMs: HOP_MS * (hop + 1) });
      if (isHome)
        stage.effects.burst(spot, { colors: ['#fff3c9'], form: 'spark', reach: 36, delayMs });
      if (hops >= 3)
        stage.effects.float(spot, t('{hops} hops!', { hops }), { color: '#ffe14d', delayMs });
      stage.announce(
        t('Row {row}, by {hops, plural, =0 {a step} one {a hop} other {# hops}}', {
          row: at(CUBES, to)[1] + 9,
          hops,
        }),
      );
    },
    summary: () => ({
      facts: [[t('Moves'), String(Math.ceil(stage.state.plies / stage.state.sides))]],
    }),
  });
}
