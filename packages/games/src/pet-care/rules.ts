/**
 * A pet's wants come only from play: a romp makes it muddy and hungry, and a meal and a bath make
 * it sleepy or ready for more. No time passes while she is away.
 */
import {
  type MoveOf,
  moves,
  type Rng,
  saved,
  type StateOf,
  sum,
  type World,
} from '@playloft/engine/rules';
import { albumOf } from '../kits/playroom/album';
import { t } from './messages';

export const PETS = ['puppy', 'axolotl', 'dragon', 'hamster'] as const;
export const ROOMS = ['kitchen', 'bath', 'garden', 'wardrobe', 'bed'] as const;
export const FOODS = ['biscuit', 'berry', 'pepper', 'corn', 'cupcake'] as const;
/** The first four are hers from the start, and each level of friendship brings one more. */
export const OUTFITS = [
  'bow',
  'cap',
  'scarf',
  'glasses',
  'flower',
  'party',
  'chef',
  'wizard',
  'crown',
] as const;

export const FULL = 4;
export const SPOTS = 6;
export const HEARTS_A_LEVEL = 4;
const FIRST_OUTFITS = 4;
const ROMPS_TO_TIRE = 10;

const level = saved.int(0, FULL);
const spot = moves.int(0, SPOTS - 1);
const outfit = moves.oneOf(OUTFITS);
const work = saved.fields({
  pet: saved.oneOf(PETS),
  room: saved.oneOf(ROOMS),
  fed: level,
  played: level,
  romps: saved.int(0, ROMPS_TO_TIRE),
  mud: saved.list(spot, SPOTS),
  foam: saved.list(spot, SPOTS),
  isAsleep: saved.flag(),
  worn: saved.list(outfit, OUTFITS.length),
  hearts: saved.amount(),
});
const edit = moves.union([
  moves.fields({ room: moves.oneOf(ROOMS) }),
  moves.fields({ feed: moves.oneOf(FOODS) }),
  moves.fields({ scrub: spot }),
  moves.fields({ rinse: spot }),
  moves.fields({ wear: outfit }),
  moves.fields({ do: moves.oneOf(['romp', 'lamp']) }),
]);

export type Pet = StateOf<typeof work>;
export type Place = Pet['room'];
export type Food = (typeof FOODS)[number];
export type Outfit = (typeof OUTFITS)[number];
export type Edit = MoveOf<typeof edit>;
export type Cue =
  | { kind: 'ate'; isFavourite: boolean }
  | { kind: 'content'; room: Place; level: number; friends: number; isNewLevel: boolean };

export const levelOf = ({ hearts }: Pet): number => Math.floor(hearts / HEARTS_A_LEVEL);
export const outfitsOf = (pet: Pet): readonly Outfit[] =>
  OUTFITS.slice(0, FIRST_OUTFITS + levelOf(pet));

/** Where it would most like to be. */
export function wishOf({ fed, mud, foam, romps }: Pet): Place {
  if (fed === 0) return 'kitchen';
  if (mud.length >= 3 || foam.length > 0) return 'bath';
  if (fed < FULL / 2) return 'kitchen';
  return romps === ROMPS_TO_TIRE ? 'bed' : 'garden';
}

/** Each kind of thing is worn in one place. */
const placeOf = (one: Outfit): string => (one === 'scarf' || one === 'glasses' ? one : 'head');

function romp(pet: Pet, rng: Rng): boolean {
  pet.romps = Math.min(ROMPS_TO_TIRE, pet.romps + 1);
  pet.played += 1;
  if (pet.played % 2 === 0) pet.fed = Math.max(0, pet.fed - 1);
  if (rng.chance(0.6)) pet.mud = [...new Set([...pet.mud, rng.int(0, SPOTS - 1)])];
  if (pet.played < FULL) return false;
  pet.played = 0;
  return true;
}

/** Whether a want was met by it, or nothing if it changed nothing. */
function tend(pet: Pet, made: Edit, { rng, cue }: World<Cue>): boolean | undefined {
  const without = (spots: number[], one: number): number[] =>
    spots.filter((other) => other !== one);
  if ('room' in made) {
    Object.assign(pet, { room: made.room, isAsleep: false });
  } else if ('feed' in made) {
    const [wasHungry, isFavourite] = [
      pet.fed < FULL,
      FOODS.indexOf(made.feed) === PETS.indexOf(pet.pet),
    ];
    pet.fed = Math.min(FULL, pet.fed + (isFavourite ? 2 : 1));
    cue({ kind: 'ate', isFavourite });
    return wasHungry && pet.fed === FULL;
  } else if ('scrub' in made) {
    if (pet.foam.includes(made.scrub) && !pet.mud.includes(made.scrub)) return undefined;
    Object.assign(pet, {
      mud: without(pet.mud, made.scrub),
      foam: [...without(pet.foam, made.scrub), made.scrub],
    });
  } else if ('rinse' in made) {
    if (!pet.foam.includes(made.rinse)) return undefined;
    pet.foam = without(pet.foam, made.rinse);
    return pet.foam.length + pet.mud.length === 0;
  } else if ('wear' in made) {
    if (!outfitsOf(pet).includes(made.wear)) return undefined;
    const others = pet.worn.filter((one) => placeOf(one) !== placeOf(made.wear));
    pet.worn = pet.worn.includes(made.wear) ? others : [...others, made.wear];
  } else if (made.do === 'romp') {
    return romp(pet, rng);
  } else {
    const wasTired = pet.romps >= ROMPS_TO_TIRE / 2;
    Object.assign(pet, { isAsleep: !pet.isAsleep, romps: 0 });
    return wasTired;
  }
  return false;
}

export const { rules, format } = albumOf<Pet, Edit, Cue>({
  work,
  edit,
  first: () =>
    PETS.map((pet) => ({
      pet,
      room: 'kitchen',
      fed: 0,
      played: 0,
      romps: 0,
      mud: [0, 3, 4],
      foam: [],
      isAsleep: false,
      worn: [],
      hearts: 0,
    })),
  apply(pet, made, world, pets) {
    const isContent = tend(pet, made, world);
    if (isContent) {
      pet.hearts += 1;
      const friends = pets.filter((one) => levelOf(one) > 0).length;
      world.cue({
        kind: 'content',
        room: pet.room,
        level: levelOf(pet),
        friends,
        isNewLevel: pet.hearts % HEARTS_A_LEVEL === 0,
      });
    }
    return isContent !== undefined;
  },
  describe: (pets) =>
    t('{hearts, plural, one {# heart} other {# hearts}}', {
      hearts: sum(pets.map(({ hearts }) => hearts)),
    }),
});
