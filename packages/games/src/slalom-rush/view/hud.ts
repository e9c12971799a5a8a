/** The route, the flock, and the snow that boils up the screen as it gains on her. */
import { clamp, range } from '@playloft/engine/rules';
import { disc, oval, type Pen, placed, rect, shape, type Size, xy } from '@playloft/engine/stage';
import { drawPlate, drawRoute } from '../../kits/racing/view/route';
import { countOf, LONGEST_LEAD } from '../rules';
import type { State } from '../state';

const LAYERS = ['#b3c7ee', '#d9e5fb', '#ffffff'];

/** From 0, when she is well clear, to 1. */
export function perilOf({ skier, front }: State): number {
  return clamp(1 - (skier.along - front) / LONGEST_LEAD, 0, 1);
}

export function drawBillows(
  pen: Pen,
  { width, height }: Size,
  peril: number,
  timeMs: number,
): void {
  const count = Math.ceil(width / 52) + 1;
  LAYERS.forEach((color, layer) => {
    for (const index of range(count)) {
      const x = (index + 0.5 * (layer % 2) - 0.25) * 52;
      const wing = ((2 * x) / width - 1) ** 2;
      const top =
        height -
        12 +
        16 * layer -
        height * (0.26 * peril + wing * (0.07 + 0.25 * peril)) +
        8 * Math.sin(timeMs / 210 + 2.1 * index + layer);
      const radius = 44 + 9 * Math.sin(5 * index + layer);
      disc(pen, xy(x, top + radius), radius, color);
      pen.fillRect(x - 30, top + radius, 60, height);
    }
  });
}

function drawChick(pen: Pen): void {
  disc(pen, xy(0, 0), 10, { fill: '#27304f', stroke: '#ffffff', width: 1.5 });
  for (const way of [-1, 1]) oval(pen, xy(3.4 * way, 1.5), 4.6, 5.6, '#ffffff');
  for (const way of [-1, 1]) disc(pen, xy(3.4 * way, 0), 1.6, '#27304f');
  shape(pen, 'M-3 3h6l-3 4z', '#ff9a1f');
}

export function drawHud(pen: Pen, { width }: Size, state: State): void {
  const { skier, piste, front, chicks } = state;
  const all = countOf(state, 'chick');
  const span = Math.min(320, width - 44 - 23 * all);
  drawPlate(pen, rect(10, 10, 14 + 23 * all, 32));
  for (const index of range(all))
    placed(pen, { x: 28.5 + 23 * index, y: 26, opacity: index < chicks ? 1 : 0.25 }, () =>
      drawChick(pen),
    );
  drawRoute(pen, rect(width - span - 10, 10, span, 32), [
    { share: front / piste.length, color: '#ffffff' },
    { share: skier.along / piste.length, color: '#ff5a3d' },
  ]);
}
