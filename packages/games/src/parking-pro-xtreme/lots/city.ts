/** The city by night, with everything at once. */
import { t } from '../messages';
import type { Lot } from './lot';

export const CITY: readonly Lot[] = [
  {
    name: t('Late Show'),
    district: 'town',
    parSeconds: 25,
    night: true,
    facing: 'west',
    lanes: [
      { heading: 'west', line: 4, cars: 2 },
      { heading: 'east', line: 5, cars: 2 },
    ],
    map: `
      S S S S S S S S S S S S S
      S S S S S S S S S S S S S
      , L , , L , , U , L , , L
      , E E P P E E E E , E E ,
      - - - - - - - - - z - - -
      . . . . . . . . . z . . .
      , E E E E , L , , , . . L
      , T , L , , , T , , . . ,
      S S S S S S S S S , . ^ ,
      S S S S S S S S S , . . T`,
  },
  {
    name: t('Valet'),
    district: 'town',
    parSeconds: 30,
    night: true,
    facing: 'east',
    map: `
      , T , S S S S S S S , T ,
      , , , S S S S S S S , , ,
      , L , , U , L , U , , L ,
      , E E . . . . . . . . . ,
      , E E . . . . . . . . . T
      L P P . . , * L * , . . ,
      , E E . . , * ~ * , . . L
      , E E . / , , , , , . . ,
      T , , , , , . . . . . . ,
      , . . . . . . . . . . o L
      , . > . . . O . . . . . ,
      , , L , , T , , L , , , ,`,
  },
  {
    name: t('Crossroads'),
    district: 'town',
    parSeconds: 30,
    night: true,
    facing: 'west',
    lanes: [
      { heading: 'south', line: 5, cars: 2 },
      { heading: 'north', line: 6, cars: 2 },
    ],
    map: `
      S S S S , | . , S S S S S
      , L , , , | . L , , , L ,
      , E E . , | . . . . . E E
      , E E . , z z . . . . P P
      L . . . . | . . . . . E E
      , . . . . | . , T , L E E
      , . . T , | . , , , , , ,
      , G G , L | . , S S S S S
      , . . , , | . , S S S S S
      L . ^ , T | . L , U , U ,
      , . . , , | . , , , , , ,`,
  },
  {
    name: t('Black Ice'),
    district: 'winter',
    parSeconds: 25,
    night: true,
    facing: 'south',
    lanes: [
      { heading: 'west', line: 6, cars: 2 },
      { heading: 'east', line: 7, cars: 2 },
    ],
    map: `
      T : S S S S S S S S : T :
      : , L , , , L , , , L , :
      T H H H H H H H P H H , T
      : H H H H H H H P H H , :
      L i i i i . i i i i . , L
      : . i i i i i i i i . , :
      - - - i i - - - - z - - -
      . . i i i i . . . z . . .
      , . . , L , , , T , , L ,
      : . ^ , A A A : A A A : T
      T . . , A A A : A A A : :`,
  },
  {
    name: t('The Last Space'),
    district: 'town',
    parSeconds: 35,
    van: true,
    night: true,
    facing: 'south',
    lanes: [
      { heading: 'west', line: 9, cars: 2 },
      { heading: 'east', line: 10, cars: 2 },
    ],
    map: `
      S S S S S S S S S S S S S
      , L , , U , L , U , , L ,
      , H H P H H H H H H H H ,
      , H H P H H H H H H H H ,
      L . . . . . . o . . . . L
      , . . . . . . . . . . . ,
      , O . . / . . H H H . . ,
      , H H H H . . H H H G G ,
      , H H H H , L , T , . . L
      - - - - - z - - - - - - -
      . . . . . z . . . . . . .
      , . . , , L , , T , , L ,
      L . ^ , S S S S S S S S S
      , . . , S S S S S S S S S`,
  },
];
