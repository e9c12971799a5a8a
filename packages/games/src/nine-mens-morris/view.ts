import { at, range, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  disc,
  drawBackdrop,
  glow,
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
  sounds,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type BoardStage, boardView, nearSide } from '../kits/board/view/board-view';
import { propSpots } from '../kits/board/view/plates';
import { EMPTY, isFlying, MILLS, NOWHERE, pliesOf, type Ply, POINTS } from './board';
import { type Cue, match, type Move, type Position, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import {
  drawBrazier,
  drawFlame,
  drawFloor,
  drawKnight,
  drawSlabBoard,
  LIVERIES,
  pointIn,
} from './view/art';
import { adviceIn, ENDINGS, pointName } from './view/words';

const SIDES = [
  { name: t('Red'), color: LIVERIES[0] },
  { name: t('Blue'), color: LIVERIES[1] },
];
const SCRAPE: Sound = {
  frequency: 140,
  volume: 0.5,
  sustain: 0.08,
  release: 0.08,
  noise: 4,
  muffle: 700,
};
const CLANG: Sound = {
  frequency: 1250,
  volume: 0.45,
  wave: 'triangle',
  release: 0.4,
  noise: 0.3,
  jump: 620,
  jumpAfter: 0.02,
};

const slabIn = (room: Rect): Rect => gridIn(inset(room, 5), 1).area;

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  let held: number | undefined;
  /** A move that makes a mill, shown while she chooses whom it takes. */
  let milling: Ply[] = [];
  const source = (): number | undefined =>
    at(position().inHand, position().side) > 0 ? NOWHERE : held;
  const pliesInHand = (): Ply[] => pliesOf(position()).filter(({ from }) => from === source());

  function drop(): void {
    [held, milling] = [undefined, []];
  }

  function stamp(pen: Pen, spot: Vec, side: number, scale: number): void {
    placed(pen, { ...spot, scale }, () =>
      stage.cached(pen, `knight ${side}`, rectAround(ORIGIN, 54), (sprite) =>
        drawKnight(sprite, side),
      ),
    );
  }

  function handSpot(slab: Rect, side: number, man: number): Vec {
    const way = side === nearSide(stage.state) ? -1 : 1;
    const middle = slab.x + slab.width / 2;
    if (stage.size.portrait) return xy(middle + way * (28 + 16.5 * man), slab.y + slab.height + 40);
    return xy(
      middle + way * (slab.width / 2 + 50 + 34 * (man % 3)),
      stage.size.height / 2 + 58 + 36 * Math.floor(man / 3),
    );
  }

  function drawMen(pen: Pen, slab: Rect): void {
    const { side, inHand, last } = position();
    const [pending] = milling;
    const points = position().points.map((man, point) =>
      point === pending?.to ? side : point === pending?.from ? EMPTY : man,
    );
    const moved = pending ?? last;
    for (const mill of MILLS.filter((three) =>
      three.every((point) => points[point] !== EMPTY && points[point] === points[at(three, 0)]),
    ))
      line(
        pen,
        mill.map((point) => pointIn(slab, point)),
        '#ffc21f',
        6,
      );
    inHand.forEach((count, owner) =>
      range(count).forEach((man) => stamp(pen, handSpot(slab, owner, man), owner, 0.75)),
    );
    for (const point of POINTS.filter((one) => points[one] !== EMPTY)) {
      const [owner, home] = [at(points, point), pointIn(slab, point)];
      const origin =
        moved?.from === NOWHERE
          ? handSpot(slab, owner, at(inHand, owner))
          : pointIn(slab, moved?.from ?? point);
      const spot = stage.tweens.point(`man ${point} ${owner}`, home, {
        from: point === moved?.to ? origin : home,
        durationMs: 260,
      });
      if (point === moved?.to || point === held)
        glow(pen, spot, 34, point === held ? '#ffffff' : '#ffc21f', 1);
      stamp(
        pen,
        spot,
        owner,
        (slab.width / 340) * stage.tweens.value(`lift ${point}`, point === held ? 1.2 : 1),
      );
    }
  }

  function draw(pen: Pen, room: Rect, pointed: number | undefined): void {
    const slab = slabIn(room);
    const fires = stage.size.portrait
      ? []
      : propSpots(stage.size, slab).filter(({ y }) => y < stage.size.height / 2);
    drawBackdrop(stage, pen, (picture, area) => {
      drawFloor(picture, area);
      for (const spot of fires) placed(picture, spot, () => drawBrazier(picture));
      drawSlabBoard(picture, slab);
    });
    for (const spot of fires)
      placed(pen, spot, () => drawFlame(pen, stage.calm ? 0 : stage.timeMs + spot.x));
    drawMen(pen, slab);
    if (!stage.state.party.canMove) return;
    const beat = pulse(stage.timeMs, 900);
    for (const { take } of milling)
      disc(pen, pointIn(slab, take), 23 + 2 * beat, {
        stroke: '#ff2440',
        width: 3.5,
        dash: [9, 6],
      });
    for (const { to, take } of milling.length > 0 ? [] : pliesInHand()) {
      if (take !== NOWHERE || held !== undefined)
        disc(pen, pointIn(slab, to), 7 + beat, take === NOWHERE ? '#4be38a' : '#ffc21f');
      if (to === pointed)
        disc(pen, pointIn(slab, to), 18, { stroke: at(LIVERIES, position().side), width: 3 });
    }
  }

  function refusal(point: number): string {
    if (source() === undefined) return t('Choose one of your men');
    return position().points[point] === EMPTY
      ? t('Slide along a line, one step')
      : t('That point is taken');
  }

  function choose(point: number, spot: Vec): void {
    const plies =
      milling.length > 0
        ? milling.filter(({ take }) => take === point)
        : pliesInHand().filter(({ to }) => to === point);
    const [ply] = plies;
    if (milling.length > 0 && !ply) stage.nudge(spot, t('Take a man who is not in a mill'));
    else if (!ply) stage.nudge(spot, refusal(point));
    else if (milling.length === 0 && ply.take !== NOWHERE) {
      [held, milling] = [undefined, plies];
      stage.sound(sounds.note, { step: 4 });
      stage.announce(t('A mill! Take one of your rival’s men'));
    } else {
      drop();
      stage.play(ply);
    }
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    draw,
    choose,
    drop,
    drawToken: drawKnight,
    noteOf: (side) =>
      t('{count, plural, one {# man} other {# men}}', { count: at(position().left, side) }),
    spiritsOf: (side) => at(position().left, side) - at(position().left, 1 - side),
    spots: (room) =>
      POINTS.map((id) => {
        const [place, name] = [pointName(id), SIDES[at(position().points, id)]?.name];
        const area = rectAround(pointIn(slabIn(room), id), slabIn(room).width / 6);
        return { id, area, label: name ? t('{place}: {name}', { place, name }) : place };
      }),
    pickUp(point) {
      const isMine =
        milling.length === 0 &&
        source() !== NOWHERE &&
        position().points[point] === position().side;
      if (isMine) held = point;
      return isMine;
    },
    advise: () => adviceIn(position()),
    isHalfDone: () => milling.length > 0,
    aim: () => t('Put three men in a line to take one of your rival’s'),
    remark() {
      if (milling.length > 0) return t('A mill! Take one of your rival’s men');
      return stage.state.party.canMove && isFlying(position(), position().side)
        ? t('With three men, you may fly anywhere')
        : undefined;
    },
    cue({ from, to, take }, room) {
      stage.sound(from === NOWHERE ? sounds.thud : SCRAPE);
      stage.announce(pointName(to));
      if (take === NOWHERE) return;
      const [spot, victim] = [pointIn(slabIn(room), take), position().side];
      stage.effects.play(700, (pen, share) =>
        placed(
          pen,
          {
            x: spot.x + 60 * share,
            y: spot.y - 240 * share * (1 - 1.3 * share),
            angle: 7 * share,
            opacity: 2 - 2 * share,
          },
          () => stamp(pen, ORIGIN, victim, 1),
        ),
      );
      stage.effects.burst(spot, { colors: ['#ffe14d', '#ffffff'], form: 'spark' });
      stage.effects.shake(4);
      stage.sound(CLANG);
      stage.announce(t('A mill takes {place}', { place: pointName(take) }));
    },
    summary: () => ({ facts: [[t('The end'), ENDINGS[position().ending ?? 'beaten']]] }),
  });
}
