import { at } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  drawBackdrop,
  drawButtons,
  easeBack,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shape,
  shifted,
  type Stage,
} from '@playloft/engine/stage';
import { lockOf } from '../locks';
import type { Move } from '../rules';
import type { State, Try } from '../state';
import { type Layout, slotsOf } from './layout';
import { drawLamp, drawPanel, drawShutter } from './panel';
import { drawGem, drawHoard, drawRaccoon, drawSafe, drawStrongroom } from './vault';

type VaultStage = Stage<State, Move>;

interface Showing {
  /** Nothing while the last safe's tries are in sight. */
  row: readonly (number | null)[] | undefined;
  clashes: readonly Try[];
  buttons: readonly Button[];
}

export const LAMP_MS = 110;

function stampGem(
  stage: VaultStage,
  pen: Pen,
  gem: number,
  area: Rect,
  spot = centreOf(area),
): void {
  const isCrossed = stage.state.crossed.includes(gem);
  const scale = Math.min(area.width, area.height, 42) / 36;
  placed(pen, { ...spot, scale }, () => {
    placed(pen, { opacity: isCrossed ? 0.4 : 1 }, () =>
      stage.cached(pen, `gem ${gem}`, rectAround(ORIGIN, 38), (sprite) => drawGem(sprite, gem)),
    );
    if (isCrossed) shape(pen, 'M-11-11L11 11M11-11L-11 11', { stroke: '#ffffff', width: 2.4 });
  });
}

/** Its lamps light one after another. */
function drawTry(stage: VaultStage, pen: Pen, area: Rect, { code, right, misplaced }: Try): void {
  const { slots, lamps } = slotsOf(area, code.length);
  code.forEach((gem, slot) => stampGem(stage, pen, gem, at(slots, slot)));
  lamps.slice(0, right + misplaced).forEach((lamp, index) => {
    const entrance = { from: 0, delayMs: LAMP_MS * (index + 1), easing: easeBack };
    const scale = stage.tweens.value(`lamp ${area.y} ${index}`, 1, entrance);
    placed(pen, { ...lamp, scale }, () =>
      stage.cached(pen, `lamp ${index < right}`, rectAround(ORIGIN, 28), (sprite) =>
        drawLamp(sprite, index < right),
      ),
    );
  });
}

/** The shutters lift on a code that has been found, or that never will be. */
function drawSecret(stage: VaultStage, pen: Pen, area: Rect, isOpened: boolean): void {
  const { state, tweens } = stage;
  const isJammed = state.tries.length === lockOf(state).tries;
  const code = isOpened ? state.opened.at(-1)?.code : isJammed ? state.secret : undefined;
  slotsOf(area, state.secret.length).slots.forEach((slot, place) => {
    if (code) stampGem(stage, pen, at(code, place), inset(slot, 3));
    drawShutter(
      pen,
      slot,
      tweens.value(`shutter ${place}`, code ? 1 : 0, { delayMs: 90 * place, durationMs: 300 }),
    );
  });
}

function drawRowInHand(
  stage: VaultStage,
  pen: Pen,
  layout: Layout,
  row: readonly (number | null)[],
): void {
  const area = layout.rows[stage.state.tries.length];
  if (!area) return;
  box(pen, area, 8, { fill: '#ffe14d20', stroke: '#ffe14d', width: 2.5 });
  slotsOf(area, row.length).slots.forEach((slot, place) => {
    const gem = row[place] ?? null;
    if (gem === null) return;
    const from = centreOf(at(layout.gems, gem));
    stampGem(
      stage,
      pen,
      gem,
      slot,
      stage.tweens.point(`held ${place} ${gem}`, centreOf(slot), { from }),
    );
  });
}

export function drawScene(
  stage: VaultStage,
  pen: Pen,
  layout: Layout,
  { row, clashes, buttons }: Showing,
): void {
  const { state, tweens, timeMs } = stage;
  drawBackdrop(stage, pen, (picture, area) => {
    drawStrongroom(picture, area);
    drawPanel(picture, layout, state.secret.length, state.look);
    placed(picture, layout.host, () => drawHoard(picture));
  });
  layout.safes.forEach((placement, safe) => {
    const turn = tweens.value(
      `dial ${safe}`,
      safe === state.cracked ? 2.2 * state.tries.length : 0,
      { durationMs: 500 },
    );
    const opening = tweens.value(`door ${safe}`, Number(safe < state.cracked), {
      delayMs: 300,
      durationMs: 500,
    });
    placed(pen, placement, () => drawSafe(pen, state.look, turn, opening));
  });
  placed(pen, layout.host, () =>
    placed(pen, { y: -6 }, () => drawRaccoon(pen, !row, Math.sin(timeMs / (row ? 500 : 150)))),
  );

  drawSecret(stage, pen, layout.secret, !row);
  (row ? state.tries : state.opened).forEach((tried, index) => {
    const area = at(layout.rows, index);
    if (clashes.includes(tried))
      box(pen, area, 8, { fill: '#ff304038', stroke: '#ff6070', width: 2, dash: [5, 4] });
    drawTry(stage, pen, area, tried);
  });
  drawButtons(pen, buttons);
  layout.gems.forEach((area, gem) => stampGem(stage, pen, gem, shifted(area, 0, -2)));
  if (row) drawRowInHand(stage, pen, layout, row);
}
