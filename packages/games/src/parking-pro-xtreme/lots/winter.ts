/** The mountains, where ice carries the car on after the wheels have turned. */
import { t } from '../messages';
import type { Lot } from './lot';

export const WINTER: readonly Lot[] = [
  {
    name: t('First Frost'),
    district: 'winter',
    parSeconds: 15,
    tip: t('Ice: slow down before you turn'),
    map: `
      T : A A A : T : A A A :
      : : A A A : : : A A A T
      T , , L , , , , L , , :
      : H H h H H h P h H H :
      T H H h H H h P h H H T
      : . . . i i i i i . . :
      : . . i i i i i i i . T
      T . . i i i i i i . . :
      : . . . : T : : T : : :
      T . ^ . : : A A A : T :
      : . . . T : A A A : : :`,
  },
  {
    name: t('Ski Lodge'),
    district: 'winter',
    parSeconds: 25,
    facing: 'south',
    map: `
      T : S S S S S S S S : T
      : : S S S S S S S S : :
      T , L , , b , , , L , T
      : H H P H H H h H H H :
      : H H P H H H h H H H T
      T . i i i i i . . . . :
      : . i i i i i i i . . :
      : H H H H H T : i i . T
      T H H H H H : T i i . :
      : : : T : : : : . ^ . :
      T : : : A A A T . . . T`,
  },
  {
    name: t('Frozen Lake'),
    district: 'winter',
    parSeconds: 20,
    map: `
      T : T : : T : A A A : T :
      : : i i i i : A A A : : T
      : i i i i i i i , L , : :
      T i i i o i i i i . E E :
      : i i i i i O i i . P P T
      : i i T i i i i i . E E :
      T i i : T i i o i : : T :
      : i i i : i i i i T : : :
      : . . . T : i i i : : T :
      T . ^ . : : T : : T : : T
      : . . . : T : : : : : : :`,
  },
  {
    name: t('Mountain Pass'),
    district: 'winter',
    parSeconds: 20,
    facing: 'east',
    lanes: [
      { heading: 'west', line: 4, cars: 2 },
      { heading: 'east', line: 5, cars: 1 },
    ],
    map: `
      T : T : A A A : T : : T :
      : : : T A A A : : T : : T
      T . . , , L , , , , L , :
      : v . , E E E E , , , , T
      - - - i i i - - - i i - -
      . . i i i i i . . i i . .
      , , , L , E E P P . E E ,
      T : : , , , , , , L , , :
      : : T : S S S S S S : T :
      T : : : S S S S S S : : T`,
  },
  {
    name: t('Winter Market'),
    district: 'winter',
    parSeconds: 30,
    van: true,
    night: true,
    facing: 'north',
    map: `
      T : S S S S S S S S S : T
      : , L , U , L , U , L , :
      T . . . i i i i . . . . T
      : . . i i i i i i . . . :
      L . . , U , T , U . i . L
      : i i , , L , , , i i i :
      T i i , . . . . . i i i T
      : . . , . . . . . . . . :
      : . ^ L H H P H H . O . L
      T . . , H H P H H . . . T
      : . . , : T : L : T : : :`,
  },
];
