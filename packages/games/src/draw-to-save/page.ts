/** One page of the sketchbook, and how that is written down. */
import { at, type Vec } from '@playloft/engine/rules';
import { pointsIn, smoothed } from '../kits/arcade/curves';

export interface Thing {
  /** A `floater` is a kitten with a balloon. */
  kind:
    | 'book'
    | 'kitten'
    | 'floater'
    | 'hive'
    | 'cloud'
    | 'rock'
    | 'ball'
    | 'pin'
    | 'butter'
    | 'fan'
    | 'flood';
  place: Vec;
  /** The far corner of a book or of butter, or else the speed of a ball, of rain or of a draught. */
  second: Vec;
}

export interface Page {
  things: Thing[];
  /** One line that works. Its length sets the ink, and the marks for the stars. */
  answer: Vec[];
}

const GROUNDS: Record<string, string> = {
  floor: 'book -10,440 370,490',
  banks: 'book -10,400 110,490; book 250,400 370,490',
  pillar: 'book 150,340 210,490',
  ledge: 'book -10,380 170,490',
  island: 'book 100,400 260,490',
  towers: 'book 70,350 130,490; book 230,350 290,490',
};

/** A thing is its kind, its place and perhaps a second pair, or else the name of some ground. */
export function pageFrom(things: string, answer: string): Page {
  return {
    things: things
      .split('; ')
      .flatMap((thing) => GROUNDS[thing]?.split('; ') ?? thing)
      .map((thing) => {
        const [kind, place = '', second = '0,0'] = thing.split(' ');
        return {
          kind: kind as Thing['kind'],
          place: at(pointsIn(place), 0),
          second: at(pointsIn(second), 0),
        };
      }),
    answer: smoothed(pointsIn(answer), 1),
  };
}
