import type { Curio } from '../../kits/curios/names';
import { t } from '../messages';
import type { Box, Code, Thing, Tool } from '../state';

/** What a box that wants a tool says of itself. */
export const WANTS: Record<Tool, string> = {
  key: t('It is padlocked'),
  scissors: t('The ribbon is knotted tight'),
  screwdriver: t('The cover is screwed on'),
  hammer: t('Something rattles inside'),
  magnet: t('An iron tin, too deep to reach'),
  candle: t('Something is frozen inside'),
};

export const METHODS: Record<Code, string> = {
  colours: t('Read the candles from shortest to tallest'),
  count: t('Count each kind in the picture'),
  arrows: t('Copy the way that each fish swims'),
  clock: t('The hour, and then the minutes'),
  cipher: t('The letter gives the order, and the chart the digits'),
  sums: t('Work out what each thing is worth'),
  dark: t('With the torch, read it as in a mirror'),
  threads: t('Follow each thing’s thread to its digit'),
  series: t('Find how each row falls, and take one more step'),
  gaps: t('Which of 1 to 9 are missing? Smallest first'),
  voyage: t('Sail the boat by the arrows, and note each island'),
  scales: t('Order the parcels from lightest to heaviest'),
  belts: t('A crossed belt turns the next wheel the other way'),
};

/** What each dial is for, where it has a picture. */
export function legendOf({ lock, curios, answer }: Box, bag: readonly Thing[]): Curio[] {
  return lock === 'count' ||
    lock === 'sums' ||
    lock === 'threads' ||
    (lock === 'cipher' && bag.includes('letter'))
    ? curios.slice(0, answer.length)
    : [];
}
