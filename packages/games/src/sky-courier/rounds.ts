/** A round's stops: `o` a ring, `w` one that swings, `_` a low one, `g` a garden and `b` a boat. */
import { t } from './messages';

export const ROUNDS = [
  { name: t('First Brew'), stops: 'o g o o g' },
  { name: t('Full Steam'), stops: 'o _ _ g o _ g o' },
  { name: t('Elevenses'), stops: 'o g _ o g o _ g' },
  { name: t('Sugar Lumps'), stops: 'o o g _ o g o o g' },
  { name: t('Milk Run'), stops: 'g o _ g o o g _ g' },
  { name: t('Sea Breeze'), stops: 'o g o _ o g o g o' },
  { name: t('Early Grey'), stops: '_ o g o g _ o o g o' },
  { name: t('Captain’s Cuppa'), stops: 'o b o _ b o g o b' },
  { name: t('Fishing Fleet'), stops: 'b _ b o o b _ g o b' },
  { name: t('Pink Lemon'), stops: 'o g _ o b o g _ o b o' },
  { name: t('Stirred Up'), stops: 'w g w _ w b o w g o' },
  { name: t('High Tea'), stops: 'o w g w o _ b w g w o' },
  { name: t('Golden Tips'), stops: 'g w _ b w o g _ w b g' },
  { name: t('Long Steep'), stops: 'o w b _ w g o w _ b w g' },
  { name: t('Last Orders'), stops: 'w b w g _ w b o w g _ b' },
  { name: t('Storm in a Teacup'), stops: 'o g o _ w b o w g _ o b' },
  { name: t('Black Leaf'), stops: 'w _ g w b w _ g w o b w' },
  { name: t('Strong and Dark'), stops: 'b w w g _ b w g w _ b w g' },
  { name: t('Boiling Point'), stops: 'w g _ w b w w g _ b w g w' },
  { name: t('The Queen’s Tea'), stops: 'w b _ w g w b w _ g w b w g' },
];

/** The round on which each first appears. */
export const FIRST = { stacks: 4, wind: 6, squalls: 16 };
