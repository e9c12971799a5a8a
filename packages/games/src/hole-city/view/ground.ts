/** The island that a town stands on: its lots, pavements and roads. All of it is flat. */
import { createMesher, type Diorama } from '@playloft/engine/3d';
import { range } from '@playloft/engine/rules';
import { darken, type Rect, rect, rectAround, xy } from '@playloft/engine/stage';
import { SKIES } from '../../kits/outdoors/view/skies';
import type { State } from '../state';
import { LOT_METRES, type PlanId } from '../town';
import { GROUND_ORDER } from './holes';

export const SEASONS = [
  { weather: SKIES.noon.weather, grass: '#86d957', road: '#7c84a3', sea: '#35b5e6' },
  { weather: SKIES.desert.weather, grass: '#b5d65a', road: '#948ca0', sea: '#25cfd0' },
  { weather: SKIES.sunset.weather, grass: '#d6c24a', road: '#86789c', sea: '#5a8fe0' },
  { weather: SKIES.alpine.weather, grass: '#eef5ff', road: '#8494b8', sea: '#7fc2f0' },
  { weather: SKIES.night.weather, grass: '#4fb88a', road: '#5f6494', sea: '#2a4fa8' },
];

/** A lot that is not listed is grass. */
const FLOORS: Partial<Record<PlanId, string>> = {
  works: '#d9b98c',
  market: '#f5d6b0',
  parking: '#9aa0ba',
  offices: '#c9d0e6',
  farm: '#a9784a',
  beach: '#ffe9ad',
  docks: '#b5b8c9',
  desert: '#f5c27a',
  temple: '#e6c9c0',
  fair: '#ffd0e6',
  spaceport: '#c2cad9',
};

export function layGround(
  diorama: Diorama,
  { lots, metres }: State,
  season: (typeof SEASONS)[number],
): void {
  const mesher = createMesher();
  const patches: [area: Rect, layer: number, color: string][] = [];
  const lay = (area: Rect, layer: number, color: string): void =>
    void patches.push([area, layer, color]);
  const addPatch = ({ x, y: z, width, height }: Rect, layer: number, color: string): void => {
    const y = 0.03 * (layer - 4);
    mesher.face(
      [
        { x, y, z },
        { x, y, z: z + height },
        { x: x + width, y, z: z + height },
        { x: x + width, y, z },
      ],
      color,
    );
  };
  const middle = xy(metres / 2, metres / 2);
  lay(rectAround(middle, 900), -20, season.sea);
  lay(rectAround(middle, metres + 17), -12, '#e6faff');
  lay(rectAround(middle, metres + 14), -5, '#ffe9ad');
  lay(rectAround(middle, metres + 5), 0, season.road);
  for (const lot of lots) {
    const floor = FLOORS[lot.plan] ?? season.grass;
    lay(rectAround(lot, 18.8), 1, '#ece8f2');
    lay(rectAround(lot, 15.4), 2, floor);
    for (const stripe of range(4))
      lay(rect(lot.x - 7.7 + 3.85 * stripe, lot.y - 7.7, 1.92, 15.4), 3, darken(floor, 0.05));
    const [west, north] = [lot.x - LOT_METRES / 2, lot.y - LOT_METRES / 2];
    for (const step of range(4)) {
      const [dash, bar] = [3.2 * (step - 1.5), 1.1 * (step - 1.5)];
      lay(rectAround(xy(west, lot.y + dash), 0.25, 1.6), 1, '#fff3c2');
      lay(rectAround(xy(lot.x + dash, north), 1.6, 0.25), 1, '#fff3c2');
      lay(rectAround(xy(west + bar, lot.y - 8.2), 0.6, 2), 1, '#ffffff');
      lay(rectAround(xy(lot.x - 8.2, north + bar), 2, 0.6), 1, '#ffffff');
    }
  }
  // From the top down, so that what is covered is never shaded.
  for (const patch of patches.sort((one, other) => other[1] - one[1])) addPatch(...patch);
  diorama.add(mesher.geometry()).renderOrder = GROUND_ORDER;
}
