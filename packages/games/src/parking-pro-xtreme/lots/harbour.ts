/** The docks, in a van that is longer and turns wider. */
import { t } from '../messages';
import type { Lot } from './lot';

export const HARBOUR: readonly Lot[] = [
  {
    name: t('Van Hire'),
    district: 'harbour',
    parSeconds: 20,
    van: true,
    tip: t('The van is long, so start each turn later'),
    map: `
      S S S S S S S S , C C C
      S S S S S S S S , C C C
      , L , , , , , L , , , ,
      , H H h P H H . . . O ,
      , H H h P H H . . . . ,
      , . . . . . . . . . . C
      C . . . . . . . . . . C
      C , , , , , L , . . . C
      , . . . . . . . . . . ,
      , . > . . . . . . . . L
      , , , L , , , , , , , ,
      ~ ~ ~ B ~ ~ ~ ~ B ~ ~ ~`,
  },
  {
    name: t('Loading Dock'),
    district: 'harbour',
    parSeconds: 20,
    van: true,
    facing: 'south',
    map: `
      C C , S S S S S S S , ~ ~
      C C , S S S S S S S , ~ B
      , L , H O H P H O H , ~ ~
      , O , H . H P H . H , ~ ~
      , . . . . . . . . . L ~ ~
      , . . . . . . . . . , ~ ~
      C . . . . . . . . . , B ~
      C . . C C C C . . O , ~ ~
      , G G C C C C . E E , ~ ~
      L . . , , , L , , , , ~ ~
      , . ^ , C C C C C , , ~ B
      , . . , C C C C C , , ~ ~`,
  },
  {
    name: t('Container Maze'),
    district: 'harbour',
    parSeconds: 25,
    van: true,
    map: `
      ~ ~ B ~ ~ ~ ~ ~ B ~ ~ ~ ~
      , , , L , , , , , , L , ,
      C . . . . . . . . . . O ,
      C . . . . . . . . . . . ,
      C . . C C C C C C . . . C
      , . . C C C C C C . . . C
      L . . C P P . . . . . . C
      , . . C E E . . . . . . L
      C . . C C C C C C . E E ,
      C . ^ C C C C C C . E E ,
      , . . , , L , , , , , , ,`,
  },
  {
    name: t('Ferry Queue'),
    district: 'harbour',
    parSeconds: 20,
    van: true,
    facing: 'north',
    lanes: [
      { heading: 'north', line: 5, cars: 1 },
      { heading: 'south', line: 4, cars: 2 },
    ],
    map: `
      ~ ~ , , | . , , , C C C
      B ~ , L | . , L , C C C
      ~ ~ , , | . H , , , , ,
      ~ ~ , , | . H , S S S S
      ~ ~ , , | . P , S S S S
      ~ B , , | . P , , , L ,
      ~ ~ , L | . . , C C C C
      ~ ~ , , | . H , C C C C
      ~ ~ , , | . H , , , , ,
      B ~ , , | . . . . . . .
      ~ ~ , , | . . . . . < .
      ~ ~ , L | . , , L , , ,`,
  },
  {
    name: t('Night Shift'),
    district: 'harbour',
    parSeconds: 30,
    van: true,
    night: true,
    facing: 'west',
    map: `
      C C C C , S S S S S , ~ ~
      , , L , , , , L , , , ~ B
      , . . . . . . . E E , ~ ~
      C . . . . . . . P P L ~ ~
      C . . . O . . . E E , ~ ~
      , . . . C C C C , , , B ~
      L . . . C C C C C C , ~ ~
      , . . . . . . . . . , ~ ~
      , O . . . . o . . . L ~ ~
      , = = = = = = G G , , ~ B
      , C C C C , L . . , , ~ ~
      , C C C C , , . ^ , , ~ ~
      , , , , , , , . . , , ~ ~`,
  },
];
