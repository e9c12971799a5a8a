/**
 * Each plan is the left half of a picture, row by row, and is mirrored. Letters are colours,
 * `#` is a stone, `*` a bomb, `!` lightning and `.` a gap. A capital is a colour under ice.
 */

export interface Level {
  name: string;
  plan: string;
  /** How many shots may burst nothing before the roof drops a row. */
  misses: number;
}

export const LEVELS: readonly Level[] = [
  { name: 'Bunting', misses: 6, plan: 'aabbcc aabbc ccaabb ccaab' },
  { name: 'Lanterns', misses: 6, plan: 'ccaabb .c.a. .bb.cc bbb.c .aa.aa .a..a' },
  {
    name: 'Sweetheart',
    misses: 6,
    plan: '.bbb.. baab. baccab bacca .baccc .bacc ..baac ..bba ....bb',
  },
  { name: 'Rainbow', misses: 6, plan: 'aaaaaa abbbb abcccc abcdd abcd.. abc.. abc...' },
  { name: 'First bang', misses: 5, plan: 'ddabcd dabcd ccabbd cdaab bbd*ab .bc.c' },
  { name: 'Chandelier', misses: 5, plan: '...ddd ...aa .bbccc bbaad cc.ddb a..ab aa..a* ....c' },
  { name: 'Pebbles', misses: 5, plan: 'aabbdd accbd dd#caa dbb#a cc#bdd .c.##' },
  { name: 'Side door', misses: 5, plan: '.aabbc .ddac ..ccdd ..bba ..daab ..#dc ..####' },
  { name: 'Thunder', misses: 5, plan: 'abbcdd acdda bbaacc !cdbb ddcaad .aabd ..ccb!' },
  { name: 'Butterfly', misses: 5, plan: 'ee...a eeb.a edbbca .ddcc ..e*ca .eeba .ddb.a .d...' },
  { name: 'Frost', misses: 5, plan: 'aabbcc dABBc ddCCaa bbcda .BAAdd .bcc.' },
  { name: 'Grapes', misses: 5, plan: '.cc.cc .e..e aab.bb aabdd .dd.ae .ccaa ..c.bb ....b' },
  { name: 'Crown', misses: 5, plan: 'ddeeaa dbbcc aa*eeb acdda bc.b.a b..b. #..#..' },
  { name: 'Igloo', misses: 5, plan: 'eeaabb ecCDD bbCaae bAAde ccB.d* .cB.. .aa...' },
  { name: 'Jellyfish', misses: 4, plan: '..aaee .abbe .ccbdd cceed aad*bb a.d.c b.e.c. b.e.a' },
  { name: 'Fortress', misses: 5, plan: 'abbcce aadde cceebb #bba* #ddacc #.##d' },
  { name: 'Six of a kind', misses: 5, plan: 'ffaabb feedb cceddf cabbf !aacce .ffde ..bbdd' },
  { name: 'Snowflake', misses: 5, plan: '.bb.ff .bAAf ..cCEe ddcE* .dFFaa ..bBa .ee.cc .e..c' },
  { name: 'Pendulums', misses: 4, plan: 'aaffcc .e.b. .ee.bb d#d.a ddc.aa .cc.f .*b.ff ..b.#' },
  { name: 'Storm front', misses: 4, plan: 'eeffaa ccdda bb!eeb affcb aaddcc #ee#f .bb.!f' },
  { name: 'Totem', misses: 4, plan: 'ddaaff .ccee ..Bbbd ..ffd .aa#cc .aEEc ...bb* ...dd ....ff' },
  { name: 'Glacier', misses: 4, plan: 'aabbee FFDDe ccaaff cEEBB ddf*aa .CCdd ..bbee' },
  { name: 'Minefield', misses: 4, plan: 'ffccdd aeebb a*dffa bbd#a cceecc #ff*b .aaddb ..e.#' },
  {
    name: 'The big bash',
    misses: 4,
    plan: 'aabbcc ffEEd cc!aad dBBff dd#ee* aaCCb .ffddb .*ee. ...aa!',
  },
];
