import { t } from '../messages';

/** Gates that multiply. */
export const CORAL_REEF = [
  {
    name: t('Double up'),
    lesson: t('Gates multiply the balls'),
    plan: `
      a shell 170 115 size=1.6 bright:30 > f
      f fork 170 235 > p g
      p bend 85 325 > z
      g double 255 325 > z
      z cup 170 60`,
  },
  {
    name: t('Pearl diver'),
    plan: `
      a fish 90 65 size=1.2 grey:14 > m
      b fish 250 65 size=1.2 bright:14 > m
      m drop 170 185 > t
      t triple 170 262 > p
      p shell 170 352 size=1.7 open pegs > z
      z cup 170 84`,
  },
  {
    name: t('Starfish'),
    plan: `
      a star 115 105 size=2.1 grey:18/bomb > f
      b drop 275 170 bright:18 > m
      f fork 115 240 > d m
      d drain 45 315
      m shell 215 315 > g
      g double 215 395 > z
      z cup 215 72`,
  },
  {
    name: t('High tide'),
    plan: `
      a fish 130 105 size=2 bright:14/grey:14 > f
      f fork 130 240 > d m
      d drain 55 320
      m drop 225 305 bomb > g
      b shell 280 150 bomb > m
      g double 225 392 > z
      z cup 225 56`,
  },
  {
    name: t('Two currents'),
    plan: `
      a drop 55 60 grey:12 > m
      b globe 170 45 size=0.85 bomb > m
      c shell 282 60 bright:12 > m
      m star 170 175 size=1.2 bomb > f
      f fork 170 272 > g t
      g double 90 345 > z
      t triple 250 345 > z
      z cup 170 72`,
  },
  {
    name: t('The deep'),
    plan: `
      a shell 70 55 bright:18 > m
      b fish 215 60 bomb > m
      m drop 140 165 bomb > f
      f fork 140 250 > d n
      d drain 60 330
      c star 285 205 grey:18 > n
      n shell 225 320 bomb > g
      g double 225 400 > z
      z cup 225 72`,
  },
];
