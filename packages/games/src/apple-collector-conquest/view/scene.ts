/** Draws a day in the orchard, and the customer's order. */
import { at, lerp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  createCamera,
  disc,
  divide,
  drawBackdrop,
  easeBack,
  type Frame,
  glow,
  inset,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Placement,
  progress,
  radial,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  shifted,
  type Stage,
  type StageSize,
  text,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sightOf } from '../../kits/arcade/view/scenery';
import { drawHearts, drawMeter } from '../../kits/gauges/view/gauges';
import { type Animal, drawPortrait } from '../../kits/rivals/view/portrait';
import { basketOf } from '../baskets';
import { CUSTOMERS, DAYS, dayTicksOf, ORCHARD } from '../days';
import { crowAt, type Drop, isPest, RIPEN_TICKS, windAt } from '../drops';
import { t } from '../messages';
import { dayOf, isMarket, lineFor, type Move, type State, ticksLeftIn } from '../rules';
import { drawCrow, drawDrop, drawHedgehog } from './figures';
import { drawOrchard, PALETTES } from './orchard';

type OrchardStage = Stage<State, Move>;

const SHOPPERS: readonly Animal[] = ['rabbit', 'fox', 'bear', 'owl', 'panda', 'cat', 'frog'];
const FLURRY = 18;

export function cameraFor({ width, height, portrait }: StageSize): Camera {
  const zoom = Math.min(width / (2 * ORCHARD.halfWidth + 44), height / 395);
  return createCamera({
    focus: ORIGIN,
    at: { x: width / 2, y: portrait ? height / 2 + 212 * zoom : height - 26 },
    zoom,
  });
}

/** Where the order hangs. */
export function ticketOf({ portrait }: StageSize): Rect {
  return portrait ? rect(8, 8, 224, 58) : rect(8, 8, 104, 168);
}

export function putDrop(
  stage: OrchardStage,
  pen: Pen,
  kind: Drop['kind'],
  placement: Placement,
): void {
  placed(pen, placement, () =>
    stage.cached(pen, kind, rectAround(ORIGIN, 56), (sprite) => drawDrop(sprite, kind)),
  );
}

function drawOrder(stage: OrchardStage, pen: Pen): void {
  const { state, size, tweens } = stage;
  const ticket = ticketOf(size);
  const customer = isMarket(state) ? state.served : Math.min(state.served, CUSTOMERS - 1);
  const slots = divide(inset(ticket, 5), size.portrait ? 4 : 1, size.portrait ? 1 : 4, 0).map(
    centreOf,
  );
  const arrival = tweens.value(`customer ${customer}`, 1, {
    from: 0,
    easing: easeBack,
    durationMs: 350,
  });
  box(pen, shifted(ticket, 2, 3), 16, '#0a061840');
  box(pen, ticket, 16, { fill: '#fffaf0', stroke: '#c98442', width: 3 });
  placed(pen, { ...vec.add(at(slots, 0), { x: 0, y: 4 }), scale: 0.85 * arrival }, () =>
    drawPortrait(
      pen,
      at(SHOPPERS, (state.level + customer) % SHOPPERS.length),
      state.served > customer ? 'happy' : 'calm',
    ),
  );
  state.order.forEach(({ fruit, left }, index) => {
    const scale =
      arrival * tweens.value(`line ${fruit} ${left}`, 1, { from: 1.5, durationMs: 260 });
    placed(pen, { ...at(slots, index + 1), scale }, () => {
      putDrop(stage, pen, fruit, { x: -7, y: 2, scale: 0.9, opacity: left > 0 ? 1 : 0.4 });
      if (left > 0)
        text(pen, `${left}`, { x: 16, y: 7 }, { size: 22, weight: 700, color: '#4a2a18' });
      else shape(pen, 'M-6 3L3 12 19-8', { stroke: '#21b573', width: 5 });
    });
  });
  const { hearts } = basketOf(state.carrying);
  placed(pen, { x: size.width - 64, y: 21, scale: Math.min(1, 4.4 / hearts) }, () =>
    drawHearts(pen, xy(12 - 12 * hearts, 0), state.hearts, hearts),
  );
  drawMeter(
    pen,
    rect(size.width - 120, 40, 112, 21),
    Math.min(1, ticksLeftIn(state) / dayTicksOf(at(DAYS, state.level - 1))),
    '#ffb02e',
    isMarket(state)
      ? t('Order {order}', { order: customer + 1 })
      : t('Order {order} of {total}', { order: customer + 1, total: CUSTOMERS }),
  );
}

/** Petals, leaves or snow, which show the wind. */
function drawFlurry(pen: Pen, color: string, drift: number, timeMs: number): void {
  for (const index of range(FLURRY)) {
    const x = ((((index * 137 + drift * (1.5 + (index % 3))) % 760) + 760) % 760) - 380;
    const y = ORCHARD.branches + ((index * 71 + timeMs / 28) % 310);
    placed(pen, { x: x + 8 * Math.sin(timeMs / 500 + index), y, angle: timeMs / 400 + index }, () =>
      oval(pen, ORIGIN, 4, 2.2, color),
    );
  }
}

function drawFalling(stage: OrchardStage, pen: Pen, drop: Drop, spot: Vec): void {
  const { kind, age, id } = drop;
  const isHanging = age < RIPEN_TICKS;
  const angle = isHanging
    ? 0.3 * Math.sin(stage.timeMs / 55)
    : kind === 'spider' || kind === 'icicle' || kind === 'wasp'
      ? 0
      : ((age - RIPEN_TICKS) / 30) * (id % 4 ? 1 : -1);
  if (kind === 'spider') line(pen, [spot, { x: spot.x, y: ORCHARD.branches }], '#ffffffc0', 1.2);
  if (!isHanging) oval(pen, { x: spot.x, y: 3 }, 16 + spot.y / 30, 3.5, '#0a061828');
  if (dayOf(stage.state).night) glow(pen, spot, 36, isPest(drop) ? '#ff8a8a' : '#fff3b0', 0.8);
  if (lineFor(stage.state, drop))
    disc(pen, spot, 23, { fill: '#ffffff50', stroke: '#ffffffc0', width: 1.5 });
  putDrop(stage, pen, kind, { ...spot, angle, scale: 1.1 * easeBack(progress(age, 0, 16)) });
}

/** `drift` is how far the wind has blown in all, and `caughtMs` is when the basket was last hit. */
export function drawScene(
  stage: OrchardStage,
  pen: Pen,
  { previous, blend }: Frame<State>,
  drift: number,
  caughtMs: number,
): void {
  const { state, size, timeMs } = stage;
  const day = dayOf(state);
  const camera = cameraFor(size);
  const x = lerp(previous.x, state.x, blend);
  const squash = 0.12 * thereAndBack(progress(timeMs, caughtMs, 200));
  const wind = windAt(day, state.ticks);
  drawBackdrop(
    stage,
    pen,
    (picture, area) => {
      camera.look(picture, () => drawOrchard(picture, sightOf(camera, area), day.season));
      if (day.night) box(picture, area, 0, '#141a5ca8');
    },
    `${day.season} ${day.night}`,
  );
  camera.look(pen, () => {
    drawFlurry(pen, PALETTES[day.season].flurry, drift, timeMs);
    for (const streak of range(day.wind > 0 ? 3 : 0)) {
      const gust = {
        x: ((((drift * 6 + streak * 210) % 640) + 640) % 640) - 320,
        y: -230 + 55 * streak,
        scale: { x: wind < 0 ? -1 : 1, y: 1 },
        opacity: Math.abs(wind) / day.wind,
      };
      placed(pen, gust, () =>
        shape(pen, 'M-50 0H20a9 9 0 1 0-9-9M-30 9H36', { stroke: '#ffffff', width: 2.5 }),
      );
    }
    if (day.night) glow(pen, xy(x, -60), 150, '#ffe9a0', 0.45);
    shadow(pen, { x: x + 3, y: 1 }, 34, 7);
    placed(
      pen,
      {
        x,
        angle: (0.12 * state.speed) / basketOf(state.carrying).topSpeed,
        scale: { x: 1 + squash, y: 1 - squash },
      },
      () => {
        const gaze = vec.normalize({ x: (state.drops[0]?.x ?? x) - x, y: -90 });
        drawHedgehog(pen, {
          stride: Math.sin(x / 7),
          gaze,
          dazed: state.safeTicks > 0,
          basket: state.basket,
          carrying: state.carrying,
        });
      },
    );
    for (const drop of state.drops)
      drawFalling(
        stage,
        pen,
        drop,
        vec.mix(previous.drops.find(({ id }) => id === drop.id) ?? drop, drop, blend),
      );
    const crow = crowAt(lerp(previous.ticks, state.ticks, blend));
    if (day.crow)
      placed(pen, { ...crow, scale: { x: crow.way, y: 1 } }, () =>
        drawCrow(pen, Math.sin(timeMs / 90)),
      );
  });
  if (day.night)
    box(
      pen,
      inset(wholeOf(size), -10),
      0,
      radial(pen, camera.toStage(xy(x, -90)), 330 * camera.zoom, [
        [0.4, '#0a0c3000'],
        [1, '#0a0c3060'],
      ]),
    );
  drawOrder(stage, pen);
}
