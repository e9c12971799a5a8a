import { t } from '../messages';

/** Portals, and all that came before. */
export const STAR_PORT = [
  {
    name: t('Wormhole'),
    lesson: t('In at one portal, out at the other'),
    plan: `
      a rocket 85 170 size=1.8 bright:30 > p
      p portal 85 350 > o
      o outlet 245 70 > b
      b saucer 245 240 size=1.6 grey:30 > z
      z cup 245 60`,
  },
  {
    name: t('Lift-off'),
    plan: `
      a rocket 125 135 size=2.2 bright:14/bomb > f
      f fork 125 280 > d p
      d drain 50 360
      p portal 185 350 > o
      o outlet 275 50 > b
      b star 275 150 grey:16 > g
      g double 275 245 > c
      c crystal 275 345 size=1.1 open > z
      z cup 275 60`,
  },
  {
    name: t('Orbit'),
    plan: `
      a saucer 75 60 grey:14 > m
      b rocket 200 60 bright:14 > m
      m globe 135 165 bomb > f
      f fork 135 250 > d g
      d drain 55 325
      g double 175 320 > p
      p portal 120 395 > o
      o outlet 285 150 > c
      c star 275 270 size=1.1 grey:14 > z
      z cup 265 70`,
  },
  {
    name: t('Asteroid'),
    plan: `
      a star 58 55 bomb > m
      b rocket 160 60 red:24 > m
      m saucer 105 175 open > f
      f fork 105 265 > y p
      p portal 160 325 > o
      o outlet 185 215 > n
      e rocket 275 115 size=1.5 blue:12/grey:20 > n
      n crystal 262 330 size=1.1 rock > z
      y cup 65 24 red
      z cup 262 32 blue`,
  },
  {
    name: t('Airlock'),
    plan: `
      a rocket 80 105 size=1.8 grey:16/key > f
      f fork 80 225 > p n
      p portal 32 290 > o
      o outlet 288 35 > k
      k keyhole 288 98 > b
      b crystal 288 185 bright:16 locked > n
      n star 185 310 bomb > g
      c globe 190 105 size=0.8 bomb > n
      g double 185 398 > z
      z cup 185 64`,
  },
  {
    name: t('Grand finale'),
    plan: `
      a star 58 55 bomb > m
      b rocket 160 60 grey:14 > m
      m saucer 105 170 key > f
      f fork 105 248 > p n
      p portal 42 320 > o
      o outlet 280 35 > k
      k keyhole 280 95 > c
      c crystal 280 178 bright:14 locked > n
      n rocket 195 305 rock > t
      t triple 195 398 > z
      z cup 195 84`,
  },
];
