/** A song is two bars, in which each of five creatures may sound one note a step. */
import {
  at,
  clamp,
  type MoveOf,
  moves,
  range,
  type Rng,
  saved,
  type StateOf,
} from '@playloft/engine/rules';
import { albumOf } from '../kits/playroom/album';
import { t } from './messages';

export const PLAYERS = 5;
export const BAR = 8;
export const STEPS = 2 * BAR;
/** Notes count up from 1, and 0 is a rest. */
export const PITCHES = 5;
export const TEMPOS = [84, 112, 144];

const note = saved.int(0, PITCHES);
const work = saved.fields({
  parts: saved
    .list(saved.list(note, STEPS).check(saved.minLength(STEPS)), PLAYERS)
    .check(saved.minLength(PLAYERS)),
  tempo: saved.int(0, TEMPOS.length - 1),
  isNight: saved.flag(),
});
const player = moves.int(0, PLAYERS - 1);
const edit = moves.union([
  moves.fields({ player, step: moves.int(0, STEPS - 1), note }),
  moves.fields({ player, do: moves.oneOf(['invent', 'clear']) }),
  moves.fields({ change: moves.oneOf(['tempo', 'mood']) }),
]);

export type Work = StateOf<typeof work>;
export type Edit = MoveOf<typeof edit>;
export type Cue = { kind: 'changed'; notes: number; players: number; isNight: boolean };

export const DRUMMER = PLAYERS - 1;

/** While its second bar is empty, only the first goes round. */
export const lengthOf = ({ parts }: Work): number =>
  parts.some((part) => part.slice(BAR).some(Boolean)) ? STEPS : BAR;

const silence = (): number[] => range(STEPS).map(() => 0);
const blank = (): Work => ({ parts: range(PLAYERS).map(silence), tempo: 1, isNight: false });

/** The song in a new album, a digit to a step. Two of the band are left for her to write. */
const starter = (): Work => ({
  ...blank(),
  parts: ['3345432033454210', '', '', '1010201010102010', '1030103010301435'].map((part) =>
    range(STEPS).map((step) => Number(part.charAt(step))),
  ),
});

/** A bar that moves by small steps and leans on the beat, and then the same bar with a new ending. */
function invented(who: number, rng: Rng): number[] {
  let pitch = rng.int(2, 4);
  function next(step: number): number {
    if (who === DRUMMER) return step % 4 === 0 ? 1 : step % 2 === 0 ? 3 : rng.pick([0, 4, 5]);
    pitch = clamp(pitch + rng.pick([-2, -1, 1, 1]), 1, PITCHES);
    return step === 0 || rng.chance(step % 2 === 0 ? 0.8 : 0.3) ? pitch : 0;
  }
  const bar = range(BAR).map(next);
  return [...bar, ...bar.map((first, step) => (step < BAR / 2 ? first : next(step)))];
}

export const { rules, format } = albumOf<Work, Edit, Cue>({
  work,
  edit,
  first: () => [starter()],
  growth: { blank, most: 24 },
  apply(song, made, { cue, rng }) {
    if ('change' in made) {
      if (made.change === 'mood') song.isNight = !song.isNight;
      else song.tempo = (song.tempo + 1) % TEMPOS.length;
    } else if ('do' in made) {
      song.parts[made.player] = made.do === 'clear' ? silence() : invented(made.player, rng);
    } else {
      const part = at(song.parts, made.player);
      if (part[made.step] === made.note) return false;
      part[made.step] = made.note;
    }
    const players = song.parts.filter((part) => part.some(Boolean)).length;
    cue({
      kind: 'changed',
      notes: song.parts.flat().filter(Boolean).length,
      players,
      isNight: song.isNight,
    });
    return true;
  },
  describe: (songs) => t('{count, plural, one {# song} other {# songs}}', { count: songs.length }),
});
