/** The names and pictures of cards and keepsakes, and their effects in a few words. */
import { type CardId, type Effect, type Effects, EFFECTS } from '../cards';
import { t } from '../messages';
import type { Relic, RelicId } from '../relics';
import type { Icon } from './icons';

type Face = readonly [name: string, icon: Icon];

export const CARD_FACES: Record<CardId, Face> = {
  chop: [t('Chop'), 'axe'],
  brace: [t('Brace'), 'shield'],
  yodel: [t('Yodel'), 'horn'],
  snowball: [t('Snowball'), 'flake'],
  jab: [t('Jab'), 'mitten'],
  oneTwo: [t('One-Two'), 'mitten'],
  heave: [t('Heave'), 'rock'],
  sweep: [t('Sweep'), 'rope'],
  kick: [t('Kick'), 'boot'],
  crack: [t('Crack'), 'axe'],
  barge: [t('Barge'), 'shield'],
  lunge: [t('Lunge'), 'axe'],
  scree: [t('Scree'), 'rock'],
  icicle: [t('Icicle'), 'icicle'],
  dive: [t('Dive'), 'wind'],
  hail: [t('Hail'), 'flake'],
  rockfall: [t('Rockfall'), 'rock'],
  shatter: [t('Shatter'), 'icicle'],
  follow: [t('Follow Up'), 'boot'],
  nibble: [t('Nibble'), 'nut'],
  avalanche: [t('Avalanche'), 'flake'],
  summit: [t('Big Push'), 'flag'],
  trip: [t('Trip'), 'rope'],
  swing: [t('Swing'), 'rope'],
  duck: [t('Duck'), 'wind'],
  anchor: [t('Anchor'), 'axe'],
  igloo: [t('Snow Hole'), 'tent'],
  sidestep: [t('Sidestep'), 'boot'],
  parry: [t('Parry'), 'shield'],
  drift: [t('Drift'), 'flake'],
  glare: [t('Glare'), 'sun'],
  belay: [t('Belay'), 'rope'],
  burrow: [t('Burrow'), 'paw'],
  thistle: [t('Thistle'), 'burr'],
  cairn: [t('Cairn'), 'rock'],
  breather: [t('Breather'), 'mug'],
  cliff: [t('Cliff'), 'rock'],
  whiteout: [t('Whiteout'), 'wind'],
  scarf: [t('Woollens'), 'mitten'],
  tent: [t('Tent'), 'tent'],
  crampons: [t('Crampons'), 'burr'],
  cocoa: [t('Cocoa'), 'mug'],
  map: [t('Map'), 'map'],
  peek: [t('Peek'), 'lantern'],
  snack: [t('Snack'), 'nut'],
  wind: [t('Scramble'), 'boot'],
  chill: [t('Chill'), 'icicle'],
  flakes: [t('Flakes'), 'flake'],
  freeze: [t('Freeze'), 'gem'],
  nip: [t('Nip'), 'icicle'],
  whistle: [t('Whistle'), 'bell'],
  echo: [t('Echo'), 'horn'],
  fondue: [t('Fondue'), 'cheese'],
  roar: [t('Roar'), 'paw'],
  knots: [t('Knots'), 'rope'],
  winter: [t('Winter'), 'flake'],
  lasso: [t('Lasso'), 'rope'],
  rally: [t('Rally'), 'flag'],
  sunrise: [t('Sunrise'), 'sun'],
  gust: [t('Gust'), 'wind'],
};

export const RELIC_FACES: Record<RelicId, Face> = {
  flask: [t('Flask'), 'mug'],
  bell: [t('Cowbell'), 'bell'],
  mittens: [t('Mittens'), 'mitten'],
  helmet: [t('Badge'), 'shield'],
  compass: [t('Old Map'), 'map'],
  pinecone: [t('Burr'), 'burr'],
  globe: [t('Snowflake'), 'flake'],
  horn: [t('Alphorn'), 'horn'],
  blanket: [t('Bivouac'), 'tent'],
  lantern: [t('Lantern'), 'lantern'],
  slingshot: [t('Loose Rock'), 'rock'],
  crystal: [t('North Wind'), 'wind'],
  carabiner: [t('Spare Rope'), 'rope'],
  piton: [t('Gold Axe'), 'axe'],
  icecube: [t('Ice Charm'), 'icicle'],
  prism: [t('Prism'), 'gem'],
  flag: [t('Pennant'), 'flag'],
  edelweiss: [t('Edelweiss'), 'flower'],
};

export const MOMENTS: Record<keyof Relic, string> = {
  opening: t('As a fight begins'),
  eachTurn: t('Every turn'),
  eachTie: t('At every tie'),
  rainbow: t('3 colours in a turn'),
  eachWin: t('After a fight'),
};

const PHRASES: Record<Effect, (amount: number) => string> = {
  ouch: (amount) => t('Lose {amount} health', { amount }),
  daze: (amount) => t('Daze {amount}', { amount }),
  weak: (amount) => t('Weaken {amount}', { amount }),
  hit: (amount) => t('Hit {amount}', { amount }),
  all: (amount) => t('Hit all {amount}', { amount }),
  bash: () => t('Hit for your block'),
  flurry: (amount) => t('Hit {amount} per card played', { amount }),
  shatter: (amount) => t('Hit {amount} per frost', { amount }),
  block: (amount) => t('Block {amount}', { amount }),
  frost: (amount) => t('Frost {amount}', { amount }),
  blizzard: (amount) => t('Frost all {amount}', { amount }),
  deepen: () => t('Double its frost'),
  draw: (amount) => t('Draw {amount}', { amount }),
  energy: (amount) => t('Energy +{amount}', { amount }),
  heal: (amount) => t('Heal {amount}', { amount }),
  might: (amount) => t('Might +{amount}', { amount }),
  grit: (amount) => t('Grit +{amount}', { amount }),
  spikes: (amount) => t('Prick attackers {amount}', { amount }),
  shelter: (amount) => t('Block {amount} each turn', { amount }),
  knack: (amount) => t('Ties hit all {amount}', { amount }),
  winter: (amount) => t('Frost all {amount} each turn', { amount }),
};

export function phrasesOf({ times, ...does }: Effects): string[] {
  return EFFECTS.flatMap((effect) => {
    const amount = does[effect];
    if (!amount) return [];
    return effect === 'hit' && times
      ? t('Hit {amount}, {times} times', { amount, times })
      : PHRASES[effect](amount);
  });
}
