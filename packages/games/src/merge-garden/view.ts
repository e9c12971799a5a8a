import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  divide,
  drawBackdrop,
  drawButtons,
  easeOut,
  formatScore,
  inset,
  type Pen,
  placed,
  pressButton,
  progress,
  rect,
  sounds,
  type Target,
  targetAt,
  text,
  thereAndBack,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { INK } from '../kits/arcade/view/toon';
import { MORNING } from '../kits/puzzles/view/music';
import { nextMove } from './advice';
import { t } from './messages';
import {
  AREAS,
  CHAINS,
  type Cue,
  FEATURES,
  FEATURES_AN_AREA,
  type State,
  TIERS,
  WEEDS,
} from './state';
import { chainsOpen, costOfNext, tierOf } from './things';
import {
  drawBasket,
  drawShed,
  drawWish,
  type Layout,
  layoutFor,
  type ManorStage,
  stampThing,
} from './view/bench';
import { type Arrivals, react } from './view/feedback';
import { drawBrambles, modelOf, STYLE_COLORS } from './view/grounds';
import { THINGS } from './view/things';
import { drawGarden, gardenTargets, wholeScene } from './view/visit';

export function createView(stage: ManorStage): View<State, Cue> {
  let picked: number | undefined;
  let carried: Vec | undefined;
  /** The corner that she is visiting, or nothing while she is at the bench. */
  let visiting: number | undefined;
  const arrivals: Arrivals = new Map();
  const layout = (): Layout => layoutFor(stage.size);
  const latestCorner = (): number =>
    Math.min(AREAS - 1, Math.floor(stage.state.restored.length / FEATURES_AN_AREA));
  function choose(cell: number): void {
    const from = picked;
    picked = from === undefined && at(stage.state.cells, cell) >= 0 ? cell : undefined;
    if (picked !== undefined) stage.sound(sounds.pick);
    else if (from !== undefined && from !== cell)
      stage.attempt(
        { from, to: cell },
        layout().grid.centre(cell),
        t('Make something big beside the weeds'),
      );
  }

  function tapBasket(chain: number, spot: Vec): void {
    if (chain < CHAINS)
      stage.attempt(
        { take: chain },
        spot,
        chain < chainsOpen(stage.state)
          ? t('The bench is full')
          : t('Restore more of the garden first'),
      );
    else if (picked === undefined) stage.nudge(spot, t('Pick something to throw away'));
    else stage.play({ compost: picked });
    picked = undefined;
  }

  function benchTargets(): Target[] {
    const { state } = stage;
    const { grid, wishes, baskets } = layout();
    const nameOf = (thing: number): string =>
      THINGS[thing]?.[0] ?? (thing === WEEDS ? t('Weeds') : t('Empty'));
    return [
      ...wishes.map((area, grant) => ({
        id: `wish ${grant}`,
        label: t('Give {things}', {
          things: listed(...at(state.wishes, grant).things.map(nameOf)),
        }),
        area,
        choose: () => stage.attempt({ grant }, centreOf(area), t('Make what she wishes for first')),
      })),
      ...baskets.map((area, chain) => ({
        id: `basket ${chain}`,
        label:
          chain < CHAINS ? t('Basket: {thing}', { thing: nameOf(chain * TIERS) }) : t('Compost'),
        area,
        choose: () => tapBasket(chain, centreOf(area)),
      })),
      ...state.cells.map((thing, cell) => ({
        id: `cell ${cell}`,
        label: nameOf(thing),
        area: grid.cell(cell),
        choose: () => choose(cell),
      })),
    ];
  }

  function buttons(): Button[] {
    const { state, size } = stage;
    const feature = state.restored.length;
    const isDue = feature < FEATURES && state.petals >= costOfNext(state);
    const corner = visiting;
    if (corner === undefined) {
      const label =
        feature === FEATURES
          ? t('Walk in the garden')
          : t('{name}: {petals} of {cost} petals', {
              name: modelOf(feature)[0],
              petals: state.petals,
              cost: costOfNext(state),
            });
      return [
        {
          id: 'garden',
          label,
          textSize: 16,
          area: layout().garden,
          color: isDue ? '#f0508a' : '#3f7a5c',
          choose: () => void (visiting = latestCorner()),
        },
      ];
    }
    const slots = divide(
      rect(
        Math.max(6, size.width / 2 - 220),
        size.height - 112,
        Math.min(size.width - 12, 440),
        106,
      ),
      3,
      2,
      6,
    );
    const styles = (
      feature < FEATURES && corner === latestCorner() ? [t('Rose'), t('Sky'), t('Honey')] : []
    ).map((label, style): Button => ({
      id: `style ${style}`,
      label,
      area: at(slots, style),
      color: at(STYLE_COLORS, style),
      ink: INK,
      muted: !isDue,
      choose: () =>
        stage.attempt(
          { feature, style },
          centreOf(at(slots, style)),
          t('It takes {cost} petals', { cost: costOfNext(state) }),
        ),
    }));
    const ways = [
      [t('Back'), corner - 1],
      [t('Bench'), undefined],
      [t('Onward'), corner + 1],
    ] as const;
    return [
      ...styles,
      ...ways.flatMap(([label, to], index) =>
        to !== undefined && (to < 0 || to > latestCorner())
          ? []
          : {
              id: `way ${index}`,
              label,
              area: at(slots, 3 + index),
              color: '#3f7a5c',
              choose: () => void (visiting = to),
            },
      ),
    ];
  }

  function drawBench(pen: Pen): void {
    const { state, timeMs } = stage;
    const { grid, wishes, baskets, scene } = layout();
    const scale = grid.cellSize / 54;
    if (scene) drawGarden(stage, pen, scene, latestCorner());
    state.wishes.forEach((wish, slot) => drawWish(stage, pen, wish, at(wishes, slot)));
    baskets.forEach((area, chain) => drawBasket(stage, pen, chain, area));
    state.cells.forEach((thing, cell) => {
      const { x, y } = grid.centre(cell);
      const arrival = arrivals.get(cell);
      const share = arrival ? progress(timeMs, arrival.atMs, 240) : 1;
      if (thing === WEEDS)
        placed(pen, { x, y: y + 16 * scale, scale: 0.9 * scale }, () => drawBrambles(pen));
      if (thing < 0) return;
      if (picked !== undefined && thing === state.cells[picked])
        box(pen, inset(grid.cell(cell), 2), 8, cell === picked ? '#ffffff' : '#b6f5a8');
      if (cell !== picked || !carried)
        stampThing(stage, pen, thing, {
          ...vec.mix(arrival?.from ?? xy(x, y), xy(x, y), easeOut(share)),
          scale: scale * (1 + 0.3 * thereAndBack(share)),
        });
      text(pen, formatScore(tierOf(thing) + 1), xy(x + 19 * scale, y + 19 * scale), {
        size: 11,
        weight: 700,
        color: '#8a6030',
      });
    });
    if (picked !== undefined && carried)
      stampThing(stage, pen, at(state.cells, picked), {
        x: carried.x,
        y: carried.y - 14,
        scale: 1.3 * scale,
      });
  }

  const targets = (): Target[] => [
    ...(visiting === undefined ? benchTargets() : gardenTargets(stage, visiting)),
    ...buttons(),
  ];

  return {
    draw(pen) {
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => drawShed(picture, area, layout().grid));
      if (visiting === undefined) drawBench(pen);
      else box(pen, wholeOf(stage.size), 0, '#2f5f48');
      if (visiting !== undefined) drawGarden(stage, pen, wholeScene(stage), visiting);
      drawButtons(pen, buttons());
    },
    cue: (cue) => react(stage, arrivals, cue),
    targets,
    press(start) {
      const cell = visiting === undefined ? layout().grid.indexAt(start) : undefined;
      if (cell === undefined) return void pressButton(stage, targets(), start);
      const before = picked;
      // A tap may finish a move from the thing picked before. A drag always carries this one.
      return {
        move(point) {
          if (vec.distance(point, start) > 8 && at(stage.state.cells, cell) >= 0)
            [picked, carried] = [cell, point];
        },
        release(point) {
          const wasCarried = carried !== undefined;
          carried = undefined;
          if (wasCarried) targetAt(benchTargets(), point)?.choose();
          else choose(cell);
          if (wasCarried) picked = undefined;
        },
        cancel: () => void ([picked, carried] = [before, undefined]),
      };
    },
    coach() {
      const { state } = stage;
      const { grid, wishes, baskets } = layout();
      const move = state.restored.length === 0 ? nextMove(state) : undefined;
      if (!move) return undefined;
      if ('feature' in move)
        return {
          words:
            visiting === undefined ? t('Spend your petals in the garden') : t('Choose a colour'),
          path: [centreOf(at(buttons(), 0).area)],
        };
      if (visiting !== undefined) return undefined;
      if ('from' in move)
        return {
          words: t('Put two of a kind together'),
          path: [grid.centre(move.from), grid.centre(move.to)],
        };
      if ('grant' in move)
        return { words: t('Grant her wish'), path: [centreOf(at(wishes, move.grant))] };
      return { words: t('Take from the basket'), path: [centreOf(at(baskets, 0))] };
    },
  };
}
