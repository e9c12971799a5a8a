/**
 * Twelve melodies in the public domain. A letter is a crotchet in the octave above middle C; a
 * comma lowers it an octave and a plus raises it. Then `'` is a quaver, `.` is dotted, `-` is a
 * minim, `-.` a dotted one and `--` a whole bar. `r` rests. There are two chords to a bar.
 */
import { t } from './messages';

export interface Song {
  name: string;
  beatsPerMinute: number;
  melody: string;
  chords: string;
}

const STAR = 'C C G G | A A G- | F F E E | D D C-';
const JOY = 'E E F G | G F E D | C C D E';
const BELLS = "E E E- | E E E- | E G C. D' | E-- | F F F. F' | F E E E'E'";
const BANJO = "E G G. A' | G E C. D'";
const SYNE = "G. E' E C | D. C' D E | C. A,' A, G,";
const CAPSTAN = 'A B C+ D+ | C+ A G E | D- D-';
const KICKS = "C- D'F'E'D' | G G G'A'E'F' | D D D'F'E'D'";
const GALLOP = "G, G,'G,' G, G,'G,'";

export const SONGS: readonly Song[] = [
  {
    name: t('Twinkle, Twinkle'),
    beatsPerMinute: 92,
    melody: `${STAR} | G G F F | E E D- | G G F F | E E D- | ${STAR}`,
    chords: 'C C F C F C G C  C F C G C F C G  C C F C F C G C',
  },
  {
    name: t('Frère Jacques'),
    beatsPerMinute: 100,
    melody: "C D E C | C D E C | E F G- | E F G- | G'A'G'F' E C | G'A'G'F' E C | C G, C- | C G, C-",
    chords: 'C C C C C C C C  C C C C G C G C',
  },
  {
    name: t('When the Saints'),
    beatsPerMinute: 138,
    melody:
      'r C E F | G-- | r C E F | G-- | r C E F | G- E- | C- E- | D-- | r E E D | C-. C | E- G- | G F-. | r- E F | G- E- | C- D- | C--',
    chords: 'C C C C C C C C  C C C C C C G G  C C C C C C F F  F F C C C G C C',
  },
  {
    name: t('Ode to Joy'),
    beatsPerMinute: 114,
    melody: `${JOY} | E. D' D- | ${JOY} | D. C' C- | D D E C | D E'F' E C | D E'F' E D | C D G,- | ${JOY} | D. C' C-`,
    chords: 'C C G G C C G G  C C G G C C G C  G C G C G E Am G  C C G G C C G C',
  },
  {
    name: t('Auld Lang Syne'),
    beatsPerMinute: 108,
    melody: `r-. G, | C. C' C E | D. C' D E | C. C' E G | A-. A | ${SYNE} | C-. A | G. E' E C | D. C' D A | G. E' E G | A-. C+ | ${SYNE} | C--`,
    chords: 'G G  C C G G C C F F  C C G G F G C C  C C G G C C F F  C C G G F G C C',
  },
  {
    name: t('Jingle Bells'),
    beatsPerMinute: 136,
    melody: `${BELLS} | E D D E | D- G- | ${BELLS} | G G F D | C--`,
    chords: 'C C C C C C C C  F F C C D D G G  C C C C C C C C  F F C C G G C C',
  },
  {
    name: t('Oh! Susanna'),
    beatsPerMinute: 140,
    melody: `r-. C'D' | ${BANJO} | E E D C | D-. C'D' | ${BANJO} | E E D D | C-- | F- F- | A A- A | G G E C | D-. C'D' | ${BANJO} | E E D D | C--`,
    chords: 'G G  C C C C C C G G  C C C C C G C C  F F F F C C G G  C C C C C G C C',
  },
  {
    name: t('Yankee Doodle'),
    beatsPerMinute: 152,
    melody:
      "C C D E | C E D G, | C C D E | C- B,- | C C D E | F E D C | B, G, A, B, | C- C- | A,. B,' A, G, | A, B, C- | G,. A,' G, F, | E,- G,- | A,. B,' A, G, | A, B, C A, | G, C B, D | C- C-",
    chords: 'C C C G C C C G  C C F F G G C C  F F F F C C C C  F F F F C G C C',
  },
  {
    name: t('Drunken Sailor'),
    beatsPerMinute: 140,
    melody: `A A'A' A A'A' | A D F A | G G'G' G G'G' | G C E G | A A'A' A A'A' | ${CAPSTAN} | A- A. A' | A D F A | G- G. G' | G C E G | A- A. A' | ${CAPSTAN}`,
    chords:
      'Dm Dm Dm Dm C C C C  Dm Dm Dm Dm C C Dm Dm  Dm Dm Dm Dm C C C C  Dm Dm Dm Dm C C Dm Dm',
  },
  {
    name: t('The Mountain King'),
    beatsPerMinute: 112,
    melody:
      "A,'B,'C'D'E'C' E | D#'B,' D# D'A#,' D | A,'B,'C'D'E'C'E'A' | G'E'C'E' G- | E'F#'G#'A'B'G#' B | C+'G#' C+ B'G#' B | E'F#'G#'A'B'G#' B | C+'G#' C+ B-",
    chords: 'Am Am B Bb Am Am C C  E E E E E E E E',
  },
  {
    name: t('The Can-Can'),
    beatsPerMinute: 132,
    melody: `${KICKS} | C'C+'B'A'G'F'E'D' | ${KICKS} | C'G'D'E' C-`,
    chords: 'C G C C G G C G  C G C C G G G C',
  },
  {
    name: t('William Tell'),
    beatsPerMinute: 156,
    melody: `r-. G,'G,' | ${GALLOP} | C D E G,'G,' | G, G,'G,' C E'E' | D B, G, G,'G,' | ${GALLOP} | C D E C'E' | G- r' F'E'D' | C E C r`,
    chords: 'G G  C C C C C C G G  C C C C G G C C',
  },
];
