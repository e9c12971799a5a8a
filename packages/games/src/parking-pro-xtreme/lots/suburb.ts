/** Quiet streets, in which to learn the car. */
import { t } from '../messages';
import type { Lot } from './lot';

export const SUBURB: readonly Lot[] = [
  {
    name: t('First Day'),
    district: 'suburb',
    parSeconds: 10,
    map: `
      S S S S S S S S S S S
      S S S S S S S S S S S
      , L , b , , , b , L ,
      : H H H h P h H H H :
      : H H H h P h H H H :
      T . . . . . . . . . T
      : . . . . . . . . . :
      : E E . . ^ . . E E :
      * e e . . . . . E E *
      : T : * . . . * : T :`,
  },
  {
    name: t('Round the Bend'),
    district: 'suburb',
    parSeconds: 15,
    tip: t('Left and right turn the front wheels'),
    map: `
      A A A : T : A A A : T :
      A A A : * : A A A : : :
      , , L , , , , , L , , T
      : . . . . . . . . E E :
      T . . . . . . . . P P *
      : . . . . . . . . e e :
      : . . . , , , , , , , T
      * . . . , T : ~ ~ ~ : :
      : . ^ . , * : ~ ~ ~ : T
      T . . . , : T : * : : :`,
  },
  {
    name: t('Garden Centre'),
    district: 'suburb',
    parSeconds: 15,
    tip: t('Swing wide, so that you enter the bay straight'),
    map: `
      T : S S S S S S S S : T
      : : S S S S S S S S : :
      * , , U , , , , U , , *
      : H H h H H h P H H H :
      T H H h H H h P H H H T
      : . . . . . . . . . . :
      . . . . . . . . . . . *
      . > . . . . . . . . . :
      : H H H h H * * H h H :
      T H H H h H : T H h H T`,
  },
  {
    name: t('Driving School'),
    district: 'suburb',
    parSeconds: 20,
    tip: t('Mind the cones: a clean drive earns a star'),
    map: `
      : T : S S S S S S : T :
      : * : S S S S S S : * :
      T , , , L , , L , , , T
      : E E . . . . . . . . :
      : P P . . . o . . . . *
      * E E . . . o . . . . :
      : = = = = = = o . . . T
      T . . . o . . . . . . :
      : . > . . . . . . . . *
      : . . . . . . o . . . :
      T : * : : T : : * : : T`,
  },
  {
    name: t('Home Again'),
    district: 'suburb',
    parSeconds: 20,
    facing: 'south',
    tip: t('Drive past, then reverse in. Your nose follows the arrow'),
    map: `
      A A A : A A A A : A A A
      A A A : A A A A : A A A
      * H : T * h P * T : H *
      , H , L , h P , , , H ,
      . . . . . . . . . . . .
      - - > - - - - - - - - -
      . . . . . . . . . . . .
      , , E E E E , , , L , ,
      : T : * : : T : A A A :
      A A A : T : * : A A A :`,
  },
];
