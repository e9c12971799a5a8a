import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  contains,
  divide,
  drawBackdrop,
  drawButtons,
  formatScore,
  inset,
  type Pen,
  pressButton,
  type Rect,
  star,
  type Target,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { INK, outlined } from '../kits/arcade/view/toon';
import { MORNING } from '../kits/puzzles/view/music';
import { nextMove } from './advice';
import { type Crop, CROPS, entryOf, GOODS, GROWING, isCrop, seasonOf, WORKS } from './almanac';
import { demandFor, stockOf, tally } from './barn';
import { t } from './messages';
import type { Move } from './rules';
import type { Cue, State } from './state';
import { drawLand, drawOrder, drawPlot, drawWork } from './view/farm';
import { react, whyIdle, whyNot } from './view/feedback';
import { GOOD_ART, stampGood, WORK_ART } from './view/goods';
import { drawHeader } from './view/header';
import { type FarmStage, type Layout, layoutFor } from './view/layout';

export function createView(stage: FarmStage): View<State, Cue> {
  let seed: Crop = 'wheat';
  let isInBarn = false;
  const layout = (): Layout => layoutFor(stage.size);

  function buttons(): Button[] {
    const { barn, bed, seeds, field } = layout();
    const doors: Button[] = [
      {
        id: 'barn',
        label: isInBarn ? t('Back to the field') : t('Barn'),
        textSize: 17,
        area: barn,
        color: '#d9503f',
        choose: () => void (isInBarn = !isInBarn),
      },
      {
        id: 'bed',
        label: t('Goodnight'),
        textSize: 17,
        area: bed,
        color: '#4a45b0',
        choose: () => void stage.play({ sleep: true }),
      },
    ];
    const shelves = divide(field, 5, 4, 3).map((area, index): Button => {
      const sell = at(GOODS, index);
      const isSated = demandFor(stage.state, sell) === 0;
      const label = t('Sell {good} for {coins}', {
        good: GOOD_ART[sell][0],
        coins: entryOf(sell).price,
      });
      return {
        id: `sell ${sell}`,
        label,
        words: '',
        area,
        color: '#f6e4bd',
        muted: isSated || stockOf(stage.state, sell) === 0,
        choose: () =>
          stage.attempt(
            { sell },
            centreOf(area),
            isSated ? t('Enough until next season') : t('None in the barn'),
          ),
      };
    });
    const packets = CROPS.toSorted((a, b) => GROWING[a].rank - GROWING[b].rank).map(
      (crop, index): Button => {
        const muted = GROWING[crop].rank > stage.state.rank;
        const choose = (): void =>
          muted
            ? stage.nudge(centreOf(at(seeds, index)), t('Reach a higher rank first'))
            : void (seed = crop);
        return {
          id: `seed ${crop}`,
          label: GOOD_ART[crop][0],
          words: '',
          area: at(seeds, index),
          color: crop === seed ? '#ffd23f' : '#f6e4bd',
          muted,
          choose,
        };
      },
    );
    return [...doors, ...packets, ...(isInBarn ? shelves : [])];
  }

  function targets(): Target[] {
    const { state } = stage;
    const { orders, plots, works } = layout();
    const place = (
      id: string,
      label: string,
      area: Rect,
      move: Move,
      why: () => string,
    ): Target => ({ id, label, area, choose: () => stage.attempt(move, centreOf(area), why()) });
    return [
      ...orders.map((area, order) =>
        place(
          `order ${order}`,
          t('Order: {goods}', {
            goods: listed(
              ...tally(at(state.orders, order).goods).map(([good]) => GOOD_ART[good][0]),
            ),
          }),
          area,
          { order },
          () => t('Something is still missing'),
        ),
      ),
      ...works.map((area, work) =>
        place(`work ${work}`, WORK_ART[at(WORKS, work)][0], area, { work }, () =>
          whyIdle(stage, work),
        ),
      ),
      ...(isInBarn ? [] : plots).map((area, plot) =>
        place(`plot ${plot}`, t('Plot {number}', { number: plot + 1 }), area, { plot, seed }, () =>
          whyNot(stage, plot),
        ),
      ),
      ...buttons(),
    ];
  }

  function drawShelves(pen: Pen): void {
    const { state } = stage;
    if (isInBarn) box(pen, inset(layout().field, -6), 10, outlined('#a8402f', 2));
    drawButtons(pen, buttons());
    for (const { id, area, muted } of buttons()) {
      const good = GOODS.find((one) => id.endsWith(` ${one}`));
      const { x, y } = centreOf(area);
      if (!good) continue;
      const spot = id.startsWith('sell')
        ? { x, y: y + 4, scale: 0.72 }
        : { x, y: y - 3, scale: 0.85 };
      stampGood(stage, pen, good, { ...spot, opacity: muted ? 0.3 : 1 });
      if (muted && stockOf(state, good) === 0) continue;
      text(
        pen,
        formatScore(stockOf(state, good)),
        xy(area.x + area.width - 4, area.y + area.height - 12),
        { size: 12, weight: 700, outline: INK, align: 'right' },
      );
      if (id.startsWith('sell'))
        text(
          pen,
          `+${entryOf(good).price} ×${demandFor(state, good)}`,
          xy(area.x + 4, area.y + 9),
          {
            size: 11,
            weight: 700,
            color: '#a8690a',
            align: 'left',
          },
        );
      else if (isCrop(good) && GROWING[good].seasons.includes(seasonOf(state.day)))
        star(pen, xy(area.x + 9, area.y + 9), 7, outlined('#ffab1f', 1), { points: 8, waist: 0.6 });
    }
  }

  return {
    draw(pen) {
      const { state } = stage;
      const { field, plots, works, orders } = layout();
      const season = seasonOf(state.day);
      stage.music(MORNING);
      drawBackdrop(
        stage,
        pen,
        (picture, area) => drawLand(picture, area, field, season),
        `season ${season}`,
      );
      plots.forEach((area, plot) => drawPlot(stage, pen, plot, area));
      works.forEach((area, work) => drawWork(stage, pen, work, area));
      state.orders.forEach((order, slot) => drawOrder(stage, pen, order, at(orders, slot)));
      drawShelves(pen);
      drawHeader(stage, pen);
    },
    cue(cue) {
      if (cue.kind === 'woke') isInBarn = false;
      react(stage, cue);
    },
    targets,
    press(start) {
      const plotUnder = (point: Vec): number =>
        isInBarn
          ? -1
          : layout()
              .plots.slice(0, stage.state.plots.length)
              .findIndex((area) => contains(area, point));
      const isBare = (plot: number): boolean => stage.state.plots[plot]?.crop === -1;
      const [first, isSowing] = [plotUnder(start), isBare(plotUnder(start))];
      pressButton(stage, targets(), start);
      // A slide goes on as it began, so that harvesting never sows.
      function move(point: Vec): void {
        const plot = plotUnder(point);
        if (plot >= 0 && isBare(plot) === isSowing) stage.play({ plot, seed });
      }
      return first < 0 ? undefined : { move };
    },
    coach() {
      const { state } = stage;
      const { plots, orders, works, bed } = layout();
      const move = state.day === 0 && !isInBarn ? nextMove(state) : undefined;
      if (!move) return undefined;
      if ('order' in move)
        return {
          words: t('Fill your neighbour’s order'),
          path: [centreOf(at(orders, move.order))],
        };
      if ('work' in move)
        return { words: t('Feed the hen'), path: [centreOf(at(works, move.work))] };
      if (!('plot' in move))
        return { words: t('Say goodnight, and it all grows'), path: [centreOf(bed)] };
      return {
        words:
          state.plots[move.plot]?.crop === -1
            ? t('Pick a seed, and sow it')
            : t('Harvest the wheat'),
        path: [centreOf(at(plots, move.plot))],
      };
    },
  };
}
