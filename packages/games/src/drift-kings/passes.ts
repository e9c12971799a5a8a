/** Each pass is a row of bends, which `course.ts` spells out. A `~` makes one slippery, and a `!` parks a cart on it. */
import { t } from './messages';

export const PASSES = [
  { name: t('Tea House Lane'), plan: 'b b s b s b' },
  { name: t('Petal Esses'), plan: 'b e e s e e b s b' },
  { name: t('Long Sleeve'), plan: 's L b e e L s b s' },
  { name: t('First Hairpin'), plan: 'b h s e e h L b s L' },
  { name: t('Blossom Festival'), plan: 'e e h h L e e s h b' },
  { name: t('Rain on the Roofs'), plan: 'b s~ e e L~ h b~ s s L~' },
  { name: t('Heron Lake'), plan: 'L e~ e~ h s L~ h e e s' },
  { name: t('Night Market'), plan: 'b s! e e L! h s! b h s' },
  { name: t('Bamboo Ladder'), plan: 'h h e e h h s! h h b e' },
  { name: t('Harvest Moon'), plan: 's! h L~ e e h~ s! h e e L' },
  { name: t('Snail Shell'), plan: 'b c e e c s! c h L b s L' },
  { name: t('Maple Gorge'), plan: 'e e e c h s~ L! h c e e' },
  { name: t('Fox’s Wedding'), plan: 's~ h~ e e c L~ s! h c b! L e' },
  { name: t('Seven Turns'), plan: 'h c h c h c h e e L! s' },
  { name: t('Red Bridge'), plan: 'L! e e h c~ s! e e h L~ c' },
  { name: t('First Snow'), plan: 'b~ d e~ e~ L~ h d c b~ h s' },
  { name: t('Hot Spring Road'), plan: 's! h~ L~ e e c~ s! h~ e~ e~ d' },
  { name: t('Frozen Falls'), plan: 'c~ h~ e~ e~ L! h~ d~ s! e e h' },
  { name: t('Dragon’s Back'), plan: 'e e e e h~ c L! e~ e~ h d s! h' },
  { name: t('New Year’s Eve'), plan: 'L! h~ c e~ e~ s! h h~ d~ c~ e e s! c h' },
];
