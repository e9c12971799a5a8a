/**
 * A march is six forts in a row, and bugs that are spared go on to the next. Each line is the bugs
 * that join there, then each tower: its place, the height of any flowerpot, and its storeys.
 */
import { crewOf, type Tower } from './fort';
import type { Level } from './levels';
import { t } from './messages';

function march(name: string, wind: number, script: string): Level {
  const forts = script
    .trim()
    .split(/\n\s*/)
    .map((line) => {
      const [crew = '', ...words] = line.split(' ');
      const towers = words
        .join(' ')
        .split(' | ')
        .map((tower): Tower => {
          const [footing = '', ...storeys] = tower.split(' ');
          const [x = 0, pot = 0] = footing.split('+').map(Number);
          return [x, pot, storeys.join(' ')];
        });
      return { crew: crewOf(crew), towers };
    });
  return { name, wind, forts };
}

/** Small wooden forts, and bugs to spare. */
export const FIRST_MARCH = march(
  t('The Lookout'),
  0,
  `
    pppp 290 wT wHp wA | 420+50 wB --p
    pp 320 wHp wA | 450 wT wT --p
    pp 300+60 wB --p | 440 wHp wH --p
    pp 330 wT wH --p | 470+40 wHp wA
    ppp 290 wT wHp wA | 400+50 wB --p | 510+130 wHp wA`,
);

export const MARCHES: readonly Level[] = [
  march(
    t('The Long Border'),
    0,
    `
    pppb 300 wHp wA | 430+50 wT wHp wA
    lp 320 iHp iH --p | 450 iT iHp iA
    bp 290 wT wT --p | 400 wHp wH wA | 500+90 --p
    fp 340 sHp sA | 460 sB wHp wH --k
    ls 300 iHp iA | 420+40 sT sT --k
    fbp 300 wHx wA | 430 sWk wHp wA`,
  ),
  march(
    t('Down the Garden Path'),
    0,
    `
    pplb 280 wB --p | 380 iHp iA | 490+60 wHp wA
    bl 330 wT wT wHp wA | 470 iB --f
    ps 310 wHp wA | 430 wT wT sH --k
    fp 300+80 wHx --p | 400+80 iHp iA | 500+80 wH --p
    lb 300 iT iH --f | 440 wWp wHk wA
    ffp 280 sB sA | 420 sWk sHx sH --p`,
  ),
  march(
    t('The Mushroom Cellar'),
    0,
    `
    pfb 280 mB mB | 400 wHp wA | 500 wT wH --p
    pl 330 iHp mA | 460 iT iHp mA
    fs 300 wH --p | 420 mT wHk mA
    bp 270+60 mB | 380 wHp wH --p | 500 mT mT mB
    fl 350 mWp iHp iA | 490 iB --f
    fbs 290 mB wH --p | 440 mWk wHx wH --k`,
  ),
  march(
    t('Snail Trail'),
    0,
    `
    pbf 330 wHs sB | 460 wT wH --p
    bp 300 wT wH --s | 430 iHp iA
    fp 340 sHs wHx sA | 470 wHp wA
    sl 300 iHp iA | 410 wT sT --s
    pb 290 iHs sB | 400 wT wHp wA | 505 iH --f
    ffp 300 sHs sA | 440 sWx wHk wH --s`,
  ),
  march(
    t('A Blustery Day'),
    110,
    `
    pplb 300 wT wHp wA | 450+60 iHp iA
    lp 290 iB --f | 400 iT iH --f | 500 iHp iA
    fp 280+150 wB | 400 wHp wHx --k
    bs 320 wHp wA | 450 sT sT sH --p
    pl 300+40 iHp mA | 440+120 wH --p
    fbp 290 wHs sB | 440 sWk wHx iHp wA`,
  ),
  march(
    t('The Sick Bay'),
    0,
    `
    ppbl 310 wHp wA | 460+60 wHn wA
    bp 300 sHk sA | 430 wT wH --n
    fl 330 sWk sHp sA | 490+110 iHn iA
    sp 300 iHn iA | 420+40 sT sT sH --k
    fb 290 wHx --p | 390 sHk sA | 495 wT wHn wA
    ffp 290 wH --n | 440 sWK wHx wA`,
  ),
  march(
    t('The Orchard Wall'),
    -110,
    `
    pfbl 270+90 sB sA | 400 wHp wH --p | 505 iHn iA
    lb 300 iT iHp iA | 420 wT wHk wA
    fp 330 sHx sH --k | 440 sHs sA
    sp 290 mB --p | 420 wT sT sH --n
    bl 300+50 wHp wA | 400 iH --f | 500+130 iHp iA
    ffb 290 sHk mA | 450 sWK wHx iHn wA`,
  ),
  march(
    t('The Compost Heap'),
    0,
    `
    pbfl 290 wHp mA | 390 wHx wH --s | 495 iHn iA
    fp 340 sWs sHx sH --p | 490 wB --f
    bs 300 wT wHk wA | 440 wT sT --n
    lp 290 iHp iH --p | 400 mB iHp iA | 500 iT --f
    fb 300 sHn sA | 400 wHx wHk wA | 500 wH --p
    fsp 300 mT wH --s | 450 sWK sHx sH --k`,
  ),
  march(
    t('The Winter Campaign'),
    130,
    `
    llfb 290 iHk iT --p | 400 iHx iHn iA | 505+60 iH --f
    lp 350 iWs iWp sB | 490 iT iHp iA
    fb 280 mB mB | 390 sHk wHx --p | 495 wHn wA
    ls 300 iT iH --f | 430+60 sT iHk sA
    fl 310 iWk iHx iH --s | 470 iT iT --n
    fbp 290 sHk iH --p | 450 iWK iWx sHk iA`,
  ),
  march(
    t('The Slug Emperor'),
    -80,
    `
    fbpl 280 sHk wH --p | 390 wHx iHn mA | 500+70 wH --s
    sb 300 mB wHp wA | 430 sT sT wHk --f
    fl 330 sWs sHx iHp iA | 490+120 iHn iA
    pb 280 wT wH --s | 390 mHp wHx --k | 500 wHp wA
    ff 310 sWK wHx sA | 470 sHk iH --n
    fbs 300 sWK wHx iH --f | 470 sWK wHn mA`,
  ),
];
