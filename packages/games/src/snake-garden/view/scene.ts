import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  drawBackdrop,
  easeBack,
  formatScore,
  glow,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  progress,
  pulse,
  radial,
  rectAround,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { drawLives, drawTally } from '../../kits/arcade/view/tally';
import { drawDial } from '../../kits/gauges/view/gauges';
import { gardenAt } from '../gardens';
import { cellsOf, HEADINGS } from '../paths';
import { heartsOf, stepTicksOf } from '../rules';
import type { State } from '../state';
import { HUG_LENGTH, streakStepsOf } from '../tending';
import { drawBorders, drawGrounds } from './garden';
import { CELL, type GardenStage, type Layout } from './layout';
import { drawButterflies, drawTerraces } from './life';
import { drawAnts, drawBerry, drawBud, drawFlower, drawGate, drawKey, drawSnail } from './props';
import { BEADS, drawBody, drawHead, type Face } from './snake';

const SPRITE = rectAround(ORIGIN, 48);
const LANTERN_REACH = 170;

/** The point that lies `along` cells behind the head's cell, with corners rounded off. */
function spineAt({ body, trail }: State, { spot }: Layout, along: number): Vec | undefined {
  const place = (part: number): Vec => spot(body[Math.max(0, part)] ?? trail);
  const part = Math.round(along);
  const [here, share] = [place(part), along - part + 0.5];
  const [ahead, behind] = [place(part - 1), place(part + 1)];
  const isJoined = (other: Vec): boolean => vec.distance(here, other) <= CELL;
  if (!isJoined(share < 0.5 ? ahead : behind))
    return Math.abs(share - 0.5) < 0.1 ? here : undefined;
  const edge = (other: Vec, opposite: Vec): Vec =>
    isJoined(other) && other.x + other.y !== here.x + here.y
      ? vec.mix(here, other, 0.5)
      : vec.mix(here, isJoined(opposite) ? opposite : here, -0.5);
  return vec.mix(
    vec.mix(edge(ahead, behind), here, share),
    vec.mix(here, edge(behind, ahead), share),
    share,
  );
}

function faceOf(state: State, { spot }: Layout): Face {
  if (state.ending === 'tended') return 'glad';
  if (state.isStill && state.steps > 0) return 'dizzy';
  const isNear =
    state.berry !== null && vec.distance(spot(state.berry), spot(at(state.body, 0))) < 1.5 * CELL;
  return isNear ? 'hungry' : 'calm';
}

/** Returns where its head is. */
function drawSnake(
  { state, timeMs, tweens }: GardenStage,
  pen: Pen,
  layout: Layout,
  blend: number,
): Vec {
  const lag = state.ending ? 0 : 1 - Math.min(1, (state.stride + blend) / stepTicksOf(state));
  const spine = range((state.body.length - 1) * BEADS + 1).map((bead) =>
    spineAt(state, layout, lag + bead / BEADS),
  );
  const meal = (state.steps - state.fedAt + 1 - lag) * BEADS * 1.5;
  drawBody(pen, state.snake, spine, (bead) =>
    state.eaten > 0 ? Math.max(0, 7 - 1.6 * Math.abs(bead - meal)) : 0,
  );

  const head = spine[0] ?? layout.spot(at(state.body, lag > 0.5 ? 1 : 0));
  // It looks the way that it is about to turn, so a press shows at once.
  const facing = (HEADINGS.indexOf(layout.flip(state.turns[0] ?? state.heading)) - 1) * (TAU / 4);
  const angle = Math.atan2(
    tweens.chase('look y', Math.sin(facing), 35),
    tweens.chase('look x', Math.cos(facing), 35),
  );
  const tongue = thereAndBack(progress(timeMs % 2200, 0, 380));
  placed(pen, { ...head, angle, scale: 1.08 }, () =>
    drawHead(pen, state.snake, faceOf(state, layout), tongue),
  );
  return head;
}

function drawBeds(stage: GardenStage, pen: Pen, { spot }: Layout): void {
  const { state, timeMs, tweens } = stage;
  const stamp = (name: string, placement: Placement, paint: (sprite: Pen) => void): void =>
    placed(pen, placement, () => stage.cached(pen, name, SPRITE, paint));
  const grown = (name: string): number =>
    tweens.value(name, 1, { from: 0.05, durationMs: 320, easing: easeBack });

  for (const gate of cellsOf(state, 'gate')) stamp('gate', spot(gate), drawGate);
  for (const bud of cellsOf(state, 'bud')) {
    if (state.body.length >= HUG_LENGTH)
      box(pen, rectAround(spot(bud), 2 * CELL), 18, {
        stroke: '#ffffffb0',
        width: 3,
        dash: [2, 9],
      });
    stamp(
      'bud',
      { ...spot(bud), scale: grown(`bud ${bud}`) * (1 + 0.05 * pulse(timeMs, 1800)) },
      drawBud,
    );
  }
  for (const cell of cellsOf(state, 'flower'))
    stamp(
      `flower ${cell}`,
      {
        ...spot(cell),
        scale: grown(`flower ${cell}`),
        angle: 0.3 * pulse(timeMs + cell * 90, 2400) - 0.15,
      },
      (sprite) => drawFlower(sprite, cell),
    );
  for (const [index, { cell, heading }] of state.snails.entries())
    stamp(
      'snail',
      {
        ...tweens.point(`snail ${index}`, spot(cell), { durationMs: 260 }),
        scale: xy(heading === 'left' ? -1 : 1, 1),
      },
      drawSnail,
    );
  if (state.key !== null)
    stamp('key', { ...spot(state.key), scale: grown('key') + 0.12 * pulse(timeMs, 700) }, drawKey);
  if (state.berry === null) return;
  const berry = tweens.point(`berry place ${state.eaten}`, spot(state.berry), { durationMs: 160 });
  if (gardenAt(state.level).hasAnts)
    placed(pen, berry, () => drawAnts(pen, 2 * Math.sin(timeMs / 70)));
  const freshness = 1 - (state.steps - state.fedAt) / streakStepsOf(state);
  if (state.streak > 0 && freshness > 0)
    drawDial(pen, berry, 19, tweens.chase('freshness', freshness, 60), '#fff3a8', 3);
  stamp(
    'berry',
    { ...berry, scale: grown(`berry ${state.eaten}`) + 0.08 * pulse(timeMs, 900) },
    drawBerry,
  );
}

function drawNight({ state }: GardenStage, pen: Pen, { lawn, spot }: Layout, head: Vec): void {
  box(
    pen,
    inset(lawn, -400),
    0,
    radial(pen, head, LANTERN_REACH, ['#ffe9a818', [0.45, '#141a5220'], '#0e1240c0']),
  );
  for (const cell of [state.berry, state.key, ...cellsOf(state, 'bud')])
    if (cell !== null) glow(pen, spot(cell), 30, '#fff3a8', 0.5);
}

function drawTallies(stage: GardenStage, pen: Pen, { tallies }: Layout): void {
  const { state } = stage;
  drawLives(pen, at(tallies, 0), state.hearts, heartsOf(state.snake));
  drawTally(
    pen,
    at(tallies, 1),
    formatScore(state.goal === 'classic' ? state.eaten : state.berriesLeft),
    () => drawBerry(pen),
  );
  const buds = cellsOf(state, 'bud').length;
  if (buds > 0) drawTally(pen, at(tallies, 2), formatScore(buds), () => drawBud(pen));
}

export function drawScene(stage: GardenStage, pen: Pen, layout: Layout, blend: number): void {
  const { state } = stage;
  drawBackdrop(stage, pen, (picture, area) => {
    drawBorders(picture, area, state.level);
    layout.camera.look(picture, () => {
      drawGrounds(picture, state, layout);
      drawTerraces(picture, layout.lawn);
    });
  });
  layout.camera.look(pen, () => {
    drawBeds(stage, pen, layout);
    const head = drawSnake(stage, pen, layout, blend);
    drawButterflies(pen, layout.lawn, stage.calm ? 0 : stage.timeMs);
    if (gardenAt(state.level).isDark) drawNight(stage, pen, layout, head);
  });
  drawTallies(stage, pen, layout);
}
