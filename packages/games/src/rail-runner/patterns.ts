/**
 * Stretches of line, as three lanes that run from left to right. A cell is about half a second.
 *
 *   o coins    h hurdle    b beam    k barrel    e sheep    p pit    s spring    ? a gift
 *   r ramp     W carriage  C carriage with coins    B carriage under a signal    x express
 *
 * An express waits four cells further on, so those cells are empty.
 */
export const DISTRICT_IDS = ['town', 'meadow', 'harbour', 'canyon', 'peaks', 'city'] as const;
export type DistrictId = (typeof DISTRICT_IDS)[number];
export type Pattern = readonly [string, string, string];

/** The first of every run, in this order. */
export const LESSONS: readonly Pattern[] = [
  ['...ooo..', 'ooo..WW.', '...ooo..'],
  ['....h...', 'ooo.h.oo', '....h...'],
  ['....b...', 'ooo.b.oo', '....b...'],
  ['....WWW.', 'oorCCCC.', '...WWW..'],
];

export const ANYWHERE: readonly Pattern[] = [
  ['WW....oo', 'oo..WW..', '.h..oo.h'],
  ['rCCC....', '.WWCCC..', 'oo.h..b.'],
  ['WWW..b..', 'oho..WW.', 'WWW..oo?'],
  ['b...h...', 'h...b.oo', 'WW..WW..'],
  ['.WW...WW', 'oo.WW.oo', 'b....?..'],
  ['.WWWCC?.', 'rCCWW...', '.WW..h..'],
];

/** From the third district on. */
export const LATER: readonly Pattern[] = [
  ['ooo.x....', '..x......', 'WW.oooh..'],
  ['rCC.CC.CC', '.WWWW..WW', '.WW..WWW.'],
  ['WWWWWWWW', 'h..b..h.', 'WWWWWWWW'],
  ['WW..oo..WW', 'WW..WW..oo', 'oo..h...WW'],
];

export const LOCAL: Record<DistrictId, readonly Pattern[]> = {
  town: [
    ['h..oo..b', 'oo.h..oo', 'b..WW..h'],
    ['rCCCC?..', 'oo.b..oo', '.WWW..h.'],
  ],
  meadow: [
    ['oo......', '..e..e..', '.....ooo'],
    ['WW....WW', 'oo.e..oo', 'WW....b.'],
    ['....rCC.', '.e..oo..', '....WW?.'],
  ],
  harbour: [
    ['.k....oo', 'oo.k....', '.....k..'],
    ['WWWWWW..', 'ok..k...', 'rCCCCC?.'],
    ['..k...b.', '..k...oo', '..k...WW'],
  ],
  canyon: [
    ['.p..oo.p', 'op..p..o', '.p..p..p'],
    ['WW.p..WW', 'oo.p..b.', 'WW.p..WW'],
    ['p.p.p...', 'rCCCC.?.', 'oo.p.oo.'],
  ],
  peaks: [
    ['..WWW....', 's.CCCC...', 'oo.h...oo'],
    ['s.CC..WWW.', '..WWs.CCC?', 'oh..b..oo.'],
  ],
  city: [
    ['.WWWWWW.', 'rCCBCCC?', '.WWBWWW.'],
    ['..x........', 'ooo..x.....', '..x....ooo.'],
    ['rCCBCCBC.', 'oo.x.....', 'b..b..b..'],
  ],
};
