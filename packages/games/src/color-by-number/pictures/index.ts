/** From the simplest to the most detailed. Each is drawn only when it is asked for. */
import { autumnFox } from './autumn-fox';
import { balloonRide } from './balloon-ride';
import { butterfly } from './butterfly';
import { fairyCastle } from './fairy-castle';
import { gardenSnail } from './garden-snail';
import { lighthouseBay } from './lighthouse-bay';
import { littleFish } from './little-fish';
import { moonRocket } from './moon-rocket';
import { nightOwl } from './night-owl';
import { peacock } from './peacock';
import { playfulKitten } from './playful-kitten';
import { seaTurtle } from './sea-turtle';

export const PICTURES = [
  { name: 'Little Fish', draw: littleFish },
  { name: 'Garden Snail', draw: gardenSnail },
  { name: 'Playful Kitten', draw: playfulKitten },
  { name: 'Moon Rocket', draw: moonRocket },
  { name: 'Balloon Ride', draw: balloonRide },
  { name: 'Sea Turtle', draw: seaTurtle },
  { name: 'Lighthouse Bay', draw: lighthouseBay },
  { name: 'Night Owl', draw: nightOwl },
  { name: 'Autumn Fox', draw: autumnFox },
  { name: 'Butterfly', draw: butterfly },
  { name: 'Fairy Castle', draw: fairyCastle },
  { name: 'Peacock', draw: peacock },
];
