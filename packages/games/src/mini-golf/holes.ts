/**
 * Thirty-six holes, each as rows from the far end to the tee.
 *
 * `T` tee, `O` cup, `*` clover, `#` no ground, `:` sand, `~` water, `=` ice, `n` a mound, `o` a
 * toadstool, `X` a paddle, `M` a windmill. `7 9 1 3` cut off the corner that they hold on a number
 * pad. A row with `v` climbs away from the tee, and one with `^` falls. `<` and `>` are belts.
 * A tunnel goes in at `A` or `B`, and comes out at `a` or `b`.
 */
import { range } from '@playloft/engine/rules';
import { t } from './messages';

export const HOLES: readonly (readonly [par: number, rows: string])[] = [
  [2, '7.9|.O.|...|.*.|...|.T.'],
  [2, '7...9|...O.|.*..3|...##|...##|.T.##'],
  [2, '7...9|..O..|.....|.o.o.|*....|1...3|#.T.#'],
  [2, '#7.9#|#.O.#|#...#|#vvv#|7...9|*....|1.T.3'],
  [3, '7...9|O...*|1.#..|###..|7....|....3|.T###'],
  [2, '7...9|..O..|.:::.|.....|*.n..|.....|1.T.3'],
  [2, '7.O.9|.....|~~.~~|~~*~~|.....|1...3|#.T.#'],
  [3, '7...9|.*O..|.....|##M##|.....|1...3|#.T.#'],
  [3, '7...9|.O#*.|..#..|###vv|7....|..o..|T...3'],
  [2, '7.O.9|..*..|..a..|#####|..A..|.....|1.T.3'],
  [3, '7.O.9|.:.:.|.....|*.X..|.....|1...3|#.T.#'],
  [3, '7...9|O.~..|1.~.*|#~~..|7....|...:3|.T.##'],
  [2, '7.O.9|.....|>>>>>|..*..|<<<<<|.....|1.T.3'],
  [3, '7..9#|.O..#|:..:#|^^^^#|.*..9|#vvvv|#.n..|#1.T3'],
  [3, '7.O.9|n...n|..n..|*...o|##M##|.....|1.T.3'],
  [3, 'O.#.*|.:#..|.a#b.|###vv|.A.B.|.....|1.T.3'],
  [3, '7...9|*...O|..##3|..###|1...9|##~..|7....|.T..3'],
  [3, '7.O.9|~...~|~~.~~|..*..|..X..|.....|1.T.3'],
  [2, '7.O.9|=====|==o==|=*===|=====|1...3|#.T.#'],
  [3, '7===9|O=#=*|::#==|###==|7====|==o=3|.T.##'],
  [3, '7.O.9|.....|vvvvv|~=*=~|~===~|vvvvv|1.T.3'],
  [3, '7:O:9|.....|#M#M#|*....|==n==|=====|1.T.3'],
  [3, 'a..:O|.o..:|*....|#####|==A==|=o=o=|=====|1.T.3'],
  [3, '7.O.9|~.=.~|>>>>~|~.*..|~<<<<|.....|1.T.3'],
  [3, '7...9|.O..*|.....|..X..|.....|o===o|##=##|#.T.#'],
  [4, 'O.:.9|###..|7*..3|..###|1.=.9|##~..|7....|.T..3'],
  [3, '7.O.9|.o.o.|^^^^^|*=n==|vvvvv|##M##|#...#|#.T.#'],
  [3, '7.O.9|o...o|..o..|o.*.o|..o..|.....|1.T.3'],
  [3, 'O:#*.|..#..|.b#.B|###a.|#####|.....|~.A.~|.....|1.T.3'],
  [3, '~.O.~|~...~|~~.~~|~>>>~|~~*~~|~~.~~|1.T.3'],
  [4, '7...9|.O#..|.:#*.|####M|7....|..X..|.....|T...3'],
  [3, '7.O.9|.:n:.|vvvvv|..*..|vvvvv|o...o|vvvvv|1.T.3'],
  [3, '.O...|.....|..X..|~...*|~.X.~|.....|1.T.3'],
  [4, '7.<<9|O.~..|##~.*|7>>.3|..###|M####|....9|###T.'],
  [3, '~~O~~|~=:=~|~=a=~|#####|*.A..|##M##|.....|1.T.3'],
  [4, '7:O:9|o...o|vvvvv|##M##|~.*.~|~.X.~|>>>>>|.n...|1.T.3'],
];

export const HOLES_A_COURSE = 9;

const NAMES = [
  t('Daisy Lawn'),
  t('Molehill Mile'),
  t('Mill Pond'),
  t('Garden Open'),
  t('Rabbit Holes'),
  t('Shifting Sands'),
  t('Oasis'),
  t('Canyon Open'),
  t('Thin Ice'),
  t('Snow Mill'),
  t('Glacier Steps'),
  t('Winter Open'),
  t('Toadstool Ring'),
  t('Will-o’-the-Wisp'),
  t('Witching Hour'),
  t('Moonlight Open'),
];

/** Each course is played three holes at a time, and then all nine together. */
export const ROUNDS = NAMES.map((name, index) => {
  const [first, part] = [HOLES_A_COURSE * Math.floor(index / 4), index % 4];
  return {
    name,
    holes:
      part === 3
        ? range(HOLES_A_COURSE).map((hole) => first + hole)
        : range(3).map((hole) => first + 3 * part + hole),
  };
});
