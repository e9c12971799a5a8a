import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  chip,
  type Coaching,
  disc,
  drawBackdrop,
  drawButtons,
  easeBack,
  finish,
  formatScore,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  pressButton,
  pulse,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { outlined } from '../kits/arcade/view/toon';
import { written } from '../kits/puzzles/fractions';
import { drawFraction } from '../kits/puzzles/view/fraction';
import { MORNING } from '../kits/puzzles/view/music';
import { t } from './messages';
import { answerTo, ORDERS } from './orders';
import type { Move } from './rules';
import type { Cue, Order, State } from './state';
import { type Layout, layoutFor } from './view/layout';
import { drawCafe, drawMonster, drawPie, PIE, traceSlice } from './view/pies';

const CHOP: Sound = { frequency: 260, volume: 0.45, wave: 'triangle', release: 0.06, noise: 1.4 };
const GULP: Sound = {
  frequency: 150,
  volume: 0.6,
  sustain: 0.06,
  release: 0.15,
  slide: 4,
  jump: 60,
  jumpAfter: 0.1,
};
const INK_BROWN = '#4a2414';

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const order = (): Order => at(stage.state.orders, Math.min(ORDERS - 1, stage.state.served));
  const layout = (): Layout => layoutFor(stage.size, order().cutters.length);
  const outward = (slice: number, reach: number): Vec =>
    vec.fromAngle(((slice + 0.5) / parts - 0.25) * TAU, reach);
  let parts = 1;
  let chosen: number[] = [];
  let remark: string | undefined;
  let isHinted = false;

  function cut(count: number): void {
    [parts, chosen] = [count, []];
    range(Math.ceil(count / 2)).forEach((step) => stage.sound(CHOP, { step, delayMs: 50 * step }));
  }

  function toggle(slice: number): void {
    if (parts === 1) return stage.nudge(layout().pie, t('Cut it first'));
    chosen = chosen.includes(slice)
      ? chosen.filter((other) => other !== slice)
      : [...chosen, slice];
    stage.sound(sounds.pick, { step: chosen.length });
    stage.announce(`${chosen.length}/${parts}`);
  }

  const buttons = (): Button[] => [
    ...order().cutters.map((count, place) => ({
      id: `cutter ${place}`,
      label: t('Cut in {count}', { count }),
      words: ' ',
      area: at(layout().cutters, place),
      color: count === parts ? '#ffc21f' : '#3f6fd0',
      choose: () => cut(count),
    })),
    {
      id: 'serve',
      label:
        chosen.length > 0
          ? t('Serve {amount}', { amount: `${chosen.length}/${parts}` })
          : t('Serve'),
      textSize: 24,
      area: layout().serve,
      color: '#2fae5a',
      muted: chosen.length === 0,
      choose: () =>
        stage.attempt(
          { parts, slices: chosen.length },
          centreOf(layout().serve),
          t('Choose some slices'),
        ),
    },
  ];

  function wishOf({ first, rest }: Order): string {
    if (!rest) return written(first);
    const [one, other] = [written(first), written(rest.second)];
    return rest.operation === '×'
      ? t('{one} of {other}', { one, other })
      : `${one} ${rest.operation} ${other}`;
  }

  function drawWish(pen: Pen): void {
    const { first, rest } = order();
    const { bubble } = layout();
    const middle = centreOf(bubble);
    polygon(
      pen,
      [
        xy(bubble.x - 16, middle.y + 18),
        xy(bubble.x + 4, middle.y - 8),
        xy(bubble.x + 4, middle.y + 16),
      ],
      '#ffffff',
    );
    box(pen, bubble, 22, '#ffffff');
    drawFraction(pen, first, vec.add(middle, xy(rest ? -58 : 0, 0)), 52, INK_BROWN);
    if (!rest) return;
    text(
      pen,
      rest.operation === '×' ? t('of', { context: 'a half of a third' }) : rest.operation,
      middle,
      { size: 34, weight: 700, color: '#e8502a' },
    );
    drawFraction(pen, rest.second, vec.add(middle, xy(58, 0)), 52, INK_BROWN);
  }

  function drawSlices(pen: Pen): void {
    const { tweens, state } = stage;
    const stampPie = (): void =>
      stage.cached(pen, 'pie', rectAround(ORIGIN, 2 * PIE + 6), (sprite) =>
        drawPie(sprite, state.look),
      );
    disc(pen, xy(0, 2), PIE + 16, outlined('#c98a52', 2));
    if (parts === 1)
      return placed(
        pen,
        {
          scale: tweens.value(`pie ${state.served}`, 1, {
            from: 0.3,
            easing: easeBack,
            durationMs: 350,
          }),
        },
        stampPie,
      );
    for (const slice of range(parts))
      placed(
        pen,
        outward(
          slice,
          tweens.value(`slice ${parts} ${slice}`, chosen.includes(slice) ? 17 : 3, { from: 0 }),
        ),
        () => {
          pen.save();
          traceSlice(pen, slice, parts, PIE + 2);
          pen.clip();
          stampPie();
          pen.restore();
          traceSlice(pen, slice, parts, PIE);
          finish(
            pen,
            chosen.includes(slice)
              ? { stroke: '#1f8fff', width: 5 }
              : { fill: chosen.length > 0 ? '#4a241438' : '#0000', stroke: INK_BROWN, width: 1.5 },
          );
        },
      );
  }

  function drawCutters(pen: Pen): void {
    order().cutters.forEach((count, place) =>
      placed(pen, vec.add(centreOf(at(layout().cutters, place)), xy(0, -13)), () => {
        for (const slice of range(count)) {
          traceSlice(pen, slice, count, 15);
          finish(pen, { fill: '#fff6e2', stroke: INK_BROWN, width: 1 });
        }
        text(pen, String(count), xy(0, 28), { size: 19, weight: 700, outline: INK_BROWN });
      }),
    );
  }

  function coach(): Coaching | undefined {
    const { parts: wanted, slices } = answerTo(order());
    if (!isHinted)
      return remark !== undefined || stage.fresh
        ? { words: remark ?? t('Cut, choose slices, and serve') }
        : undefined;
    const slice =
      chosen.length > slices ? chosen[0] : range(parts).find((one) => !chosen.includes(one));
    const next =
      parts !== wanted
        ? centreOf(at(layout().cutters, order().cutters.indexOf(wanted)))
        : chosen.length === slices
          ? centreOf(layout().serve)
          : vec.add(layout().pie, outward(slice ?? 0, 66));
    return {
      words: t('{wish} is {slices} of {parts} equal parts', {
        wish: wishOf(order()),
        slices,
        parts: wanted,
      }),
      path: [next],
    };
  }

  return {
    draw(pen) {
      const { state, size, tweens, timeMs } = stage;
      const { counter, monster, pie } = layout();
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => drawCafe(picture, area, counter));
      const x = tweens.value(`monster ${state.served}`, monster.x, {
        from: -60,
        durationMs: 400,
        easing: easeBack,
      });
      placed(pen, { x, y: monster.y, scale: 1.1 }, () =>
        drawMonster(
          pen,
          state.served + state.level,
          chosen.length > 0 ? 1 : 0.3 * pulse(timeMs, 1600),
        ),
      );
      drawWish(pen);
      placed(pen, pie, () => drawSlices(pen));
      drawButtons(pen, buttons());
      drawCutters(pen);
      chip(pen, `${state.served}/${ORDERS}`, xy(size.width - 34, 18), { size: 16 });
    },
    cue(cue) {
      if (cue.kind === 'refused') {
        remark = t('{amount, select, more {{plate} is too much} other {{plate} is too little}}', {
          amount: cue.isTooMuch ? 'more' : 'less',
          plate: `${chosen.length}/${parts}`,
        });
        return stage.nudge(layout().monster, remark);
      }
      [parts, chosen, remark, isHinted] = [1, [], undefined, false];
      stage.effects.burst(layout().pie, {
        colors: ['#ffd95f', '#e8482f', '#3fa84f'],
        count: 22,
        reach: 130,
      });
      stage.effects.float(layout().monster, t('Yum!'), { size: 26 });
      stage.announce(wishOf(order()));
      stage.sound(cue.kind === 'served' ? GULP : sounds.cheer);
    },
    press(point) {
      const offset = vec.subtract(point, layout().pie);
      if (!pressButton(stage, buttons(), point) && vec.length(offset) < PIE + 20)
        toggle(Math.floor(((vec.angleOf(offset) / TAU + 1.25) % 1) * parts));
      return undefined;
    },
    targets: () => [
      ...buttons(),
      ...range(parts).map((slice) => ({
        id: `slice ${slice}`,
        label: listed(
          t('Slice {number}', { number: slice + 1 }),
          chosen.includes(slice) && t('chosen'),
          t('for {wish}', { wish: wishOf(order()) }),
        ),
        area: rectAround(vec.add(layout().pie, outward(slice, 70)), 36),
        choose: () => toggle(slice),
      })),
    ],
    coach,
    hint: () => void (isHinted = true),
    summary: () => ({
      title: t('Every monster is full!'),
      stars: Math.max(1, 3 - Math.ceil(stage.state.slips / 2)),
      facts: [[t('Plates sent back'), formatScore(stage.state.slips)]],
    }),
  };
}
