/** Spells a track's plan out as road and props. */
import { at, once } from '@playloft/engine/rules';
import { layRibbon, metresOf, type Piece, type Ribbon } from '../kits/racing/ribbon';
import { TRACKS } from './tracks';

export const HALF_WIDTH = 6.5;
export const START_METRES = 24;

/** `open` has no rails, and `stunt` is upside down or on a wall. */
export type Paving = 'road' | 'open' | 'gap' | 'ramp' | 'stunt';

export interface Prop {
  kind: 'pad' | 'hoop' | 'barrel' | 'hammer';
  along: number;
  side: number;
}

export interface Course {
  ribbon: Ribbon<Paving>;
  props: Prop[];
  checkpoints: number[];
  finish: number;
}

/** Each swings to this many degrees on the other side of east, so that no road crosses another. */
const TURNS: Record<string, { to: number; radius: number; bank: number; paving: Paving }> = {
  b: { to: 30, radius: 85, bank: 8, paving: 'road' },
  s: { to: 55, radius: 62, bank: 18, paving: 'road' },
  t: { to: 75, radius: 36, bank: 6, paving: 'road' },
  w: { to: 80, radius: 60, bank: 76, paving: 'stunt' },
  n: { to: 25, radius: 80, bank: 0, paving: 'open' },
  N: { to: 50, radius: 52, bank: 0, paving: 'open' },
};

function layCourse(plan: string): Course {
  const pieces: Piece<Paving>[] = [];
  const props: Prop[] = [];
  const checkpoints: number[] = [];
  let heading = 0;
  let way = plan.length % 4 === 1 ? 1 : -1;

  const lay = (metres: number, shape: Partial<Piece<Paving>> = {}): void =>
    void pieces.push({ metres, paving: 'road', ...shape });
  const put = (kind: Prop['kind'], ahead: number, side: number): void =>
    void props.push({ kind, along: metresOf(pieces) + ahead, side });

  function turn({ to, radius, bank, paving }: (typeof TURNS)[string]): void {
    way = -way;
    const degrees = way * to - heading;
    heading += degrees;
    const ease = 16 + 0.4 * bank;
    lay(ease, { paving, turn: 0.1 * degrees, bank: way * bank });
    lay((0.8 * Math.abs(degrees) * radius) / 57.3, { paving, turn: 0.8 * degrees });
    lay(ease, { paving, turn: 0.1 * degrees, bank: -way * bank });
  }

  function runUp(): void {
    checkpoints.push(metresOf(pieces) + 6);
    lay(50);
  }

  function jump(gap: number): void {
    runUp();
    if (gap > 40) put('pad', -8, 3 * way);
    lay(22, { paving: 'ramp', climb: 14 });
    put('hoop', gap * 0.6, (gap > 40 ? 3 : 2 * (props.length % 2 ? 1 : -1)) * way);
    lay(gap, { paving: 'gap', climb: -28 });
    lay(30, { climb: 14 });
    lay(30);
  }

  function slope(degrees: number): void {
    lay(30, { climb: degrees });
    lay(30);
    lay(40, { climb: -degrees });
  }

  const stunts: Record<string, () => void> = {
    j: () => jump(26),
    J: () => jump(50),
    u: () => slope(14),
    d: () => slope(-14),
    p() {
      put('pad', 20, 0);
      lay(40);
    },
    h() {
      for (const climb of [13, -26, 26, -26, 13])
        lay(Math.abs(climb) > 20 && climb > 0 ? 34 : 16, { climb });
      lay(40);
    },
    o() {
      runUp();
      put('pad', -10, 0);
      lay(130, { paving: 'stunt', climb: 360, shift: 15 * (heading > 0 ? -1 : 1) });
      lay(30);
    },
    c() {
      runUp();
      lay(150, { paving: 'stunt', bank: 360 * way });
    },
    e() {
      runUp();
      for (const bank of [180, 0, 180]) lay(64, { paving: 'stunt', bank: bank * way });
    },
    x() {
      lay(30, { climb: -4, bank: 28 * way });
      lay(290, { turn: 360 * way });
      lay(50, { climb: 4, bank: -28 * way });
    },
    k() {
      for (const row of [0, 1, 2]) {
        for (const side of [1.2, 3.2, 5.2])
          put('barrel', 36 + 40 * row, side * (row % 2 ? way : -way));
      }
      lay(140);
    },
    m() {
      for (const ahead of [44, 94]) put('hammer', ahead, 0);
      lay(120);
    },
  };

  lay(START_METRES + 50);
  for (const letter of plan.split(' ')) {
    const [bend, stunt] = [TURNS[letter], stunts[letter]];
    if (bend?.paving === 'open') runUp();
    if (bend) turn(bend);
    else if (stunt) stunt();
    else throw new Error(`No piece of track is spelt "${letter}"`);
  }
  lay(40);
  const finish = metresOf(pieces);
  lay(70);
  return { ribbon: layRibbon(pieces), props, checkpoints, finish };
}

const COURSES = TRACKS.map(({ plan }) => once(() => layCourse(plan)));

export function courseOf(level: number): Course {
  return at(COURSES, level - 1)();
}
