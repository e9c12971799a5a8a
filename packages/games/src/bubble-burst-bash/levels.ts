/**
 * Each plan is the left half of a picture, row by row, and is mirrored. Letters are colours,
 * `#` is a stone, `*` a bomb, `!` lightning and `.` a gap. A capital is a colour under ice.
 */
import { t } from './messages';

export interface Level {
  name: string;
  plan: string;
  /** How many shots may burst nothing before the roof drops a row. */
  misses: number;
}

export const LEVELS: readonly Level[] = [
  { name: t('Bunting'), misses: 6, plan: 'aabbcc aabbc ccaabb ccaab' },
  { name: t('Lanterns'), misses: 6, plan: 'ccaabb .c.a. .bb.cc bbb.c .aa.aa .a..a' },
  {
    name: t('Sweetheart'),
    misses: 6,
    plan: '.bbb.. baab. baccab bacca .baccc .bacc ..baac ..bba ....bb',
  },
  { name: t('Rainbow'), misses: 6, plan: 'aaaaaa abbbb abcccc abcdd abcd.. abc.. abc...' },
  { name: t('First bang'), misses: 5, plan: 'ddabcd dabcd ccabbd cdaab bbd*ab .bc.c' },
  { name: t('Chandelier'), misses: 5, plan: '...ddd ...aa .bbccc bbaad cc.ddb a..ab aa..a* ....c' },
  { name: t('Pebbles'), misses: 5, plan: 'aabbdd accbd dd#caa dbb#a cc#bdd .c.##' },
  { name: t('Side door'), misses: 5, plan: '.aabbc .ddac ..ccdd ..bba ..daab ..#dc ..####' },
  { name: t('Thunder'), misses: 5, plan: 'abbcdd acdda bbaacc !cdbb ddcaad .aabd ..ccb!' },
  { name: t('Butterfly'), misses: 5, plan: 'ee...a eeb.a edbbca .ddcc ..e*ca .eeba .ddb.a .d...' },
  { name: t('Frost'), misses: 5, plan: 'aabbcc dABBc ddCCaa bbcda .BAAdd .bcc.' },
  { name: t('Grapes'), misses: 5, plan: '.cc.cc .e..e aab.bb aabdd .dd.ae .ccaa ..c.bb ....b' },
  { name: t('Crown'), misses: 5, plan: 'ddeeaa dbbcc aa*eeb acdda bc.b.a b..b. #..#..' },
  { name: t('Igloo'), misses: 5, plan: 'eeaabb ecCDD bbCaae bAAde ccB.d* .cB.. .aa...' },
  { name: t('Jellyfish'), misses: 4, plan: '..aaee .abbe .ccbdd cceed aad*bb a.d.c b.e.c. b.e.a' },
  { name: t('Fortress'), misses: 5, plan: 'abbcce aadde cceebb #bba* #ddacc #.##d' },
  { name: t('Six of a kind'), misses: 5, plan: 'ffaabb feedb cceddf cabbf !aacce .ffde ..bbdd' },
  { name: t('Snowflake'), misses: 5, plan: '.bb.ff .bAAf ..cCEe ddcE* .dFFaa ..bBa .ee.cc .e..c' },
  { name: t('Pendulums'), misses: 4, plan: 'aaffcc .e.b. .ee.bb d#d.a ddc.aa .cc.f .*b.ff ..b.#' },
  { name: t('Storm front'), misses: 4, plan: 'eeffaa ccdda bb!eeb affcb aaddcc #ee#f .bb.!f' },
  {
    name: t('Totem'),
    misses: 4,
    plan: 'ddaaff .ccee ..Bbbd ..ffd .aa#cc .aEEc ...bb* ...dd ....ff',
  },
  { name: t('Glacier'), misses: 4, plan: 'aabbee FFDDe ccaaff cEEBB ddf*aa .CCdd ..bbee' },
  { name: t('Minefield'), misses: 4, plan: 'ffccdd aeebb a*dffa bbd#a cceecc #ff*b .aaddb ..e.#' },
  {
    name: t('The big bash'),
    misses: 4,
    plan: 'aabbcc ffEEd cc!aad dBBff dd#ee* aaCCb .ffddb .*ee. ...aa!',
  },
];

export const ENDLESS = LEVELS.length + 1;
