/** From the simplest to the most detailed. Each is drawn only when it is asked for. */
import { t } from '../messages';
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
  { name: t('Little Fish'), draw: littleFish },
  { name: t('Garden Snail'), draw: gardenSnail },
  { name: t('Playful Kitten'), draw: playfulKitten },
  { name: t('Moon Rocket'), draw: moonRocket },
  { name: t('Balloon Ride'), draw: balloonRide },
  { name: t('Sea Turtle'), draw: seaTurtle },
  { name: t('Lighthouse Bay'), draw: lighthouseBay },
  { name: t('Night Owl'), draw: nightOwl },
  { name: t('Autumn Fox'), draw: autumnFox },
  { name: t('Butterfly'), draw: butterfly },
  { name: t('Fairy Castle'), draw: fairyCastle },
  { name: t('Peacock'), draw: peacock },
];
