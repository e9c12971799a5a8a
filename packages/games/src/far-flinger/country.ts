/** What lies between the farm and the moon. Each region adds something. */
import { at, clamp, range, type Rng } from '@playloft/engine/rules';
import { type Sort, type State, type Thing, UNITS_A_METRE } from './state';

export const REGION_LENGTH = 200 * UNITS_A_METRE;
export const REACH: Record<Sort, number> = {
  star: 0,
  haystack: 72,
  sheep: 58,
  mud: 0,
  balloon: 72,
  goose: 70,
  storm: 85,
  camp: 100,
};
export const MUD_HALF_WIDTH = 75;
const STRETCH = 520;
const SOWN_AHEAD = 3000;
const KEPT_BEHIND = 1200;

const REGIONS: readonly { ground: Sort[]; sky: Sort[] }[] = [
  { ground: ['haystack', 'sheep'], sky: ['balloon'] },
  { ground: ['haystack', 'sheep', 'mud'], sky: ['balloon', 'goose'] },
  { ground: ['sheep', 'haystack', 'mud'], sky: ['goose', 'balloon', 'storm'] },
  { ground: ['sheep', 'mud'], sky: ['goose', 'storm'] },
  { ground: ['mud', 'mud', 'haystack'], sky: ['storm', 'storm', 'goose'] },
];

export function regionAt(x: number): number {
  return clamp(Math.floor(x / REGION_LENGTH), 0, REGIONS.length - 1);
}

export function campsOf({ camps }: State): Thing[] {
  return camps.map((x) => ({ sort: 'camp', x, y: 0 }));
}

export function sow(state: State, rng: Rng): void {
  for (; state.sown < state.flight.x + SOWN_AHEAD; state.sown += STRETCH) {
    const { ground, sky } = at(REGIONS, regionAt(state.sown));
    const somewhere = (): number => state.sown + rng.range(0, STRETCH - 160);
    const x = somewhere();
    const isCrowded = state.camps.some((camp) => Math.abs(camp - x) < 220);
    state.things = state.things.filter((thing) => thing.x > state.flight.x - KEPT_BEHIND);
    if (!isCrowded && rng.chance(0.6)) state.things.push({ sort: rng.pick(ground), x, y: 0 });
    if (rng.chance(0.6))
      state.things.push({ sort: rng.pick(sky), x: somewhere(), y: -rng.range(220, 900) });
    const first = { x: somewhere(), y: -rng.range(70, 620) };
    const slope = rng.range(-24, 8);
    for (const index of range(4))
      state.things.push({ sort: 'star', x: first.x + 52 * index, y: first.y + slope * index });
  }
}
