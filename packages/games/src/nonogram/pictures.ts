/**
 * Each picture is its rows. A letter is a stitch in that colour of `THREADS`, and a dot is bare cloth.
 * Rows that are shorter than the picture is tall are its left half and its middle.
 */
import { range } from '@playloft/engine/rules';
import { t } from './messages';

export const THREADS: Record<string, string> = {
  r: '#e8354a',
  o: '#ff8a1f',
  y: '#ffc92e',
  g: '#3fb850',
  b: '#3572e0',
  c: '#4fc8f0',
  p: '#ff85b8',
  v: '#9558e0',
  n: '#9a6038',
  k: '#38324f',
  w: '#aab0c8',
};

export const PICTURES: readonly (readonly [name: string, rows: string])[] = [
  [t('Heart'), 'rr. rrr rrr .rr ..r'],
  [t('Cottage'), '..r .rr rrr yyy yy.'],
  [t('Mug'), 'bbb.. bbbbb bbb.b bbbbb bbb..'],
  [t('Fir tree'), '..g .gg .gg ggg ..n'],
  [t('Duckling'), '.yy.. oyy.. .yyyy .yyyy ..o..'],
  [t('Boot'), '.rr.. .rr.. .rr.. .rrrr .kkkk'],
  [t('Crown'), 'y.y y.y yyy y.r yyy'],
  [t('Flag'), 'nrrrr nrrr. nrrrr n.... n....'],
  [t('Quaver'), '..vv. ..v.v ..v.. vvv.. vvv..'],
  [t('Toadstool'), '.rr rrr r.r ..w .ww'],
  [t('Sailing boat'), '...c... ..cc... .ccc.w. cccc.ww ...n... rrrrrrr .rrrrr.'],
  [t('Apple'), '...ng.. .rrnrr. rrrrrrr r.rrrrr rrrrrrr .rrrrr. ..r.r..'],
  [t('Umbrella'), '..bbb.. .bbbbb. bbbbbbb b.bnb.b ...n... .n.n... .nnn...'],
  [t('Fish'), '..oo... .oooo.y o.oooyy ooooooy ooooo.y .ooo... ..o....'],
  [t('Key'), '....... yyy.... y.y.... y.yyyyy y.y.y.y yyy.y.y .......'],
  [t('Cat'), 'o... oo.. oooo o.oo ooop .oo. ..oo'],
  [t('Bell'), '...n ..yy .yyy .yyy .yyy yyyy ...o'],
  [t('Candle'), '...o... ..oy... ...k... ..pp... ..pp.ww ..pp..w wwwwwww'],
  [t('Anchor'), '..bb ..b. .bbb ...b b..b bb.b .bbb'],
  [t('Tulip'), '.p.p .ppp .ppp ..pp g..g gg.g .ggg'],
  [t('Snail'), '....g.g .nn..g. nnnn.gg n.nn.g. nnnn.g. .nnggg. gggggg.'],
  [t('Moon'), '..yyy.. .yy...c yyy.... yyy..c. yyy.... .yyy..y ..yyyy.'],
  [t('Chair'), '.n..... .n..... .n..... .nrrrr. .nnnnn. .n...n. .n...n.'],
  [t('Ghost'), '..ww .www w.ww wwww www. wwww w.w.'],
  [t('Cherries'), '....ggg ...gg.. ..g.g.. .g..g.. rrr.rrr rrr.rrr rrr.rrr'],
  [
    t('Teapot'),
    '....c.... ...ccc... b.bbbbb.. b.bbbbbbb bbbb.bb.b .bbbbbb.b ..bbbbbbb ..bbbbb.. .wwwwwww.',
  ],
  [t('Rocket'), '....r ...rr ...ww ...w. ...ww ..rww .rrww .r.oo ....y'],
  [
    t('Rabbit'),
    '.w.w..... .w.w..... .www..... w.ww..... pwwwwww.. .wwwwwww. ..wwwwwwp ..w.wwww. .ww.www..',
  ],
  [t('Butterfly'), '...k. vv..k vvv.k v.vvk vvvvk ..vvk .pppk .p.pk .pp..'],
  [
    t('Cactus'),
    '....p.... ...ggg... g..ggg... g..ggg..g gggggg..g ...gggggg ...ggg... .ooooooo. ..ooooo..',
  ],
  [
    t('Steam engine'),
    '.w.w..... w........ .kk..rrrr .kk..r..r bbbbbr..r bbbbbrrrr bbbbbrrrr kk.kk..kk kk.kk..kk',
  ],
  [t('Crab'), 'r.r.. rrr.. .r.k. .r.r. .rrrr ..rrr rrrr. ..rrr rr.r.'],
  [t('Ice cream'), '....r ..ppp .pppp .yyyy .y.y. ..nnn ...nn ...nn ....n'],
  [
    t('Whale'),
    '.c.c..... ..c...b.b ..c...bbb .bbbb..b. bbbbbb.b. b.bbbbbb. bbbbbbbb. wwwbbbb.. .wwww....',
  ],
  [t('Owl'), '.n... .nnnn n...n n.k.n n...y nnnnn nnwww .nnww ..y..'],
  [
    t('Car'),
    '......... ..rrrrr.. .r..r..r. .r..r..r. rrrrrrrrr yrrrrrrrr rr.rrr.rr .kkk.kkk. ..k...k..',
  ],
  [t('Snowman'), '...kk ..kkk ..w.w ..wwo n.rrr .nwww .www. .wwww ..www'],
  [
    t('Swan'),
    '.ww...... oww...... ..w.....w ..w...www .ww.wwww. .wwww.ww. .wwwwwww. ..wwwww.. cc.ccc.cc',
  ],
  [t('Trophy'), '..yyy yyyyy y.yy. y.yyy .yyyy ...yy ....y ...yy ..nnn'],
  [
    t('Dog'),
    '.nn........ nnnk......n n.nk......n knnk.....nn .nnrrnnnnn. ...nnnnnnn. ...nnkknnn. ...nnnnnnn. ...n.n..nn. ...n.n..n.n ..nn.n.nn.n',
  ],
  [t('Lighthouse'), '.....r yy..rr ..y.y. yy.kkk ....rr ....ww ...rr. ...www ...rrr ...ww. .nnnnn'],
  [
    t('Tortoise'),
    '........... ...nnnn.... ..nn.nnn... .nnnnn.nn.. .n.nnnnnngg .nnn.nn.ng. nnnnnnnnggg gyyyyyyygg. .gg...gg... .gg...gg... ggg..ggg...',
  ],
  [t('Frog'), '.ggg.. .g.g.. .ggggg gggggg g.gggg gg.... .ggggg g.ggyy ggggyy .gg.gy gg.gg.'],
  [
    t('Giraffe'),
    '.n.n....... .yyy....... yy.y....... yyyy....... ..ny....... ..yy....... ..ynyyyny.. ..yyynyyyn. ..ynyyyny.n ..y.y..y.y. ..n.n..n.n.',
  ],
  [t('Robot'), '.....r ..wwww ..w.ww ..wwww ....w. .bbbbb w.b.by w.bbbb r.bbbb ...ww. ..kkk.'],
  [
    t('Watering can'),
    '........... .....ggg... ....g...g.. cg..ggggg.. .gg.ggggggg c.g.ggggg.g ..ggggpgg.g c..ggpppg.g ....ggpgggg c...ggggg.. ....ggggg..',
  ],
  [t('Penguin'), '...kkk ..kkkk ..k.kk ..kkko .kk..o kkk... k.k... k.k... ..kk.. ...kkk ..ooo.'],
  [
    t('Aeroplane'),
    '....bb..... .....bb.... .....bbb..r ......bb.rr .wwwwwwwwww cc.w.w.wwww .wwwwwwwww. ......bb... .....bbb... .....bb.... ....bb.....',
  ],
  [
    t('Seahorse'),
    '....o.o.... ...ooooo... ...o.ooo... oooooooo... .....oooo.. ...yyooo.c. ..yyyoooocc ..yyoooo.c. ....ooo.... .oo..oo.... ..oooo.....',
  ],
  [t('Castle'), 'w.w..r www..n w.w..n wwww.w wwwwww w.wwww wwwww. wwww.. w.ww.. wwww.. gggggg'],
  [
    t('Elephant'),
    '............... ..wwww......... .wwwwppwwwww... ww.wwpppwwwww.. wwwwwpppwwwwww. wwwwwpppwwwwwww wwwwwwpwwwwww.w ww.yywwwwwwww.w ww..wwwwwwwww.k ww..wwwwwwwww.. ww..www...www.. www.www...www.. .ww.www...www.. ...wwww..wwww.. ggg.g.ggg.g.ggg',
  ],
  [
    t('Octopus'),
    '.....ppp ...ppppp ..pppppp ..pp..pp ..pp.kpp ..pppppp ...pppp. p...pppp pp.ppppp .ppp.p.p ....pp.p .p.pp..p .ppp..pp .....pp. c.c.pp..',
  ],
  [
    t('Windmill'),
    'yy...... yyy..... .yyn...r ..yyn.rr ....nrrr .....nrr ......nk .....nww ....n.ww ..yynww. .yyn.www yyy..www yy..www. ....www. gggggggg',
  ],
  [
    t('Dinosaur'),
    '.gggg.......... gg.ggo......... gggggo......... ..gggo......... gggggo......... ..gggoo.o...... ..ggggggoo..... .gggggggggo...g g.gygggggggo.gg ..gyyggggggggg. ..gyyygggggggg. ...gyyggggggg.. ....gg..ggg.... ....gg..gg..... ...ggg.ggg.....',
  ],
  [
    t('Balloon'),
    '.....ryb ...rryyb ..rryybb .rrryybb .rr.yybb .rrryybb .rrryybb ..rryybb ...rryyb ....rryb c....n.. cc...n.. .....nnn .....n.n ......nn',
  ],
  [
    t('Bicycle'),
    '............... .........kkk... ...kkk....r.... ....r.....r.... ....rrrrrrr.... ....rr....rr... ...r.r...r.r... .kkr..r.r.krkk. k..rk.rr.k.r..k k.r.k.rr.k..r.k k.rrrrrk.k..r.k k...k..k.k....k .kkk..kk..kkkk. ............... gggg.ggggg.gggg',
  ],
  [
    t('Fox'),
    'oo...... ooo..... o.oo.... o..ooooo oooooooo .ooooooo oooooooo ooo.kooo oo..kooo wwoooooo .wwwoooo ..wwwwoo ....wwoo .....wwk ......wk',
  ],
  [
    t('Galleon'),
    '.......nrr..... ...n...n....... ..www.wwww..n.. .wwww.wwwww.ww. .wwww.ww.ww.www .wwww.wwwww.www ..www.wwww..ww. ...n...n....n.. nn.n...n...nnnn .nnnnnnnnnnn.nn .nn.n.n.n.nnnn. ..nnnnnnnnnnnn. ...nnnnnnnnnn.. b.bb.bbb.bb.bbb bbbbbb.bbbbbb.b',
  ],
  [
    t('Sunflower'),
    '.....y.y ...yyyyy ...yy.nn ..yyynnn ...ynn.n ..yyynnn ...yy.nn ...yyyyy .....y.g gg.....g ggg....g .gggg..g ..gggg.g .....ggg nnnnnnnn',
  ],
  [
    t('Dragon'),
    '..y.y.....v...v ..rrr....vv..vv .rr.rr..vvv.vvv rrrrrr.vvvvvvv. o..rrr.vvvvvv.. .rrrrr.vvvvv... ...yrrrvvv..... ...yyrrrrrr...r .rryyrrrrrrr.rr .r.yyrrrrrrr..r ....yyrrrrrrrrr .....rrr.rrrrr. .....rr...rr... ....rrr..rrr... ...............',
  ],
];

/** One letter or dot for each square. */
export function squaresIn(rows: string): string[] {
  const lines = rows.split(' ');
  const folded = (line: string, column: number): number =>
    line.length < lines.length ? Math.min(column, lines.length - 1 - column) : column;
  return lines.flatMap((line) =>
    range(lines.length).map((column) => line.charAt(folded(line, column))),
  );
}
