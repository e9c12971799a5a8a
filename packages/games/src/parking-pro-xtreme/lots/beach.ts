/** The seaside, where everybody wants the last space. */
import { t } from '../messages';
import type { Lot } from './lot';

export const BEACH: readonly Lot[] = [
  {
    name: t('Sea View'),
    district: 'beach',
    parSeconds: 20,
    facing: 'south',
    map: `
      ~ ~ ~ B ~ ~ ~ ~ ~ B ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      : U : : U : : U : : U :
      , , L , , b , , L , , ,
      T H H H H H H H P H H T
      : H H H H H H H P H H :
      : . . . . . . . . . . :
      T . . . . / . . . . . T
      : . . . . . . . . . . :
      : . ^ . H H h H H H H :
      T . . . H H h H H H H T
      : . . . : T : : * : : :`,
  },
  {
    name: t('Promenade'),
    district: 'beach',
    parSeconds: 25,
    facing: 'west',
    lanes: [
      { heading: 'west', line: 5, cars: 1 },
      { heading: 'east', line: 6, cars: 2 },
    ],
    map: `
      ~ B ~ ~ ~ ~ ~ ~ B ~ ~ ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      : U : : T : U : : U : T :
      , L , , , b , , L , , , ,
      , E E P P E E E E , E E ,
      - - - - - - - - - z - - -
      . . . . . . . . . z . . .
      , T , , L , , T , , . . ,
      S S S S S S S S S , . ^ ,
      S S S S S S S S S , . . T`,
  },
  {
    name: t('Camp Site'),
    district: 'beach',
    parSeconds: 25,
    map: `
      : T : A A A : T : ~ ~ ~
      : : : A A A : U : ~ B ~
      T . . . . . . . : : ~ ~
      : . . . . . . . T : ~ ~
      : . . T : U . . : : ~ ~
      * . . : E E . . . . : ~
      : . . T E E . . . . T ~
      : G G : : : : T . . : ~
      T . . : E E . . . . : ~
      : . ^ : P P . . . . U ~
      : . . T E E . . . . : ~
      : . . : : T : * : T : ~`,
  },
  {
    name: t('The Pier'),
    district: 'beach',
    parSeconds: 20,
    facing: 'south',
    tip: t('Turn round while there is still room'),
    map: `
      ~ ~ ~ ~ S S S S S ~ ~ ~
      ~ B ~ ~ , U , U , ~ ~ ~
      ~ ~ ~ ~ , H P H , ~ B ~
      ~ ~ ~ ~ , H P H , ~ ~ ~
      ~ ~ ~ , L . . . L , ~ ~
      ~ ~ ~ , . . . . . , ~ ~
      ~ B ~ , . . . . . , ~ ~
      ~ ~ ~ , . . . . . , ~ ~
      ~ ~ ~ , , L . . , , ~ B
      ~ ~ ~ ~ ~ , o . , ~ ~ ~
      : U : T : , . . , : U :
      : T : : : , . ^ , T : :
      : : U : T , . . , : : T`,
  },
  {
    name: t('Beach Party'),
    district: 'beach',
    parSeconds: 25,
    facing: 'east',
    night: true,
    tip: t('After dark, trust your headlights'),
    map: `
      ~ ~ ~ ~ B ~ ~ ~ ~ ~ ~ B
      : U : L : U : : L : U :
      : . . . . . . . . . . :
      T . . . . . . / . . . T
      : E E E E . . . . . . :
      L P P . . . O . . E E L
      : E E . . . . . . E E :
      : E E E E / . . . E E :
      T . . . . . . . . . . T
      : . > . . . . . . . . :
      : T : L : S S S S : L :
      : : : : : S S S S : : :`,
  },
];
