import { t } from '../messages';

/** Pins, grey balls, forks and bombs. */
export const SWEET_SHOP = [
  {
    name: t('Candy jar'),
    lesson: t('Pull the pins to fill the cup'),
    plan: `
      a jar 170 240 size=2.7 bright:48/bright:42 > z
      z cup 170 90`,
  },
  {
    name: t('Sweetheart'),
    lesson: t('Grey balls need a touch of colour'),
    plan: `
      a heart 170 235 size=2.6 bright:44/grey:36 > z
      z cup 170 80`,
  },
  {
    name: t('Two scoops'),
    plan: `
      a cone 85 100 size=1.6 grey:24 > c
      b cone 255 100 size=1.6 bright:24 > c
      c globe 170 300 size=1.6 grey:12 > z
      z cup 170 60`,
  },
  {
    name: t('Cat flap'),
    lesson: t('Pull the pink ring to swing the flap'),
    plan: `
      a cat 170 130 size=2.2 bright:50 > f
      f fork 170 290 > d z
      d drain 80 380
      z cup 240 50`,
  },
  {
    name: t('Egg timer'),
    lesson: t('Send the bomb down the drain'),
    plan: `
      a hourglass 170 155 size=2.9 bright:45/bomb > f
      f fork 170 325 > d z
      d drain 255 400
      z cup 105 45`,
  },
  {
    name: t('Pick and mix'),
    lesson: t('Two bombs cancel each other'),
    plan: `
      a cone 58 90 size=1.1 bright:18 > m
      b globe 170 80 size=0.9 bomb > m
      c heart 282 90 grey:18 > m
      m jar 170 225 size=1.2 bomb > n
      n cat 170 360 size=1.2 grey:18 > z
      z cup 170 54`,
  },
];
