/** The twenty depths: what is dug at each, and what lies hidden in its wall. */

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
  depth('Root Cellar', 'Coal', 'Old Boot', 'hurry', 'Somebody left in a great hurry.'),
  depth('Red Clay', 'Copper', 'Tin Whistle', 'whistle', 'One toot, and nobody dawdles.'),
  depth('Chalk Beds', 'Tin', 'Ammonite', 'ore', 'This was all sea once.'),
  depth('Lost Workings', 'Iron', 'Miner’s Lamp', 'bugs', 'Still lit. Who has been filling it?'),
  depth('Slate Steps', 'Silver', 'Great Cog', 'haul', 'It fits the winch exactly.'),
  depth('Smugglers’ Cove', 'Gold', 'Pirate Chest', 'thrift', 'Full of receipts, and good advice.'),
  depth('Bone Yard', 'Amber', 'Rex Skull', 'ore', 'The crew have named it Gerald.'),
  depth('Fungus Forest', 'Jade', 'Glowcap', 'night', 'The night shift reads by it.'),
  depth('Sunken Harbour', 'Pearl', 'Anchor', 'haul', 'The ship must be further down.'),
  depth('Buried Palace', 'Ruby', 'Mole King’s Crown', 'stars', 'It has holes for very small ears.'),
  depth('Deep Freeze', 'Sapphire', 'Frozen Fish', 'ore', 'It looks as surprised as you do.'),
  depth('Silent Temple', 'Topaz', 'Humming Urn', 'bugs', 'Glow bugs come from miles to listen.'),
  depth('Violet Vault', 'Amethyst', 'Giant’s Key', 'thrift', 'Nobody wants to meet the door.'),
  depth('Slow Sands', 'Opal', 'Hourglass', 'whistle', 'Its sand falls upwards.'),
  depth('Emerald Jungle', 'Emerald', 'Snapper', 'ore', 'Feed it twice a day. From a distance.'),
  depth('Clockwork City', 'Platinum', 'Tin Foreman', 'haul', 'It woke, and asked for the rota.'),
  depth('Crash Site', 'Stardust', 'Saucer', 'stars', 'Parked here for a million years.'),
  depth('Mirror Halls', 'Diamond', 'Seeing Stone', 'ore', 'It shows a mole, looking back.'),
  depth('Dragon’s Nest', 'Fire Opal', 'Dragon Egg', 'ore', 'Warm, and lately rather noisy.'),
  depth('The Core', 'Sunstone', 'Heart of the World', 'ore', 'You dug all the way. It is glad.'),
];

export const PERK_WORDS: Record<Perk, string> = {
  hurry: 'A tap hurries a crew for twice as long',
  whistle: 'The whistle doubles all work for 30 s more',
  bugs: 'Glow bugs visit. Catch them for cash',
  ore: 'Everything earns 20% more',
  haul: 'The lift and the cart carry 30% more',
  thrift: 'Levels cost 15% less',
  night: 'Managers work 2 hours longer while you are away',
  stars: 'New mines bring 25% more stars',
};
