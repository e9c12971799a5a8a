/** The usual names of the first moves. */
/* oxlint-disable words/translated -- moves are notation, the same in every language */
import { maxBy } from '@playloft/engine/rules';
import { t } from './messages';

/** The moves that give the name and, for a line that the champion plays, how it goes on. */
type Opening = readonly [name: string, moves: string, onward?: string];

export const OPENINGS: readonly Opening[] = [
  [t('King’s Pawn Opening'), 'e4'],
  [t('Open Game'), 'e4 e5'],
  [t('King’s Knight Opening'), 'e4 e5 Nf3'],
  [t('Ruy López'), 'e4 e5 Nf3 Nc6 Bb5'],
  [t('Ruy López: Morphy Defence'), 'e4 e5 Nf3 Nc6 Bb5 a6', 'Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O'],
  [t('Ruy López: Berlin Defence'), 'e4 e5 Nf3 Nc6 Bb5 Nf6', 'd3 Bc5 c3 O-O O-O d6'],
  [t('Ruy López: Exchange Variation'), 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6', 'dxc6 O-O f6 d4'],
  [t('Italian Game'), 'e4 e5 Nf3 Nc6 Bc4'],
  [t('Giuoco Piano'), 'e4 e5 Nf3 Nc6 Bc4 Bc5', 'c3 Nf6 d3 d6 O-O O-O'],
  [t('Evans Gambit'), 'e4 e5 Nf3 Nc6 Bc4 Bc5 b4'],
  [t('Two Knights Defence'), 'e4 e5 Nf3 Nc6 Bc4 Nf6', 'd3 Be7 O-O O-O'],
  [t('Scotch Game'), 'e4 e5 Nf3 Nc6 d4', 'exd4 Nxd4 Nf6 Nc3 Bb4'],
  [t('Four Knights Game'), 'e4 e5 Nf3 Nc6 Nc3 Nf6', 'Bb5 Bb4 O-O O-O'],
  [t('Petrov’s Defence'), 'e4 e5 Nf3 Nf6', 'Nxe5 d6 Nf3 Nxe4 d4 d5 Bd3'],
  [t('Philidor Defence'), 'e4 e5 Nf3 d6'],
  [t('King’s Gambit'), 'e4 e5 f4'],
  [t('Vienna Game'), 'e4 e5 Nc3'],
  [t('Bishop’s Opening'), 'e4 e5 Bc4'],
  [t('Centre Game'), 'e4 e5 d4'],
  [t('Wayward Queen Attack'), 'e4 e5 Qh5'],
  [t('Sicilian Defence'), 'e4 c5', 'Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 d6'],
  [t('Sicilian: Najdorf Variation'), 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6', 'Be2 e5 Nb3 Be7'],
  [t('Sicilian: Dragon Variation'), 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6', 'Be2 Bg7 O-O O-O'],
  [t('Sicilian: Alapin Variation'), 'e4 c5 c3', 'Nf6 e5 Nd5 d4 cxd4'],
  [t('Closed Sicilian'), 'e4 c5 Nc3'],
  [t('French Defence'), 'e4 e6', 'd4 d5 Nc3 Nf6 Bg5 Be7'],
  [t('French: Advance Variation'), 'e4 e6 d4 d5 e5', 'c5 c3 Nc6 Nf3'],
  [t('French: Winawer Variation'), 'e4 e6 d4 d5 Nc3 Bb4'],
  [t('Caro-Kann Defence'), 'e4 c6', 'd4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6'],
  [t('Scandinavian Defence'), 'e4 d5'],
  [t('Alekhine’s Defence'), 'e4 Nf6'],
  [t('Pirc Defence'), 'e4 d6'],
  [t('Modern Defence'), 'e4 g6'],
  [t('Queen’s Pawn Opening'), 'd4'],
  [t('Queen’s Gambit'), 'd4 d5 c4'],
  [t('Queen’s Gambit Accepted'), 'd4 d5 c4 dxc4', 'Nf3 Nf6 e3 e6 Bxc4 c5'],
  [t('Queen’s Gambit Declined'), 'd4 d5 c4 e6', 'Nc3 Nf6 Bg5 Be7 e3 O-O Nf3'],
  [t('Slav Defence'), 'd4 d5 c4 c6', 'Nf3 Nf6 Nc3 dxc4 a4 Bf5'],
  [t('London System'), 'd4 d5 Bf4', 'Nf6 e3 c5 c3 Nc6'],
  [t('Indian Defence'), 'd4 Nf6'],
  [t('King’s Indian Defence'), 'd4 Nf6 c4 g6', 'Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5'],
  [t('Grünfeld Defence'), 'd4 Nf6 c4 g6 Nc3 d5'],
  [t('Nimzo-Indian Defence'), 'd4 Nf6 c4 e6 Nc3 Bb4', 'e3 O-O Bd3 d5 Nf3 c5'],
  [t('Queen’s Indian Defence'), 'd4 Nf6 c4 e6 Nf3 b6', 'g3 Bb7 Bg2 Be7'],
  [t('Catalan Opening'), 'd4 Nf6 c4 e6 g3'],
  [t('Benoni Defence'), 'd4 Nf6 c4 c5'],
  [t('Dutch Defence'), 'd4 f5'],
  [t('English Opening'), 'c4', 'e5 Nc3 Nf6 Nf3 Nc6 g3 d5'],
  [t('Réti Opening'), 'Nf3', 'd5 g3 Nf6 Bg2 e6 O-O Be7'],
  [t('Bird’s Opening'), 'f4'],
  [t('Larsen’s Opening'), 'b3'],
];

export function openingOf(notation: readonly string[]): string | undefined {
  const played = `${notation.join(' ')} `;
  const passed = OPENINGS.filter(([, moves]) => played.startsWith(`${moves} `));
  return maxBy(passed, ([, moves]) => moves.length)?.[0];
}

/** One for each line that has come this far. */
export function bookMoves(notation: readonly string[]): string[] {
  return OPENINGS.flatMap(([, moves, onward]) => {
    const line = onward === undefined ? [] : `${moves} ${onward}`.split(' ');
    return notation.every((move, turn) => move === line[turn]) ? (line[notation.length] ?? []) : [];
  });
}
