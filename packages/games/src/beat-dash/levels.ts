/**
 * A phrase is two bars, written a beat to a letter:
 *
 * `.` rest             `x` `X` jump a spike, or two    `y` jump a spike on the off-beat
 * `g` jump a gap       `u` `d` step up, drop down      `h` keep low under hanging spikes
 * `Oo` jump, then ring a cymbal in mid-air             `p_` a drum throws her over spikes
 * `F` gravity flips    `~` fly                         `1` `2` `3` fly through a low, middle or high gate
 *
 * Each begins with a rest, and ends on the floor and the right way up, so any may follow any other.
 */
import { at } from '@playloft/engine/rules';
import { t } from './messages';

const FIRST = ['..x...x.', '....x.x.', '..x.x...', '..x.x.x.'];
const GAPS = ['..g...g.', '..x.g.x.', '..g.g...', '..g.x.g.'];
const STEPS = ['..u.x.d.', '..u.u.dd', '..u.g.d.', '.u.x.xd.'];
const RUNS = ['..xxx...', '.xx..xx.', '..X.X.X.', '.x.xx.X.'];
const DRUMS = ['..p_..x.', '..x.p_..', '.p_.h.x.', '..hh.xx.'];
const CYMBALS = ['..Oo..x.', '..Oo.Oo.', '.x.Ooo..', '.u.Oo.d.'];
const FLIGHTS = ['.~~2~2~.', '.~1~2~~.', '.~~2~1~.'];
const FLIPS = ['.F..x.F.', '.F.x.xF.', '.F.g..F.'];
const STAIRS = ['.uuu.ddd', '.uxgx.d.', '.xXxX.h.', '.gggX.x.'];
const OFFBEATS = ['..y..y..', '.x.y..x.', '.xy..xy.'];
const SLALOMS = ['.~1~3~2.', '.~2~3~1.', '.~12321.'];
const SHOWPIECES = ['.F.OooF.', '.F.XXxF.', '.Ooo.XXx', '.p_XOo.h', '.uXOoXd.', '.XgXgXy.'];

export interface Level {
  name: string;
  beatsPerMinute: number;
  phrases: number;
  /** Half of its phrases come from `features`, and half from `staples`. */
  features: readonly string[];
  staples: readonly string[];
}

const level = (
  name: string,
  beatsPerMinute: number,
  phrases: number,
  features: string[],
  ...staples: string[][]
): Level => ({ name, beatsPerMinute, phrases, features, staples: staples.flat() });

export const LEVELS: readonly Level[] = [
  level(t('Sound Check'), 104, 8, FIRST, FIRST),
  level(t('Mind the Gap'), 108, 9, GAPS, FIRST),
  level(t('Step Up'), 112, 10, STEPS, FIRST, GAPS),
  level(t('Drum Roll'), 114, 10, DRUMS, GAPS, STEPS),
  level(t('Triple Time'), 116, 11, RUNS, DRUMS, STEPS),
  level(t('Crash Cymbal'), 118, 11, CYMBALS, GAPS, RUNS),
  level(t('All Ears'), 118, 12, FLIGHTS, STEPS, DRUMS),
  level(t('Air Guitar'), 122, 12, CYMBALS, FLIGHTS, RUNS),
  level(t('B-Side'), 122, 12, FLIPS, GAPS, RUNS),
  level(t('Mixtape'), 126, 14, FLIPS, CYMBALS, FLIGHTS, DRUMS),
  level(t('Scales'), 128, 14, STAIRS, CYMBALS, RUNS),
  level(t('Off the Beat'), 128, 14, OFFBEATS, STEPS, FLIPS),
  level(t('High Notes'), 132, 14, SLALOMS, CYMBALS, STAIRS),
  level(t('Syncopation'), 136, 15, OFFBEATS, STAIRS, FLIGHTS),
  level(t('Remix'), 140, 16, FLIPS, STAIRS, SLALOMS, OFFBEATS),
  level(t('Showtime'), 140, 16, SHOWPIECES, RUNS, CYMBALS),
  level(t('Feedback'), 146, 16, SLALOMS, SHOWPIECES, OFFBEATS),
  level(t('Breakbeat'), 152, 17, STAIRS, SHOWPIECES, OFFBEATS),
  level(t('Overdrive'), 162, 18, SHOWPIECES, SLALOMS, STAIRS),
  level(t('The Last Encore'), 172, 22, SHOWPIECES, SLALOMS, OFFBEATS),
];

export function levelAt(number: number): Level {
  return at(LEVELS, number - 1);
}
