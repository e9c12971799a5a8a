/** The sea floor of each level: where the octopus sits, and the tracks round her. */
import { at, clamp, once, type Vec, vec } from '@playloft/engine/rules';
import { pointsIn, smoothed, spaced } from '../kits/arcade/curves';

export const FIELD = { width: 700, height: 470 };
export const PEARL = 34;
const GRAIN = 2;

export interface Track {
  /** One for every `GRAIN` of its length. */
  points: Vec[];
  length: number;
}

export interface Reef {
  seat: Vec;
  tracks: Track[];
}

function reef(seat: string, ...courses: string[]): () => Reef {
  return once(() => ({
    seat: at(pointsIn(seat), 0),
    tracks: courses.map((course) => {
      const points = spaced(smoothed(pointsIn(course), 4), GRAIN);
      return { points, length: (points.length - 1) * GRAIN };
    }),
  }));
}

export const REEFS = {
  spiral: reef(
    '350,240',
    '-30,50 400,45 660,60 665,420 350,435 50,420 45,140 330,125 570,140 575,345 350,355 150,345 150,235',
  ),
  meander: reef(
    '350,385',
    '-30,50 540,50 660,50 660,140 540,140 160,140 45,140 45,230 160,230 500,235 640,240 630,390',
  ),
  clover: reef(
    '350,235',
    '-30,50 200,40 350,120 500,30 670,50 660,180 540,235 660,290 670,425 500,435 350,350 200,435 40,420 45,290 170,270 150,160',
  ),
  hairpin: reef(
    '130,235',
    '-30,45 560,45 660,50 660,420 560,428 280,428 220,390 280,345 500,345 570,340 570,135 500,128 300,128 270,220 440,240',
  ),
  twins: reef(
    '350,235',
    '-30,45 510,45 620,45 620,135 510,135 250,130 110,135 100,200',
    '730,425 190,425 80,425 80,335 190,335 450,340 590,335 600,270',
  ),
  whirl: reef(
    '350,235',
    '-30,45 400,40 660,50 665,330 560,360 300,350 170,340 165,225',
    '730,425 300,430 40,420 35,140 140,110 400,120 530,130 535,245',
  ),
};

export function placeOn({ points }: Track, along: number): Vec {
  const exact = clamp(along / GRAIN, 0, points.length - 1.001);
  const index = Math.floor(exact);
  return vec.mix(at(points, index), at(points, index + 1), exact - index);
}

export function headingOn(track: Track, along: number): Vec {
  return vec.normalize(vec.subtract(placeOn(track, along + GRAIN), placeOn(track, along - GRAIN)));
}
