/** Busy streets: tight rows, parallel bays and the first traffic. */
import { t } from '../messages';
import type { Lot } from './lot';

export const TOWN: readonly Lot[] = [
  {
    name: t('Supermarket'),
    district: 'town',
    parSeconds: 20,
    map: `
      S S S S S S S S S S S S
      S S S S S S S S S S S S
      , L , , b , , b , , L ,
      , H H H P H H h H H H ,
      , H H H P H H h H H H ,
      , . . . . . . . . . . ,
      T . . . . . . . . . . T
      , H H H H h H H . . . ,
      , * T * * L * T . . . ,
      , . . . . . . . . . . ,
      , . > . . . . . . . . ,
      , , T , , L , , T , , ,`,
  },
  {
    name: t('High Street'),
    district: 'town',
    parSeconds: 15,
    facing: 'east',
    tip: t('Pull up past the gap, then reverse into it'),
    map: `
      S S S S S S S S S S S S S
      S S S S S S S S S S S S S
      , L , U , U , , T , , L ,
      , E E E E , z , E E E E ,
      - - - - - - z - - - - - -
      . > . . . . z . . . . . .
      , E E E E , E E P P E E ,
      , T , , L , , b , , T , ,
      : * : A A A : T : A A A :
      T : : A A A : * : A A A :`,
  },
  {
    name: t('Roadworks'),
    district: 'town',
    parSeconds: 25,
    facing: 'west',
    map: `
      S S S S S S , T , S S S
      S S S S S S , , , S S S
      , , L , , , , b , , L ,
      , E E . . . . O . . . ,
      , P P . . . . . . . . T
      , E E . . . o . . . . ,
      , = = = = = O = . . . ,
      T . . O . . . . . . . ,
      , . . . . . . o . . . L
      , . . . = = = = = = = ,
      L . ^ . ! O . E E . O ,
      , , , , , T , , , T , ,`,
  },
  {
    name: t('Crosstown'),
    district: 'town',
    parSeconds: 15,
    lanes: [
      { heading: 'west', line: 5, cars: 2 },
      { heading: 'east', line: 6, cars: 2 },
    ],
    tip: t('Wait for a gap in the traffic'),
    map: `
      S S S S S S S S S S S S
      , L , , U , , U , , L ,
      , T H H H h H P H H T ,
      , , H H H h H P H H , ,
      , , . . . . . . . . , ,
      - z - - - - - - - - - -
      . z . . . . . . . . . .
      , , L . . . , , T , , ,
      : T , . . . , A A A : T
      * : , . ^ . , A A A : *
      T : , . . . , : T : : :`,
  },
  {
    name: t('Town Square'),
    district: 'town',
    parSeconds: 30,
    facing: 'north',
    tip: t('Tickets first: the gate lifts as you come near'),
    map: `
      S S S S S S S S S S S S
      S S S S S S S S S S S S
      , L , , , U , U , , L ,
      , . . . . . . . . . . ,
      , . . . . . . . . . . T
      T . . , * T T * , . . ,
      , . . , * ~ ~ * , . . ,
      , G G , , , , , , . . L
      , . . , . . . . . . . ,
      L . . , . . . . . . . ,
      , . ^ , H H P H H H H ,
      , . . , H H P H H H H T
      , . . , T , , L , , , ,`,
  },
];
