import { t } from '../messages';

/** Keys, padlocks and rocks. */
export const LOST_TOMB = [
  {
    name: t('The key'),
    lesson: t('Get the key to the keyhole'),
    plan: `
      a urn 75 110 size=1.2 key > k
      k keyhole 75 250 > d
      d drain 75 340
      b pyramid 225 215 size=2.2 bright:20/grey:36 locked > z
      z cup 225 56`,
  },
  {
    name: t('Rockfall'),
    lesson: t('A bomb clears a rock'),
    plan: `
      a gem 80 80 size=1.4 bright:24 > m
      b urn 260 80 size=1.2 bomb > m
      m pyramid 170 235 size=1.4 rock > n
      n urn 170 360 size=1.1 grey:24 > z
      z cup 170 48`,
  },
  {
    name: t('Sands of time'),
    plan: `
      a hourglass 140 125 size=2.7 bright:36/key > f
      f fork 140 280 > k m
      k keyhole 75 340 > d
      d drain 55 400
      m cat 225 355 size=1.1 grey:18 locked > z
      z cup 225 54`,
  },
  {
    name: t('Scarab'),
    plan: `
      a urn 60 55 bomb > m
      b gem 200 55 key > m
      m pyramid 130 165 rock > f
      f fork 130 250 > k n
      k keyhole 65 315 > d
      d drain 50 380
      c cat 280 190 size=1.1 bright:24 locked > n
      n urn 215 330 size=1.2 grey:20 > z
      z cup 215 44`,
  },
  {
    name: t('Sphinx'),
    plan: `
      a cat 205 100 size=2 bright:20/bomb > f
      f fork 205 225 > m n
      m urn 110 285 size=0.9 rock > k
      b gem 52 165 key > m
      k keyhole 110 378 > d
      d drain 50 420
      n pyramid 270 305 grey:16 locked > g
      g double 270 395 > z
      z cup 270 72`,
  },
  {
    name: t('Treasure room'),
    plan: `
      a gem 52 50 key > m
      b urn 155 50 bomb > m
      c cat 278 75 size=1.2 bright:30 locked > n
      m pyramid 100 160 bomb > k
      k keyhole 100 245 > p
      n gem 270 215 bomb > p
      p urn 180 310 size=0.9 rock > g
      g double 180 400 > z
      z cup 180 60`,
  },
];
