import { t } from '../messages';

/** Two cups, each with its own colour, and dyes. */
export const FROSTY_PEAKS = [
  {
    name: t('Twin cups'),
    lesson: t('Each cup takes its own colour'),
    plan: `
      a snowman 170 140 size=2.7 blue:26/red:36 > f
      f fork 170 310 > y z
      y cup 85 36 red
      z cup 255 26 blue`,
  },
  {
    name: t('Dip dye'),
    lesson: t('A dye colours all that passes'),
    plan: `
      a fir 170 135 size=2.6 grey:20/grey:36 > f
      f fork 170 285 > p q
      p dye 85 360 blue > y
      q dye 255 360 red > z
      y cup 85 36 blue
      z cup 255 20 red`,
  },
  {
    name: t('Snowflakes'),
    plan: `
      a crystal 55 55 red:18 > m
      b star 170 50 grey:18 > m
      c crystal 285 55 blue:18 > m
      m snowman 170 205 size=1.4 > f
      f fork 170 320 > z y
      y cup 85 18 red
      z cup 255 36 blue`,
  },
  {
    name: t('Baubles'),
    plan: `
      a drop 90 60 red:16 > m
      b crystal 250 60 blue:16 > m
      m fir 170 170 open > f
      f fork 170 250 > p q
      p snowman 85 335 size=1.2 grey:16 > y
      q crystal 255 315 bomb > g
      c star 290 190 size=0.85 bomb > q
      g double 255 395 > z
      y cup 85 32 red
      z cup 255 32 blue`,
  },
  {
    name: t('Avalanche'),
    plan: `
      a fir 115 115 size=2.2 red:14/bomb > f
      f fork 115 245 > d h
      d drain 45 315
      b crystal 275 75 grey:16 > c
      c snowman 275 190 blue:16 > h
      h fork 195 335 > z g
      g double 125 390 > y
      y cup 115 28 red
      z cup 270 32 blue`,
  },
  {
    name: t('Summit'),
    plan: `
      a star 58 55 grey:28 size=1.1 > m
      b crystal 180 55 bomb > m
      m fir 115 165 key > k
      k keyhole 115 245 > f
      c snowman 280 65 grey:14 > e
      e crystal 275 185 blue:14 locked > f
      f fork 180 325 > z g
      g dye 110 385 red > y
      y cup 90 28 red
      z cup 260 28 blue`,
  },
];
