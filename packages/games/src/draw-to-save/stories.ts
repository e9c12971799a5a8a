/** A story is several pages in a row. Each line is a page's things, and then its answer. */
import { at } from '@playloft/engine/rules';
import type { Level } from './levels';
import { t } from './messages';
import { pageFrom } from './page';

function story(name: string, spares: number, script: string): Level {
  const lines = script.trim().split(/\n\s*/);
  const pages = lines.map((line) => pageFrom(at(line.split(' = '), 0), at(line.split(' = '), 1)));
  return { name, spares, pages };
}

/** Only rain, and plenty of crayon. */
export const FIRST_STORY = story(
  t('Drizzle'),
  3,
  `
    floor; kitten 180,416; cloud 180,110; book -10,360 60,440; book 295,385 370,440 = 120,430 125,355 235,355 240,430
    floor; kitten 265,416; cloud 265,120; cloud 85,150; book 30,385 140,440 = 205,430 210,355 320,355 325,430
    island; kitten 180,376; cloud 180,110 = 120,392 125,315 235,315 240,392
    floor; book 40,360 200,440; kitten 120,336; cloud 120,100; cloud 275,150 = 60,352 65,275 175,275 180,352`,
);

export const STORIES: readonly Level[] = [
  story(
    t('Buttery Paws'),
    3,
    `
    floor; kitten 180,416; cloud 180,90; butter 70,380 290,440 = 125,368 125,295 235,295 235,368
    banks; kitten 180,220; butter 60,345 300,400 = 80,305 130,305 180,328 230,305 280,305
    floor; book 30,330 135,440; book 225,330 330,440; kitten 180,416; hive 60,110; butter 90,270 270,330 = 105,255 255,255
    floor; kitten 50,416; ball 300,200 -230,0; ball 220,120 -140,0 = 0,345 60,345 115,375 120,432
    pillar; kitten 180,316; cloud 180,80; butter 110,300 250,400 = 140,288 138,190 222,190 220,288`,
  ),
  story(
    t('The Draught'),
    3,
    `
    ledge; kitten 135,356; fan 25,345 1,0 = 100,372 60,372 60,372 60,315
    island; kitten 180,376; fan 335,365 -1,0; cloud 180,100 = 125,392 125,315 235,315 235,392
    banks; kitten 305,376; fan 345,360 -1,0 = 85,390 275,390
    pillar; kitten 180,316; fan 25,305 1,0; pin 110,270; pin 110,350 = 110,260 110,360
    towers; kitten 100,326; kitten 260,326; fan 20,315 1,0 = 60,400 60,285 140,285 140,400`,
  ),
  story(
    t('Playtime'),
    3,
    `
    floor; kitten 290,416; ball 40,120 170,0; ball 40,300 260,-200 = 220,432 225,375 290,345 358,345
    island; kitten 180,376; ball 30,250 200,-120; ball 330,250 -200,-120 = 118,392 130,330 180,305 230,330 242,392
    floor; book 110,300 140,440; book 220,300 250,440; kitten 180,416; ball 180,100; ball 60,120 150,0 = 105,290 255,290
    kitten 180,330; pin 110,300; pin 250,300; ball 180,120 = 110,300 140,385 220,385 250,300 250,300 190,262 135,275
    banks; kitten 55,376; ball 300,150 -260,0; pin 120,290; pin 125,370 = 0,280 120,285 120,285 125,380`,
  ),
  story(
    t('The Picnic'),
    3,
    `
    floor; hive 180,405; kitten 45,416; kitten 315,416 = 130,432 130,355 230,355 230,432
    floor; book 130,330 370,355; kitten 300,416; hive 50,390; butter 90,355 185,440 = 262,432 200,432 200,432 200,362
    banks; kitten 55,376; kitten 305,376; cloud 60,90; cloud 300,90; pin 120,290; pin 240,290 = 10,290 350,290
    ledge; kitten 45,356; hive 290,330 = 0,305 95,305 105,372
    floor; book -10,200 130,225; hive 50,120; kitten 230,416; kitten 290,416; rock 260,150 = 178,432 182,370 260,335 340,370 345,432`,
  ),
  story(
    t('Windows Open'),
    3,
    `
    ledge; kitten 130,356; fan 25,345 1,0; rock 135,130 = 75,372 82,315 130,290 165,320 166,372
    book 190,380 370,490; kitten 240,356; fan 340,345 -1,0; butter 265,300 320,380; pin 185,300; pin 178,372 = 185,290 178,375
    kitten 180,290; pin 100,270; pin 260,270; fan 25,300 1,0 = 100,270 130,350 230,350 260,270
    island; kitten 145,376; kitten 215,376; fan 25,365 1,0; cloud 260,90 -110,0 = 106,392 106,320 254,320 254,392
    banks; kitten 180,320; fan 340,340 -1,0 = 80,390 270,390 270,390 270,315`,
  ),
  story(
    t('Cliff Walk'),
    3,
    `
    ledge; kitten 205,320 = 20,371 170,371 245,371 245,371 250,335
    towers; kitten 180,270; rock 100,150 = 85,340 135,340 180,360 225,340 275,340
    book -10,300 100,490; book 260,420 370,490; kitten 150,230 = 70,290 110,290 260,405 300,410
    pillar; kitten 180,316; ball 30,140 200,0; rock 185,110; pin 120,220; pin 220,235 = 100,250 120,218 235,235
    banks; kitten 180,250; cloud 180,70; pin 120,150; pin 240,150; butter 130,320 230,370 = 120,150 240,150 240,150 255,385 255,385 95,388`,
  ),
  story(
    t('Up, Up and Away'),
    3,
    `
    floater 180,330; pin 110,220; pin 250,220 = 110,220 150,180 210,180 250,220
    floor; floater 180,400 = 130,410 130,340 230,340 230,410
    floater 120,380; floater 240,380; pin 60,250; pin 300,250 = 60,250 110,215 250,215 300,250
    floor; floater 90,400; cloud 90,90; butter 20,375 60,440 = 35,365 45,320 140,320 145,410
    floater 180,330; pin 180,200 = 180,200 180,200 125,290 135,375 225,375 235,290 190,215`,
  ),
  story(
    t('The Birthday'),
    3,
    `
    floor; floater 130,400; kitten 220,416; cloud 170,90 = 80,432 80,345 275,345 275,432
    book 60,150 300,175; floater 180,330; fan 25,205 1,0; pin 110,190; pin 110,260 = 110,184 110,270
    floor; floater 270,400; hive 60,130 = 215,432 215,345 325,345 325,432
    banks; floater 55,360; kitten 180,330 = 5,360 10,305 105,305 115,388 115,388 280,388
    floater 180,360; rock 180,100; pin 110,270; pin 250,270 = 110,270 180,215 250,270`,
  ),
  story(
    t('The Attic'),
    2,
    `
    floor; book -10,240 140,265; book 220,240 370,265; kitten 180,416; hive 180,110 = 115,230 245,230
    floor; book 100,320 260,345; kitten 180,416; rock 110,180; ball 20,400 300,-40; ball 340,400 -300,-40 = 125,432 125,365 235,365 235,432
    book 130,250 230,275; floor; kitten 180,226; cloud 180,70; fan 25,215 1,0 = 120,300 120,180 240,180 240,300
    towers; kitten 100,326; floater 260,310; cloud 100,90 = 55,345 55,275 305,255 305,345
    floor; book 240,300 270,440; kitten 320,416; hive 190,110; butter 230,255 360,300 = 235,242 360,242`,
  ),
  story(
    t('April Showers'),
    2,
    `
    ledge; kitten 120,356; cloud 290,90 -260,0; pin 190,250; pin 200,340 = 120,250 190,250 190,250 202,372
    island; kitten 180,376; cloud 60,90 170,0; cloud 300,90 -170,0 = 115,392 135,325 225,325 245,392
    kitten 100,320; kitten 260,320; pin 180,300; pin 180,370 = 55,335 70,372 180,372 180,372 180,300 180,300 195,372 290,372 305,335
    banks; kitten 180,340; cloud 70,90 150,0; fan 340,360 -1,0 = 85,390 270,390 270,390 240,290 115,290 100,345
    floater 180,380; cloud 180,80; pin 100,290; pin 260,290 = 100,290 150,240 210,240 260,290`,
  ),
  story(
    t('The Beekeeper'),
    2,
    `
    floor; hive 50,405; kitten 200,416; kitten 300,416 = 0,350 100,350 105,432
    pillar; kitten 180,316; hive 50,420; hive 310,420 = 143,420 140,272 220,272 217,420
    floor; book 90,320 120,440; book 240,320 270,440; kitten 150,416; floater 210,400; hive 180,110 = 80,310 280,310
    island; kitten 180,376; hive 300,140; butter 150,290 210,345 = 115,392 115,262 245,262 245,392
    ledge; kitten 45,356; hive 300,140; ball 300,300 -280,-120 = 0,300 80,300 115,372`,
  ),
  story(
    t('The Bath Runs Over'),
    3,
    `
    floor; kitten 180,290; flood 0,400; pin 100,320; pin 260,320 = 100,320 150,350 210,350 260,320
    floor; book 40,330 90,440; book 270,330 320,440; kitten 180,250; flood 0,385 = 55,320 110,320 180,338 250,320 305,320
    floor; kitten 180,260; flood 0,405 = 115,432 125,335 125,335 180,352 235,335 235,335 245,432
    island; kitten 180,240; flood 0,380; butter 100,345 260,400 = 120,335 128,275 128,275 180,292 232,275 232,275 240,335
    floor; kitten 180,300; flood 0,400; pin 180,200; cloud 180,70 = 180,200 180,200 120,270 130,350 230,350 240,270 180,215`,
  ),
  story(
    t('High Tide'),
    2,
    `
    banks; kitten 180,230; flood 0,385 = 80,392 95,310 95,310 180,335 265,310 265,310 280,392
    floor; floater 180,330; flood 0,400; pin 120,230; pin 240,230 = 120,230 155,195 205,195 240,230
    pillar; kitten 120,270; kitten 240,270; flood 0,400 = 75,295 90,331 270,331 285,295
    floor; kitten 100,260; flood 0,400; fan 340,290 -1,0; pin 45,280; pin 165,280 = 45,280 65,335 145,335 165,280
    floor; book 270,300 370,440; kitten 190,220; flood 0,390; pin 110,250 = 110,250 200,290 300,290`,
  ),
  story(
    t('The Long Night'),
    2,
    `
    towers; kitten 180,300; hive 60,110; flood 0,420 = 285,341 80,341 80,341 140,250 220,250 268,335
    floor; kitten 90,416; floater 270,400; rock 90,120; pin 180,330 = 35,432 40,345 320,345 325,432
    kitten 180,300; pin 180,215; hive 300,110; fan 25,300 1,0 = 165,215 195,215 240,280 225,350 135,350 120,280 170,215
    ledge; kitten 180,330; cloud 180,90 = 10,371 225,371 225,371 225,290 225,290 110,290
    island; kitten 180,376; rock 170,200; rock 195,130; ball 30,330 260,-60; butter 90,360 270,400 = 118,350 130,285 180,262 230,285 242,350`,
  ),
  story(
    t('Stormy Weather'),
    1,
    `
    banks; kitten 150,350; kitten 215,350; cloud 70,90 150,0; fan 340,350 -1,0 = 70,390 285,390 285,390 255,300 110,300 85,375
    banks; kitten 180,250; butter 0,230 102,400; butter 258,230 360,400; butter 102,345 258,400 = 105,322 140,322 180,335 220,322 255,322
    floor; kitten 180,270; flood 0,400; pin 110,300; pin 250,300; hive 60,110 = 110,300 150,335 210,335 250,300 235,225 125,225 108,295
    floater 180,330; hive 60,440; pin 135,250; pin 225,250 = 135,250 225,250 235,330 215,378 145,378 125,330 135,255
    towers; kitten 100,326; kitten 260,326; hive 180,110 = 62,400 60,280 300,280 298,400`,
  ),
  story(
    t('The Last Page'),
    0,
    `
    banks; kitten 180,350; hive 50,150; hive 310,150 = 280,391 80,391 80,391 145,305 215,305 268,386
    book 140,380 220,490; kitten 180,356; hive 60,120; butter 60,335 300,490 = 147,328 147,262 213,262 213,328
    book 172,360 188,490; kitten 125,310; kitten 235,310; butter 60,358 300,490 = 92,325 100,350 260,350 268,325
    book 174,380 186,490; kitten 70,330; kitten 208,330; kitten 262,330; butter 20,378 340,490 = 36,345 44,370 316,370 324,345
    banks; kitten 150,352; floater 215,345; hive 50,230; cloud 290,90 -130,0; rock 180,130 = 295,391 65,391 65,391 115,305 180,285 250,300 280,385`,
  ),
];
