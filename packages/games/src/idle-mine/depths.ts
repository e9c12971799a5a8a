/** The twenty depths: what is dug at each, and what lies hidden in its wall. */
import { t } from './messages';

/** What a find does, in this mine and in every later one. */
export type Perk = 'hurry' | 'whistle' | 'bugs' | 'ore' | 'haul' | 'thrift' | 'night' | 'stars';

export interface Depth {
  name: string;
  ore: string;
  find: string;
  story: string;
  perk: Perk;
}

function depth(name: string, ore: string, find: string, perk: Perk, story: string): Depth {
  return { name, ore, find, perk, story };
}

export const METRES_A_DEPTH = 25;

export const DEPTHS: readonly Depth[] = [
  depth(t('Root Cellar'), t('Coal'), t('Old Boot'), 'hurry', t('Somebody left in a great hurry.')),
  depth(
    t('Red Clay'),
    t('Copper'),
    t('Tin Whistle'),
    'whistle',
    t('One toot, and nobody dawdles.'),
  ),
  depth(t('Chalk Beds'), t('Tin'), t('Ammonite'), 'ore', t('This was all sea once.')),
  depth(
    t('Lost Workings'),
    t('Iron'),
    t('Miner’s Lamp'),
    'bugs',
    t('Still lit. Who has been filling it?'),
  ),
  depth(t('Slate Steps'), t('Silver'), t('Great Cog'), 'haul', t('It fits the winch exactly.')),
  depth(
    t('Smugglers’ Cove'),
    t('Gold'),
    t('Pirate Chest'),
    'thrift',
    t('Full of receipts, and good advice.'),
  ),
  depth(t('Bone Yard'), t('Amber'), t('Rex Skull'), 'ore', t('The crew have named it Gerald.')),
  depth(t('Fungus Forest'), t('Jade'), t('Glowcap'), 'night', t('The night shift reads by it.')),
  depth(t('Sunken Harbour'), t('Pearl'), t('Anchor'), 'haul', t('The ship must be further down.')),
  depth(
    t('Buried Palace'),
    t('Ruby'),
    t('Mole King’s Crown'),
    'stars',
    t('It has holes for very small ears.'),
  ),
  depth(
    t('Deep Freeze'),
    t('Sapphire'),
    t('Frozen Fish'),
    'ore',
    t('It looks as surprised as you do.'),
  ),
  depth(
    t('Silent Temple'),
    t('Topaz'),
    t('Humming Urn'),
    'bugs',
    t('Glow bugs come from miles to listen.'),
  ),
  depth(
    t('Violet Vault'),
    t('Amethyst'),
    t('Giant’s Key'),
    'thrift',
    t('Nobody wants to meet the door.'),
  ),
  depth(t('Slow Sands'), t('Opal'), t('Hourglass'), 'whistle', t('Its sand falls upwards.')),
  depth(
    t('Emerald Jungle'),
    t('Emerald'),
    t('Snapper'),
    'ore',
    t('Feed it twice a day. From a distance.'),
  ),
  depth(
    t('Clockwork City'),
    t('Platinum'),
    t('Tin Foreman'),
    'haul',
    t('It woke, and asked for the rota.'),
  ),
  depth(
    t('Crash Site'),
    t('Stardust'),
    t('Saucer'),
    'stars',
    t('Parked here for a million years.'),
  ),
  depth(
    t('Mirror Halls'),
    t('Diamond'),
    t('Seeing Stone'),
    'ore',
    t('It shows a mole, looking back.'),
  ),
  depth(
    t('Dragon’s Nest'),
    t('Fire Opal'),
    t('Dragon Egg'),
    'ore',
    t('Warm, and lately rather noisy.'),
  ),
  depth(
    t('The Core'),
    t('Sunstone'),
    t('Heart of the World'),
    'ore',
    t('You dug all the way. It is glad.'),
  ),
];

export const PERK_WORDS: Record<Perk, string> = {
  hurry: t('A tap hurries a crew for twice as long'),
  whistle: t('The whistle doubles all work for 30 s more'),
  bugs: t('Glow bugs visit. Catch them for cash'),
  ore: t('Everything earns 20% more'),
  haul: t('The lift and the cart carry 30% more'),
  thrift: t('Levels cost 15% less'),
  night: t('Managers work 2 hours longer while you are away'),
  stars: t('New mines bring 25% more stars'),
};
