import { at, range } from '@playloft/engine/rules';
import { t } from './messages';
import { BRICK, type Brick, COLUMNS, HALF_WIDTH, type Stone } from './state';

export interface Cave {
  name: string;
  /**
   * The left half and middle of each row, from the roof down. Digits are crystals of that colour,
   * `g` is a geode, `#` rock, `*` an ember, `-` a storm, `+` a prism, `w` a cocoon, and `>` a
   * crystal that drifts.
   */
  rows: string;
  bossHits: number;
}

function cave(name: string, rows: string, bossHits = 0): Cave {
  return { name, rows, bossHits };
}

export const CAVES: readonly Cave[] = [
  cave(t('Cave Mouth'), '.0000 .1111 .2222 ..333'),
  cave(t('Chandelier'), '....0 ....0 ....1 .2222 .3333 .4.4. .4.4.'),
  cave(t('Twin Drips'), '.0... .0... 111.. 222.. 333.. 444.. .0...'),
  cave(t('Geodes'), '..g.0 ..1.0 .2222 .g333 .4444 ..000 ...11'),
  cave(t('Old Spinner'), '0.... 1.... 2.... 3.... 44444 .0000', 8),
  cave(t('Embers'), '00000 1*111 22222 333*3 44444 .g.g.'),
  cave(t('The Bell'), '....g ....0 ...11 ..22* ..333 .4444 .0*00 ggg.g'),
  cave(t('Stalactites'), '#0#1# 00.1. 0*.1. g0.11 .0.1* .0.g1 ....1 ....g'),
  cave(t('Drifters'), '00000 .1111 ..2*2 ...33 ....g ..... .>.>. ..... ..>.>'),
  cave(t('Widow’s Larder'), '0.... g.... 1.... *.... 22222 3g3g3 ..... .>.>.', 12),
  cave(t('Rope Bridge'), 'g.... 0.... 11... .22.. ..3*3 ..444 .0000 .g1g1 ...22'),
  cave(t('The Keyhole'), '00000 11*11 2222- 33333 ..... ..... ###.. ..... ...>.'),
  cave(t('Butterfly'), '....g 00..1 0*0.1 2222- .3331 44441 4*4.1 gg..g'),
  cave(t('Rush of Moths'), '.0g0g .1111 .2*22 ..... >.>.> ..... .>.>. ..... >.>.>'),
  cave(t('The Web Hall'), 'g.... 0.... 0.... *.... 11g1- 2222* g.#.g ..... >..>.', 16),
  cave(t('Crown Jewels'), '0.0.0 0.0.0 g1g1g 22*22 3+333 4g4g4 ##..# ..... ..>..'),
  cave(t('Hourglass'), 'g0000 .1*11 ..22+ ...g3 ....* ...g4 ..000 .1*11 ggggg'),
  cave(t('The Vault'), '.#ggg .#0*0 .#111 .#222 .#g3g .##.. ..... >..>. ..... .>..>'),
  cave(t('Great Cavern'), 'g0g0g 1*11- 22g22 3+33* g444g .0*0. .111. ..g.. ..... >.>.>'),
  cave(t('Silk Stair'), 'g.... g.... 0.... 1*... .22g. ..333 .g4g4 ..... >.>.>', 18),
  cave(t('Organ Pipes'), 'g.g.g g#g#g 0.w.2 0.1.+ 0#1#2 g.g.g 0.1.2 0...2 g...g'),
  cave(t('The Anvil'), 'g#ggg g.g*g 0.111 0#222 0..g3 g..g4 0#ggg ..... .>.>.'),
  cave(t('Honeycomb'), '#g#g# g0g0g wg1g1 g2*2g 3g3g3 g4g4g #g#g# ..... ..>..'),
  cave(t('Heart of the Hill'), 'gg.#g g00.g g0w00 g0*00 .g00+ ..g00 #..g0 ....g ..... >.>.>'),
  cave(t('Spider Queen'), 'g.... g.... *.... g.... g0g0g 1w*11 2g2g2 #...# ..... .>.>.', 28),
];

const STONES: Record<string, Stone> = {
  g: 'geode',
  '#': 'rock',
  '*': 'ember',
  '-': 'storm',
  '+': 'prism',
  w: 'cocoon',
};
const DRIFT = 0.55;

export function caveAt(level: number): Cave {
  return at(CAVES, level - 1);
}

export function bricksOf({ rows }: Cave): Brick[] {
  return rows.split(' ').flatMap((half, row) =>
    range(COLUMNS).flatMap((column): Brick[] => {
      const mark = half.charAt(Math.min(column, COLUMNS - 1 - column));
      if (mark === '.') return [];
      const stone = STONES[mark] ?? 'crystal';
      return [
        {
          id: row * COLUMNS + column,
          x: (column + 0.5) * BRICK.width - HALF_WIDTH,
          y: (row + 0.5) * BRICK.height,
          stone,
          hits: stone === 'geode' ? 2 : 1,
          tint: /\d/.test(mark) ? Number(mark) : row % 5,
          drift: mark === '>' ? DRIFT * (row % 4 < 2 ? 1 : -1) : 0,
        },
      ];
    }),
  );
}
