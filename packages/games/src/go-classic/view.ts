import { at, createRng, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  type Button,
  chip,
  disc,
  drawBackdrop,
  drawButtons,
  type Grid,
  gridIn,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rectAround,
  type Sound,
  sounds,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Advice, type BoardStage, boardView, squareName } from '../kits/board/view/board-view';
import { propSpots } from '../kits/board/view/plates';
import { areasOf, KOMI, totalsOf } from './counting';
import { EMPTY, Goban, latticeOf } from './goban';
import { LESSONS } from './lessons';
import { type Cue, faultAt, match, type Move, type Position, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { choiceIn } from './opponent';
import { drawGarden, drawGoban, drawStone, STONES } from './view/garden';
import { FAULTS, REASONS, SAYINGS, TEACHING } from './view/words';

type Saying = keyof typeof SAYINGS;

const SIDES = [
  { name: t('Black'), color: '#4a4e66' },
  { name: t('White'), color: '#c9c2ae' },
];
const CLICK: Sound = {
  frequency: 1900,
  volume: 0.7,
  wave: 'triangle',
  release: 0.03,
  noise: 0.3,
  slide: -20,
};
const OFFERED: Record<Position['step'], Saying[]> = {
  playing: ['pass'],
  counting: ['accept', 'resume'],
  learning: [],
  learnt: ['next'],
  over: [],
};
/** The buttons' spots come after the largest board's points. */
const FIRST_BUTTON = 200;

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  const size = (): number => latticeOf(position().stones).size;
  const gridOf = (room: Rect): Grid =>
    gridIn({ ...inset(room, 4), height: room.height - (stage.size.portrait ? 40 : 12) }, size());
  const isCounted = (): boolean =>
    position().lesson === null && ['counting', 'over'].includes(position().step);

  function buttonsBy({ area }: Grid): Button[] {
    const offered = stage.state.party.canMove ? OFFERED[position().step] : [];
    return offered.map((say, index) => {
      const middle = stage.size.portrait
        ? xy(
            stage.size.width / 2 + 140 * (index - (offered.length - 1) / 2),
            area.y + area.height + 48,
          )
        : xy(area.x - 92, stage.size.height / 2 + 58 + 52 * index);
      const color = say === 'pass' || say === 'resume' ? '#6b5a4a' : '#2f9a5a';
      return {
        id: say,
        label: SAYINGS[say],
        color,
        area: rectAround(middle, 128, 46),
        choose: () => stage.attempt({ say }),
      };
    });
  }

  function stamp(pen: Pen, spot: Vec, side: number, scale: number, opacity = 1): void {
    placed(pen, { ...spot, scale, opacity }, () =>
      stage.cached(pen, `stone ${side}`, rectAround(ORIGIN, 54), (sprite) =>
        drawStone(sprite, side),
      ),
    );
  }

  function drawMarks(pen: Pen, { centre, cellSize }: Grid): void {
    const { stones, dead, last, lesson } = position();
    if (isCounted()) {
      areasOf(stones, dead).forEach((owner, point) => {
        if (owner === EMPTY || owner === stones[point]) return;
        box(pen, rectAround(centre(point), cellSize * 0.34), 2, {
          fill: at(STONES, owner),
          stroke: '#4a2f12',
          width: 0.8,
        });
      });
      return;
    }
    if (last !== null)
      disc(pen, centre(last), cellSize * 0.22, {
        stroke: at(STONES, 1 - at(stones, last)),
        width: 2,
      });
    if (lesson === null && !stage.newcomer) return;
    const goban = new Goban(stones);
    stones.forEach((held, point) => {
      if (held !== EMPTY && goban.lastLiberty(point) >= 0)
        disc(pen, centre(point), cellSize * 0.5, { stroke: '#ff3b30', width: 2.2, dash: [4, 4] });
    });
  }

  function draw(pen: Pen, room: Rect, pointed: number | undefined): void {
    const { stones, dead, side, step, lesson } = position();
    const grid = gridOf(room);
    const scale = grid.cellSize / 40;
    drawBackdrop(stage, pen, (picture, area) => {
      drawGarden(
        picture,
        area,
        propSpots(stage.size, grid.area).filter((_, index) => index !== 1),
      );
      drawGoban(picture, grid);
    });
    stones.forEach((held, point) => {
      if (held === EMPTY) return;
      const settled = stage.tweens.value(`stone ${point} ${held}`, 1, {
        from: 1.35,
        durationMs: 130,
      });
      stamp(pen, grid.centre(point), held, scale * settled, dead.includes(point) ? 0.4 : 1);
    });
    drawMarks(pen, grid);
    drawButtons(pen, buttonsBy(grid));
    if (lesson !== null && step === 'learning' && stage.size.portrait)
      chip(
        pen,
        t('Lesson {number} of {count}', { number: lesson + 1, count: LESSONS }),
        xy(stage.size.width / 2, grid.area.y + grid.area.height + 48),
      );
    if (
      pointed === undefined ||
      stones[pointed] !== EMPTY ||
      (step !== 'playing' && step !== 'learning')
    )
      return;
    const [{ x, y }, { area }] = [grid.centre(pointed), grid];
    line(pen, [xy(area.x, y), xy(area.x + area.width, y)], '#d9402a90', 2);
    line(pen, [xy(x, area.y), xy(x, area.y + area.height)], '#d9402a90', 2);
    stamp(pen, { x, y }, side, scale, 0.6);
  }

  function advise(): Advice {
    const { lesson, step } = position();
    const { move, why } = choiceIn(position(), stage.newcomer ? 'medium' : 'hard', createRng(0));
    const reason =
      lesson === null ? REASONS[why] : at(at(TEACHING, lesson), Number(step === 'learnt'));
    return { reason, spots: ['point' in move ? move.point : FIRST_BUTTON] };
  }

  function remark(): string | undefined {
    const { lesson, step, passes, side } = position();
    if (lesson !== null) return at(at(TEACHING, lesson), Number(step !== 'learning'));
    if (step === 'counting') return t('Faded stones are dead. Squares show whose each point is');
    return passes === 1
      ? t('{name} passed. Another pass ends the game', { name: at(SIDES, 1 - side).name })
      : undefined;
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    draw,
    advise,
    remark,
    drawToken(pen, side) {
      disc(pen, ORIGIN, 24, '#e8b865');
      drawStone(pen, side);
    },
    noteOf: (side) =>
      isCounted()
        ? t('{count} points', { count: at(totalsOf(position().stones, position().dead), side) })
        : t('{count} taken', { count: at(position().prisoners, side) }),
    spiritsOf: (side) =>
      Math.trunc((at(position().prisoners, side) - at(position().prisoners, 1 - side)) / 3),
    spots(room) {
      const grid = gridOf(room);
      const points = position().stones.map((held, id) => {
        const [place, name] = [squareName(id, size()), SIDES[held]?.name];
        return {
          id,
          label: name ? t('{place}: {name}', { place, name }) : place,
          area: grid.cell(id),
        };
      });
      return [
        ...points,
        ...buttonsBy(grid).map(({ label, area }, index) => ({
          id: FIRST_BUTTON + index,
          label,
          area,
        })),
      ];
    },
    choose(spot, place) {
      const { step } = position();
      const say = OFFERED[step][spot - FIRST_BUTTON];
      if (say) return stage.attempt({ say });
      const fault = step === 'playing' ? faultAt(position(), spot) : undefined;
      stage.attempt(
        { point: spot },
        place,
        fault
          ? FAULTS[fault]
          : step === 'learning'
            ? t('Not there. Try again')
            : t('Use the button'),
      );
    },
    aim: () => t('Surround ground. The options have lessons'),
    cue(cue, room) {
      if (cue.kind !== 'stone') return stage.sound(sounds.tap);
      const { centre, cellSize } = gridOf(room);
      const prey = 1 - at(position().stones, cue.point);
      stage.sound(CLICK);
      cue.captured.forEach((point, index) => {
        const { x, y } = centre(point);
        stage.effects.play(450, (pen, share) =>
          stamp(pen, xy(x, y - 30 * share), prey, (cellSize / 40) * (1 + 0.3 * share), 1 - share),
        );
        if (index < 6)
          stage.sound(sounds.clack, { step: index, delayMs: 120 + 60 * index, volume: 0.5 });
      });
      stage.announce(
        t('{place}, capturing {count}', { place: squareName(cue.point, size()), count: cue.count }),
      );
    },
    summary() {
      const { lesson, stones, dead } = position();
      if (lesson !== null) return { title: t('You can play Go!') };
      const [black = 0, white = 0] = totalsOf(stones, dead);
      return {
        facts: [
          [t('Black’s area'), String(black)],
          [t('White’s area'), t('{area} + {komi}', { area: white - KOMI, komi: KOMI })],
        ],
      };
    },
  });
}
