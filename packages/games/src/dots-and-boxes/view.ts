import { at, createRng, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  centreOf,
  drawBackdrop,
  easeBack,
  inset,
  lighten,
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
import { type BoardStage, boardView, squareName } from '../kits/board/view/board-view';
import { propSpots } from '../kits/board/view/plates';
import { type Field, fieldOf, gapsIn } from './fields';
import { type Cue, match, type Move, NOBODY, pensOf, type Position, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { type Plan, planFor } from './opponent';
import { drawAnimal, HERDS } from './view/animals';
import {
  drawFence,
  drawGround,
  drawPasture,
  drawPost,
  type Plot,
  plotIn,
  TIMBER,
} from './view/farm';

const SIDES = [t('Pigs'), t('Sheep'), t('Hens'), t('Cows')].map((name, side) => ({
  name,
  color: at(HERDS, side),
}));
const HAMMER: Sound = {
  frequency: 330,
  volume: 0.7,
  wave: 'triangle',
  release: 0.05,
  slide: -6,
  noise: 0.8,
};
const CALLS: Sound[] = [
  {
    frequency: 190,
    volume: 0.4,
    wave: 'saw',
    sustain: 0.07,
    release: 0.06,
    slide: 2,
    noise: 1.5,
    muffle: 900,
  },
  {
    frequency: 350,
    volume: 0.3,
    wave: 'saw',
    sustain: 0.2,
    release: 0.12,
    noise: 0.7,
    muffle: 1500,
  },
  { frequency: 620, volume: 0.35, wave: 'triangle', release: 0.08, jump: 260, jumpAfter: 0.05 },
  {
    frequency: 120,
    volume: 0.45,
    wave: 'saw',
    attack: 0.05,
    sustain: 0.25,
    release: 0.15,
    slide: -0.2,
    muffle: 600,
  },
];
const REASONS: Record<Plan['why'], string> = {
  closes: t('The fourth side wins the pen, and another turn'),
  declines: t('Leave these, and your rival must open a longer chain'),
  safe: t('Safe: it gives no pen a third side'),
  counted: t('Safe fences are running out, and this one counts best'),
  smallest: t('Nothing is safe, so give away the least'),
};

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  const field = (): Field => fieldOf(position().field);
  const endsOf = (plot: Plot, fence: number): [Vec, Vec] => {
    const { from, to } = at(field().fences, fence);
    return [plot.post(from), plot.post(to)];
  };

  function drawPens(pen: Pen, plot: Plot): void {
    position().owners.forEach((owner, index) => {
      const area = plot.pen(index);
      if (owner === NOBODY) {
        if (gapsIn(field(), position().built, index) === 1 && stage.state.party.canMove)
          placed(pen, { opacity: 0.25 + 0.3 * pulse(stage.timeMs, 1100) }, () =>
            box(pen, inset(area, 6), 8, '#fffbc9'),
          );
        return;
      }
      const size = stage.tweens.value(`animal ${index}`, 1, {
        from: 0,
        durationMs: 380,
        easing: easeBack,
      });
      const breath = 0.04 * pulse(stage.timeMs + 370 * index, 1700);
      const scale = vec.scale(xy(1 + breath, 1 - breath), (Math.max(0.01, size) * plot.pitch) / 60);
      box(pen, inset(area, 3.5), 8, lighten(at(HERDS, owner), 0.35));
      placed(pen, { ...centreOf(area), scale }, () =>
        stage.cached(pen, `animal ${owner}`, rectAround(ORIGIN, 52), (sprite) =>
          drawAnimal(sprite, owner),
        ),
      );
    });
  }

  function draw(pen: Pen, room: Rect, pointed: number | undefined): void {
    const { built, turn, side, sides } = position();
    const plot = plotIn(room, field());
    const scale = Math.sqrt(plot.pitch / 64);
    drawBackdrop(stage, pen, (picture, area) => {
      drawPasture(
        picture,
        area,
        sides > 2 && stage.size.portrait ? [] : propSpots(stage.size, plot.area),
      );
      drawGround(picture, plot, field());
    });
    drawPens(pen, plot);
    for (const fence of range(built.length).filter((one) => built[one])) {
      const [from, to] = endsOf(plot, fence);
      const reach = stage.tweens.value(`fence ${fence}`, 1, { from: 0 });
      drawFence(
        pen,
        from,
        vec.mix(from, to, reach),
        scale,
        turn.fences.includes(fence) ? at(HERDS, turn.side) : TIMBER,
      );
    }
    if (pointed !== undefined && !built[pointed])
      placed(pen, { opacity: 0.6 }, () =>
        drawFence(pen, ...endsOf(plot, pointed), scale, at(HERDS, side)),
      );
    stage.cached(pen, 'posts', inset(plot.area, -16), (picture) => {
      const posts = new Map(
        field()
          .fences.flatMap(({ from, to }) => [from, to])
          .map((post) => [`${post.x} ${post.y}`, post]),
      );
      for (const post of posts.values()) drawPost(picture, plot.post(post), scale);
    });
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    draw,
    drawToken: drawAnimal,
    noteOf: (side) =>
      t('{count, plural, one {# pen} other {# pens}}', { count: pensOf(position(), side) }),
    spiritsOf: (side) => Math.sign(position().turn.pens) * (position().turn.side === side ? 1 : -1),
    spots(room) {
      const plot = plotIn(room, field());
      const columns = field().size + 1;
      return field().fences.map((fence, id) => {
        const nameOf = ({ x, y }: Vec): string => squareName(y * columns + x, columns);
        const [from, to] = [nameOf(fence.from), nameOf(fence.to)];
        const label = position().built[id]
          ? t('Fence from {from} to {to}', { from, to })
          : t('Gap from {from} to {to}', { from, to });
        return { id, label, area: rectAround(vec.mix(...endsOf(plot, id), 0.5), plot.pitch * 0.8) };
      });
    },
    choose: (fence, spot) => stage.attempt({ fence }, spot, t('That has a fence')),
    advise() {
      const { fence, why } = planFor(position(), 'hard', createRng(stage.state.plies));
      return { reason: REASONS[why], spots: [fence] };
    },
    aim: () => t('Build the fourth side of a pen to win it'),
    cue({ fence, closed, pensInTurn }, room) {
      const plot = plotIn(room, field());
      const { side } = position().turn;
      for (const delayMs of [0, 90]) stage.sound(HAMMER, { delayMs });
      stage.effects.burst(vec.mix(...endsOf(plot, fence), 0.5), {
        colors: [TIMBER],
        form: 'shard',
        count: 5,
        size: 2,
        reach: 22,
      });
      for (const index of closed) {
        stage.effects.burst(centreOf(plot.pen(index)), {
          colors: [at(HERDS, side), '#ffffff'],
          form: 'spark',
          reach: plot.pitch * 0.7,
        });
        stage.sound(at(CALLS, side), { delayMs: 140 });
      }
      if (closed.length > 0 && pensInTurn >= 4)
        stage.effects.shout(t('{count} in a row!', { count: pensInTurn }), { size: 32 });
      stage.announce(
        t('{name}: a fence, closing {count}', { name: at(SIDES, side).name, count: closed.length }),
      );
    },
    summary: () => ({
      facts: SIDES.slice(0, position().sides).map(({ name }, side) => [
        name,
        String(pensOf(position(), side)),
      ]),
    }),
  });
}
