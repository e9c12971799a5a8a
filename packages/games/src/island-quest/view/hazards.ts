/** The stones of a trial, spikes, and the gale. */
import { vec, type Vec } from '@playloft/engine/rules';
import {
  ORIGIN,
  type Pen,
  placed,
  polygon,
  type Rect,
  scatter,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawLayers } from '../../kits/arcade/view/layers';
import { drawDial } from '../../kits/gauges/view/gauges';
import { galeOf, spikesRiseIn } from '../ground';
import { placeOf } from '../hero';
import { middleOf } from '../maps';
import type { State } from '../state';
import { isLit, isRacing, RACE_TICKS } from '../trials';
import { drawChime, SPIKES, TILE } from './land';

const ECHO_TICKS = 45;

export function drawStones(pen: Pen, state: State): void {
  const place = placeOf(state);
  const { trial, chimes, rung } = place;
  const spots = chimes.map((cell) => vec.scale(middleOf(place, cell), TILE));
  const sounding =
    trial === 'echo' && rung === 0
      ? Math.floor(state.ticks / ECHO_TICKS) % (chimes.length + 2)
      : -1;
  if (trial === 'lamps') polygon(pen, spots, { stroke: '#ffffff90', width: 5, dash: [4, 10] });
  spots.forEach((spot, stone) =>
    placed(pen, spot, () => {
      const isNumbered = trial === 'chimes' || trial === 'race';
      drawChime(pen, isNumbered ? stone + 1 : 0, stone === sounding || isLit(place, stone));
      if (!isNumbered && (stone === sounding || isLit(place, stone)))
        star(pen, ORIGIN, 11, '#ffffff');
      if (isRacing(place) && stone === rung)
        drawDial(pen, ORIGIN, 25, 1 - (state.ticks - place.rungAtTicks) / RACE_TICKS, '#ff4f6a', 5);
    }),
  );
}

/** Their tips show for a moment before they spring. */
export function drawSpikes(pen: Pen, state: State, hero: Vec): void {
  const place = placeOf(state);
  const riseIn = spikesRiseIn(state.ticks);
  if (riseIn > 25) return;
  for (const { index } of place.tiles.matchAll(/k/g)) {
    const spot = middleOf(place, index);
    if (vec.distance(spot, hero) < 10)
      placed(pen, { ...vec.scale(spot, TILE), scale: xy(1, riseIn > 0 ? 0.35 : 1) }, () =>
        drawLayers(pen, SPIKES),
      );
  }
}

export function drawGale(pen: Pen, state: State, area: Rect, timeMs: number): void {
  const way = Math.sign(galeOf(state));
  for (const { x, y } of way === 0 ? [] : scatter(area, 22)) {
    const along = (x + 0.5 * timeMs) % area.width;
    placed(pen, { x: way > 0 ? along : area.width - along, y, scale: xy(way, 1) }, () =>
      shape(pen, 'M-30 0H8q10-1 8-8t-9-1', { stroke: '#ffffffa0', width: 2 }),
    );
  }
}
