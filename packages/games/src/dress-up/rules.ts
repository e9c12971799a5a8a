/** A doll wears one item from each rail, and is ready for her scene when three of them suit it. */
import { at, type MoveOf, moves, type Rng, saved, type StateOf } from '@playloft/engine/rules';
import { albumOf } from '../kits/playroom/album';
import type { Setting } from '../kits/storybook/settings';
import type { Item } from './item';
import { t } from './messages';
import {
  BUILDS,
  DYES,
  ITEMS_A_RAIL,
  PATTERNS,
  type Rail,
  RAIL_IDS,
  RAILS,
  SCENES,
  SKINS,
} from './wardrobe';

export const SUITED_TO_BE_READY = 3;

const rail = moves.oneOf(RAIL_IDS);
/** Item 0 is none. */
const garment = {
  item: moves.int(0, ITEMS_A_RAIL),
  dye: moves.int(0, DYES.length - 1),
  pattern: moves.oneOf(PATTERNS),
};
const looks = {
  build: moves.int(0, BUILDS.length - 1),
  skin: moves.int(0, SKINS.length - 1),
  scene: moves.int(0, SCENES.length - 1),
};
const work = saved.fields({
  ...looks,
  worn: saved.list(saved.fields(garment), RAIL_IDS.length).check(saved.minLength(RAIL_IDS.length)),
});
const edit = moves.union([
  moves.fields({ rail, ...garment }),
  moves.fields(looks),
  moves.fields({ surprise: moves.literal(true) }),
]);

export type Doll = StateOf<typeof work>;
export type Garment = Doll['worn'][number];
export type Edit = MoveOf<typeof edit>;
export type Cue = { kind: 'changed' } | { kind: 'ready'; scene: Setting; suited: number };

export const garmentOn = ({ worn }: Doll, which: Rail): Garment =>
  at(worn, RAIL_IDS.indexOf(which));
export const itemOn = (doll: Doll, which: Rail): Item | undefined =>
  RAILS[which][garmentOn(doll, which).item - 1];

export function suitedIn(doll: Doll): number {
  return RAIL_IDS.filter((which) => itemOn(doll, which)?.suits === SCENES[doll.scene]).length;
}

function plainDoll(rng: Rng): Doll {
  const dyes = [rng.int(0, 6), rng.pick([8, 9, 9, 6]), 12, 11, 0, 5, 3, 1];
  const worn = dyes.map((dye, place): Garment => ({
    item: [1, rng.int(1, 11), 1][place] ?? 0,
    dye,
    pattern: 'plain',
  }));
  return { build: rng.int(0, 1), skin: rng.int(0, 5), scene: rng.int(1, SCENES.length - 1), worn };
}

export const { rules, format } = albumOf<Doll, Edit, Cue>({
  work,
  edit,
  first: (rng) => [{ ...plainDoll(rng), scene: 1 }],
  growth: { blank: plainDoll, most: 24 },
  apply(doll, made, { cue, rng }) {
    const before = suitedIn(doll);
    if ('rail' in made)
      doll.worn[RAIL_IDS.indexOf(made.rail)] = {
        item: made.item,
        dye: made.dye,
        pattern: made.pattern,
      };
    else if ('build' in made) Object.assign(doll, made);
    else
      doll.worn = doll.worn.map((_, place) => ({
        item: place < 5 || rng.chance(0.6) ? rng.int(1, ITEMS_A_RAIL) : 0,
        dye: rng.int(0, 12),
        pattern: place === 0 ? rng.pick(PATTERNS) : 'plain',
      }));
    cue({ kind: 'changed' });
    const suited = suitedIn(doll);
    if (suited > before && suited >= SUITED_TO_BE_READY)
      cue({ kind: 'ready', scene: at(SCENES, doll.scene), suited });
    return true;
  },
  describe: (dolls) =>
    t('{count, plural, one {# outfit} other {# outfits}}', { count: dolls.length }),
});
