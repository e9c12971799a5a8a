/** Each track is a row of letters, which `course.ts` spells out as road. */
import { t } from './messages';

export const TRACKS = [
  { name: t('Roll Up!'), plan: 'b p j b o b d j b h b j b' },
  { name: t('Hoop-La'), plan: 'p j s h b j o s p j b h o s' },
  { name: t('Barrel of Fun'), plan: 'b k s o k b j u s d k j s' },
  { name: t('Wall of Wonder'), plan: 'p w j w o b k w h j s o b' },
  { name: t('Matinée'), plan: 'u s d o w k j s h w o j b' },
  { name: t('Helter-Skelter'), plan: 'u b j x o s k w j x h b' },
  { name: t('Pier Pressure'), plan: 's t j t o k w t h j s o t j' },
  { name: t('Human Cannonball'), plan: 'b J s o w J t k d J b h s w J b' },
  { name: t('Candyfloss Twist'), plan: 'p c b j w c t o J s c k b w j' },
  { name: t('Grand Parade'), plan: 'u x J t c w k o o s j t h' },
  { name: t('Tightrope'), plan: 'b n j n o w n J t k n c s o n' },
  { name: t('Strongman'), plan: 's m o t m j w m c J n m b w o' },
  { name: t('Dust Devil'), plan: 'u x c t J n w m t o k j s' },
  { name: t('Topsy-Turvy'), plan: 'p e s j w e t m J n e o b' },
  { name: t('Lion’s Mouth'), plan: 'k t m n J w e t k o n j x' },
  { name: t('No Safety Net'), plan: 'n j n o N J w N m c N j t e N' },
  { name: t('Night Flight'), plan: 'u J s J w J N e t J m o x' },
  { name: t('Knife Thrower'), plan: 'm t k N m w c t m J N k e t' },
  { name: t('Triple Somersault'), plan: 'o N o t o w J m x e N j k t' },
  { name: t('Grand Finale'), plan: 'u x J N c m t w e k N o J t m N j' },
];
