import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  type Coaching,
  disc,
  drawBackdrop,
  drawButtons,
  easeBack,
  easeInOut,
  finish,
  formatScore,
  ORIGIN,
  type Paint,
  type Pen,
  placed,
  pressButton,
  progress,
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
import type { Fraction } from '../kits/puzzles/fractions';
import { MORNING } from '../kits/puzzles/view/music';
import { t } from './messages';
import { answerTo, ORDERS } from './orders';
import type { Move } from './rules';
import { type Cue, MOST_WHOLES, type Order, type State } from './state';
import { drawCafe, drawMonster, drawPeel, drawTallyPlate } from './view/cafe';
import { type Layout, layoutFor } from './view/layout';
import { drawBubble, drawOrder, INK_BROWN } from './view/order';
import { drawPie, PIE, traceSlice } from './view/pies';
import { asMixed, wishOf, workingFor } from './view/wording';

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
/** The slices fly to a customer, who chews them and then makes way for the next. */
const MEAL_MS = { flight: 320, whole: 850 };

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const order = (): Order => at(stage.state.orders, Math.min(ORDERS - 1, stage.state.served));
  const layout = (): Layout => layoutFor(stage.size, order());
  const outward = (slice: number, reach: number): Vec =>
    vec.fromAngle(((slice + 0.5) / parts - 0.25) * TAU, reach);
  let parts = 1;
  let chosen: number[] = [];
  let wholes = 0;
  const plate = (): Fraction => [wholes * parts + chosen.length, parts];
  let refusal: { plate: Fraction; remark: string; atMs: number } | undefined;
  let fedMs = -Infinity;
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
    stage.announce(asMixed(plate()));
  }

  function wholeButtons(): Button[] {
    function choose(): void {
      wholes = (wholes + 1) % (MOST_WHOLES + 1);
      stage.sound(sounds.place, { step: wholes });
      stage.announce(t('Whole pies: {wholes}', { wholes }));
    }
    const label = wholes < MOST_WHOLES ? t('Add a whole') : t('Put back');
    return order().wholes === 'none'
      ? []
      : [{ id: 'whole', label, textSize: 17, area: layout().whole, color: '#d9602a', choose }];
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
    ...wholeButtons(),
    {
      id: 'serve',
      label: chosen.length > 0 ? t('Serve {amount}', { amount: asMixed(plate()) }) : t('Serve'),
      textSize: 24,
      area: layout().serve,
      color: chosen.length > 0 ? '#2fae5a' : '#8a7058',
      choose: () =>
        stage.attempt(
          { parts, slices: plate()[0] },
          centreOf(layout().serve),
          t('Choose some slices'),
        ),
    },
  ];

  function stampPie(pen: Pen): void {
    stage.cached(pen, 'pie', rectAround(ORIGIN, 2 * PIE + 6), (sprite) =>
      drawPie(sprite, stage.state.look),
    );
  }

  function stampSlice(pen: Pen, slice: number, count: number, edge: Paint): void {
    placed(pen, {}, () => {
      traceSlice(pen, slice, count, PIE + 2);
      pen.clip();
      stampPie(pen);
    });
    traceSlice(pen, slice, count, PIE);
    finish(pen, edge);
  }

  function drawSlices(pen: Pen): void {
    const { tweens, state } = stage;
    const scale = tweens.value(`pie ${state.served}`, 1, {
      from: 0,
      easing: easeBack,
      durationMs: 350,
    });
    if (parts === 1) return placed(pen, { scale }, () => stampPie(pen));
    const left = { fill: chosen.length > 0 ? '#4a241438' : '#0000', stroke: INK_BROWN, width: 1.5 };
    for (const slice of range(parts)) {
      const isChosen = chosen.includes(slice);
      const gap = tweens.value(`slice ${parts} ${slice}`, isChosen ? 15 : 3, {
        from: 0,
        easing: easeBack,
      });
      placed(pen, outward(slice, gap), () =>
        stampSlice(pen, slice, parts, isChosen ? { stroke: '#1f8fff', width: 5 } : left),
      );
    }
  }

  /** They wait on plates round the left of the board. */
  function drawWholes(pen: Pen): void {
    for (const whole of range(MOST_WHOLES)) {
      const scale = stage.tweens.value(`whole ${whole}`, whole < wholes ? 0.27 : 0, {
        easing: easeBack,
      });
      if (scale <= 0) continue;
      placed(pen, { ...vec.fromAngle(TAU / 2 - 0.44 * (whole - 1), PIE + 45), scale }, () => {
        disc(pen, ORIGIN, PIE + 14, { fill: '#ffffff', stroke: INK_BROWN, width: 5 });
        stampPie(pen);
      });
    }
  }

  function drawCustomer(pen: Pen): void {
    const { state, tweens, timeMs } = stage;
    const { monster, bubble } = layout();
    const isEating = timeMs < fedMs + MEAL_MS.whole || state.served === ORDERS;
    const customer = state.served - Number(isEating);
    const chew = timeMs < fedMs + MEAL_MS.flight ? 1 : pulse(timeMs, 340);
    const gape = isEating ? chew : chosen.length > 0 ? 0.9 : 0.3 * pulse(timeMs, 1600);
    const shake = progress(timeMs, refusal?.atMs ?? -Infinity, 500);
    const rise = tweens.value(`monster ${customer}`, 1, {
      from: 0.1,
      durationMs: 350,
      easing: easeBack,
    });
    placed(
      pen,
      {
        x: monster.x + 8 * (1 - shake) * Math.sin(3 * TAU * shake),
        y: monster.y,
        scale: xy(1.08, 1.08 * rise),
      },
      () => drawMonster(pen, customer + state.level, gape),
    );
    drawBubble(pen, bubble);
    if (!isEating) return drawOrder(pen, bubble, order(), refusal?.plate);
    text(pen, t('Yum!'), centreOf(bubble), {
      size: 44,
      weight: 700,
      color: '#e8502a',
      maxWidth: bubble.width - 20,
    });
  }

  function feed(): void {
    const { pie, monster } = layout();
    const [mouth, slices, count] = [vec.add(monster, xy(0, -34)), chosen, parts];
    fedMs = stage.timeMs;
    stage.effects.play(MEAL_MS.flight, (pen, share) =>
      placed(
        pen,
        { ...vec.mix(pie, mouth, easeInOut(share)), scale: 1 - 0.85 * share, angle: share },
        () =>
          slices.forEach((slice) =>
            stampSlice(pen, slice, count, { stroke: INK_BROWN, width: 1.5 }),
          ),
      ),
    );
    stage.effects.burst(mouth, {
      colors: ['#ffd95f', '#e8a850'],
      count: 12,
      reach: 50,
      delayMs: MEAL_MS.flight,
    });
    stage.sound(GULP, { delayMs: MEAL_MS.flight });
  }

  function clearTable(): void {
    [parts, chosen, wholes, refusal, isHinted] = [1, [], 0, undefined, false];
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
    const { parts: wanted, slices: all } = answerTo(order());
    const pies = Math.floor((all - 1) / wanted);
    const slices = all - pies * wanted;
    if (!isHinted)
      return refusal || stage.fresh
        ? { words: refusal?.remark ?? t('Cut, choose slices, and serve') }
        : undefined;
    if (wholes !== pies) return { words: workingFor(order()), path: [centreOf(layout().whole)] };
    const slice =
      chosen.length > slices ? chosen[0] : range(parts).find((one) => !chosen.includes(one));
    const next =
      parts !== wanted
        ? centreOf(at(layout().cutters, order().cutters.indexOf(wanted)))
        : chosen.length === slices
          ? centreOf(layout().serve)
          : vec.add(layout().pie, outward(slice ?? 0, 66));
    return {
      words: workingFor(order()),
      path: [next],
    };
  }

  return {
    draw(pen) {
      const { state, tweens } = stage;
      const { counter, pie, tray, tally } = layout();
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => {
        drawCafe(picture, area, counter);
        placed(picture, pie, () => drawPeel(picture));
        box(picture, tray, 16, outlined('#6b4226', 2));
      });
      drawCustomer(pen);
      placed(pen, pie, () => {
        drawSlices(pen);
        drawWholes(pen);
      });
      drawButtons(pen, buttons());
      drawCutters(pen);
      for (const place of range(ORDERS))
        placed(pen, vec.add(tally, xy(29 * place, 0)), () =>
          drawTallyPlate(
            pen,
            tweens.value(`plate ${place}`, Number(place < state.served), { durationMs: 400 }),
          ),
        );
    },
    cue(cue) {
      if (cue.kind === 'solved') return stage.sound(sounds.cheer);
      if (cue.kind === 'served') {
        feed();
        clearTable();
        return stage.announce(wishOf(order()));
      }
      const remark = t(
        '{amount, select, more {{plate} is too much} other {{plate} is too little}}',
        {
          amount: cue.isTooMuch ? 'more' : 'less',
          plate: asMixed(plate()),
        },
      );
      refusal = { plate: plate(), remark, atMs: stage.timeMs };
      stage.nudge(undefined, remark);
    },
    undone: clearTable,
    endHoldMs: 1400,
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
