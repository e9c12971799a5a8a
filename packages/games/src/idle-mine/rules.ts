/** An idle mine: dig, lift and sell ore, hire managers to do it for you, and go ever deeper. */
import {
  MOST_SECONDS_AWAY,
  type MoveOf,
  moves,
  range,
  type Rules,
  TICKS_PER_SECOND,
  type World,
  type WorldFormat,
} from '@playloft/engine/rules';
import {
  BUG_VISIT_TICKS,
  catchBug,
  comeBack,
  dig,
  freshGround,
  hire,
  improve,
  moveOn,
  upgrade,
  urge,
  whistle,
} from './deeds';
import { DEPTHS, METRES_A_DEPTH } from './depths';
import { perkCount } from './economy';
import { t } from './messages';
import {
  BONUSES,
  type Cue,
  FIRST_SHAFT,
  type Mine,
  mineShape,
  MOST_STATIONS,
  newStation,
  shaftCount,
} from './mine';
import { hasWork, paceOf, stepStation } from './trips';

export const MOST_LEVELS_AT_ONCE = 100;

const { fields, int, literal, oneOf } = moves;
const station = int(0, MOST_STATIONS - 1);

const move = moves.union([
  fields({ do: oneOf(['urge', 'hire']), station }),
  fields({ do: literal('upgrade'), station, levels: int(1, MOST_LEVELS_AT_ONCE) }),
  fields({ do: oneOf(['dig', 'whistle', 'catch', 'move-on']) }),
  fields({ do: literal('improve'), bonus: oneOf(BONUSES) }),
  fields({ do: literal('return'), seconds: int(0, MOST_SECONDS_AWAY) }),
]);

export type Move = MoveOf<typeof move>;

function tickBug(mine: Mine, { rng, cue }: World<Cue>): void {
  if (mine.bugTicks > 0) mine.bugTicks -= 1;
  else if (perkCount(mine, 'bugs') > 0) {
    mine.bugTicks = BUG_VISIT_TICKS + rng.int(35, 70) * TICKS_PER_SECOND;
  }
  if (mine.bugTicks === BUG_VISIT_TICKS) cue({ kind: 'bug' });
}

export const rules: Rules<Mine, Move, Cue> = {
  version: 1,
  move,
  start: () => ({
    ...freshGround(),
    stations: range(FIRST_SHAFT + 1).map(() => newStation(false)),
    bugTicks: 0,
    ticks: 0,
    earned: 0,
    finds: [],
    minesLeft: 0,
    stars: 0,
    starsAwarded: 0,
    bonuses: { picks: 0, crew: 0, haggling: 0, night: 0, jar: 0 },
  }),
  play(mine, played, world) {
    if ('station' in played) {
      if (played.station >= mine.stations.length) return false;
      if (played.do === 'upgrade') return upgrade(mine, played.station, played.levels, world);
      return { urge, hire }[played.do](mine, played.station, world);
    }
    if (played.do === 'improve') return improve(mine, played.bonus, world);
    if (played.do === 'return') return comeBack(mine, played.seconds, world);
    return { dig, whistle, catch: catchBug, 'move-on': moveOn }[played.do](mine, world);
  },
  tick(mine, world) {
    mine.ticks += 1;
    mine.stations.forEach((crew, index) => {
      for (let steps = paceOf(mine, crew); steps > 0; steps -= 1) {
        if (crew.step > 0 || (crew.isManaged && hasWork(mine, index)))
          stepStation(mine, index, world);
      }
      crew.hurryTicks = Math.max(0, crew.hurryTicks - 1);
    });
    mine.whistleTicks = Math.max(0, mine.whistleTicks - 1);
    mine.whistleRestTicks = Math.max(0, mine.whistleRestTicks - 1);
    tickBug(mine, world);
  },
  status: (mine) => ({ phase: 'running', score: shaftCount(mine) * METRES_A_DEPTH }),
};

export const format: WorldFormat<Mine, Move> = {
  version: 1,
  state: mineShape,
  away: (seconds) => ({ do: 'return', seconds }),
  describe: (mine) =>
    t('{metres} m · {found}/{total} finds', {
      metres: shaftCount(mine) * METRES_A_DEPTH,
      found: mine.finds.length,
      total: DEPTHS.length,
    }),
};
