import { at, maxBy, range } from '@playloft/engine/rules';
import {
  centreOf,
  chip,
  drawBackdrop,
  easeInOut,
  type Grid,
  gridIn,
  inset,
  type Pen,
  placed,
  rect,
  rectAround,
  sounds,
  type Stage,
  type StageSize,
  type Summary,
  type Target,
  targetAt,
  text,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { drawPlate } from '../kits/rivals/view/plate';
import { type Cue, levelOf, type Move, parOf, setsOf, type State } from './rules';
import { CARD, drawCard, drawCloth, PALETTE } from './view/art';

type MemoryStage = Stage<State, Move>;

/** How long a miss stays in sight, unless another card is turned first. */
const LOOK_MS = 1300;
const PLAYERS = [
  { name: 'Bear', animal: 'bear', color: '#ffd23f' },
  { name: 'Rabbit', animal: 'rabbit', color: '#b388ff' },
] as const;

/** The fullest rectangle of cards that suits the stage. */
export function gridFor({ width, height }: StageSize, count: number): Grid {
  const room = rect(8, 58, width - 16, height - 70);
  const grids = range(count)
    .filter((index) => count % (index + 1) === 0)
    .map((index) => gridIn(room, index + 1, count / (index + 1)));
  return maxBy(grids, ({ cellSize }) => cellSize) ?? gridIn(room, count);
}

function drawCards(stage: MemoryStage, pen: Pen, grid: Grid, looking: boolean): void {
  const { state, tweens } = stage;
  state.cards.forEach(({ id, picture, owner }, place) => {
    const shown = owner !== null || (state.turned.includes(place) && (looking || !state.missed));
    const entrance = stage.fresh
      ? { from: centreOf(grid.area), delayMs: 22 * place }
      : { delayMs: 350 };
    const spot = tweens.point(`card ${id}`, grid.centre(place), {
      ...entrance,
      durationMs: stage.fresh ? 300 : 900,
      easing: easeInOut,
    });
    const turned = tweens.value(`turn ${id}`, Number(shown), {
      durationMs: 260,
      easing: easeInOut,
    });
    const won = tweens.value(`won ${id}`, Number(owner !== null), {
      delayMs: 260,
      durationMs: 520,
      easing: easeInOut,
    });
    const size =
      (grid.cellSize / 110) *
      (1 + 0.1 * thereAndBack(turned) + 0.25 * thereAndBack(won) - 0.2 * won);
    const face = turned > 0.5 ? picture : undefined;
    placed(
      pen,
      {
        ...spot,
        angle: won * ((id % 3) - 1) * 0.1,
        scale: xy(size * Math.max(0.02, Math.abs(2 * turned - 1)), size),
      },
      () => {
        stage.cached(pen, face ?? 'back', inset(CARD, -5), (sprite) => drawCard(sprite, face));
      },
    );
  });
}

function drawHeader(stage: MemoryStage, pen: Pen): void {
  const { state, size } = stage;
  if (state.players === 1) {
    if (!stage.fresh)
      chip(
        pen,
        `${setsOf(state, 0)} of ${levelOf(state).sets} · Misses ${state.misses}`,
        xy(size.width / 2, 30),
        { size: 16 },
      );
    return;
  }
  PLAYERS.forEach((player, seat) => {
    const active = state.turn === seat;
    const under = drawPlate(
      stage,
      pen,
      rectAround(xy(size.width / 2 + (seat - 0.5) * 160, 30), 146, 46),
      { ...player, active, mood: active && state.streak > 0 ? 'happy' : 'calm' },
    );
    text(pen, `${setsOf(state, seat)} found`, under, { size: 13, align: 'left' });
  });
}

function summaryOf(state: State): Summary {
  const par = parOf(state);
  if (state.players === 1)
    return {
      title: 'All matched!',
      stars: 1 + Number(state.misses <= 2.5 * par) + Number(state.misses <= 1.5 * par),
      facts: [['Misses', String(state.misses)]],
    };
  const lead = setsOf(state, 0) - setsOf(state, 1);
  return {
    title: lead === 0 ? 'You both win!' : `${PLAYERS[lead > 0 ? 0 : 1].name} wins!`,
    facts: PLAYERS.map(({ name }, seat) => [name, String(setsOf(state, seat))]),
  };
}

export function createView(stage: MemoryStage): View<State, Cue> {
  let missedMs = -Infinity;
  const grid = (): Grid => gridFor(stage.size, stage.state.cards.length);

  function targets(): Target[] {
    const { cards, turned, turn } = stage.state;
    const { cell, centre } = grid();
    return cards.map(({ picture, owner }, place) => ({
      id: String(place),
      label: `Card ${place + 1}: ${owner !== null ? `${picture}, matched` : turned.includes(place) ? picture : 'face down'}`,
      area: cell(place),
      choose: () => stage.attempt({ seat: turn, place }, centre(place)),
    }));
  }

  return {
    draw(pen) {
      drawBackdrop(stage, pen, drawCloth);
      drawHeader(stage, pen);
      drawCards(stage, pen, grid(), stage.timeMs < missedMs + LOOK_MS);
    },
    cue(cue) {
      if (cue.kind === 'breeze') {
        stage.sound(sounds.whoosh, { delayMs: 350 });
        stage.effects.burst(xy(0, stage.size.height / 2), {
          colors: ['#6fd48a', PALETTE.gold],
          form: 'shard',
          size: 6,
          count: 18,
          angle: 0,
          spread: 1,
          reach: stage.size.width,
          durationMs: 1400,
          delayMs: 200,
        });
        return stage.announce('The breeze swapped two cards');
      }
      const { cards, streak } = stage.state;
      const last = at(cue.places, cue.places.length - 1);
      stage.sound(sounds.pick);
      stage.announce(`${at(cards, last).picture}, ${cue.kind}`);
      if (cue.kind === 'missed') missedMs = stage.timeMs;
      if (cue.kind !== 'matched') return;
      stage.sound(sounds.coin, { step: streak - 1, delayMs: 260 });
      if (streak > 1)
        stage.effects.float(grid().centre(last), `${streak} in a row!`, {
          color: PALETTE.gold,
          delayMs: 300,
        });
      for (const place of cue.places)
        stage.effects.burst(grid().centre(place), {
          colors: [PALETTE.gold, '#ffffff', PALETTE.back],
          form: 'spark',
          size: 6,
          reach: grid().cellSize,
          delayMs: 300,
        });
    },
    press(point) {
      targetAt(targets(), point)?.choose();
      return undefined;
    },
    hover: (point) => grid().indexAt(point) !== undefined,
    targets,
    coach() {
      const { setSize, breezy } = levelOf(stage.state);
      const words = `Find ${setSize === 2 ? 'two' : 'three'} the same${breezy ? '. Mind the breeze!' : ''}`;
      return stage.fresh
        ? {
            words,
            at: xy(stage.size.width / 2, stage.state.players === 1 ? 30 : 74),
            path: [grid().centre(0)],
          }
        : undefined;
    },
    summary: () => summaryOf(stage.state),
    endHoldMs: 1400,
  };
}
