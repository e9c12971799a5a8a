/** Each club's strip and crest, in the order of the teams. */
import { at } from '@playloft/engine/rules';
import { darken, type Pen, shape } from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import type { Strip } from '../../kits/sports/view/athlete';
import { type Haircut, SKINS } from '../../kits/sports/view/head';

interface Club extends Pick<Strip, 'shirt' | 'trim' | 'shorts' | 'pattern'> {
  jersey: string;
  /** The beast on the crest, and the marks cut into it. */
  emblem: string;
  marks: string;
}

const CLUBS: readonly Club[] = [
  {
    shirt: '#ff7a1f',
    trim: '#ffffff',
    shorts: '#2a2a52',
    pattern: 'chevron',
    jersey: '#35d5f0',
    emblem: 'M-11-13L-4-6H4L11-13 10-2 13 2 0 14-13 2-10-2z',
    marks: 'M-7 0l4 2M7 0l-4 2M-1 9h2',
  },
  {
    shirt: '#2563eb',
    trim: '#bdf0ff',
    shorts: '#ffffff',
    pattern: 'hoops',
    jersey: '#c6f542',
    emblem:
      'M-10 4Q-6-11 8-13Q3-4 9 4zM-12 7q4 3 8 0q4 3 8 0q4 3 8 0v3q-4 4-8 1q-4 3-8 0q-4 3-8-1z',
    marks: 'M-3-2v3M0-4v5',
  },
  {
    shirt: '#ffc928',
    trim: '#26223f',
    shorts: '#26223f',
    pattern: 'hoops',
    jersey: '#b56bff',
    emblem:
      'M0-13a4 4 0 0 1 2 7Q10-15 13-8Q12-2 4-2Q9 6 0 16Q-9 6-4-2Q-12-2-13-8Q-10-15-2-6a4 4 0 0 1 2-7z',
    marks: 'M-4 2h8M-4 7h8',
  },
  {
    shirt: '#0c8a5f',
    trim: '#d4ff5a',
    shorts: '#ffffff',
    pattern: 'sash',
    jersey: '#ff8a2b',
    emblem: 'M12-8Q6-16-3-12Q-13-6-3 1Q5 5 0 8Q-5 10-10 6Q-7 17 3 13Q14 7 3-2Q-3-6 1-6Q7-3 12-8z',
    marks: 'M4-10h.5M-2-2l1-1M4 5l2-1',
  },
  {
    shirt: '#d9263f',
    trim: '#ffffff',
    shorts: '#ffffff',
    pattern: 'stripes',
    jersey: '#ffd23f',
    emblem: 'M-5-6Q-11-7-10-14Q-17-4-7-1L-5 7Q-7 14 0 14T5 7L7-1Q17-4 10-14Q11-7 5-6z',
    marks: 'M-4 0l2 1M4 0l-2 1M-2 10v.5M2 10v.5',
  },
  {
    shirt: '#f2f0ff',
    trim: '#5a3a8c',
    shorts: '#5a3a8c',
    pattern: 'halves',
    jersey: '#ff5fa2',
    emblem: 'M-11-13L-4-9H4L11-13Q14 12 0 14Q-14 12-11-13z',
    marks: 'M-5-5a3.2 3.2 0 1 0 .1 0M5-5a3.2 3.2 0 1 0 .1 0M-1.5 5L0 8 1.5 5',
  },
  {
    shirt: '#8b4df0',
    trim: '#ffe45e',
    shorts: '#2a2a52',
    pattern: 'sash',
    jersey: '#4be38a',
    emblem: 'M-8 0L4-13 2-7 13-13 7-2 12-4 2 10A6.5 6.5 0 1 1-8 0z',
    marks: 'M-4 3a2.5 2.5 0 1 0 .1 0',
  },
  {
    shirt: '#12b5c4',
    trim: '#10244f',
    shorts: '#10244f',
    pattern: 'stripes',
    jersey: '#ff6f5a',
    emblem:
      'M-7 1C-14-18 14-18 7 1Q10 6 14 2Q13 11 5 6Q6 11 9 13Q2 15 0 7Q-2 15-9 13Q-6 11-5 6Q-13 11-14 2Q-10 6-7 1z',
    marks: 'M-3-4v2M3-4v2',
  },
];
const SHIELD = 'M-17-18Q0-23 17-18V3Q15 17 0 23-15 17-17 3z';
const HAIR = ['#a8441f', '#2b1d33', '#4a2c1c', '#f0bd45', '#2b1d33'];
const CUTS: readonly Haircut[] = ['quiff', 'curls', 'spikes', 'knot'];
const NUMBERS = ['10', '7', '9', '11', '4'];

/** Each of a club's takers has his own looks and number. */
export function stripOf(team: number, player = 0): Strip {
  const { shirt, trim, shorts, pattern } = at(CLUBS, team);
  return {
    shirt,
    trim,
    shorts,
    pattern,
    skin: at(SKINS, (team * 3 + player) % SKINS.length),
    hair: at(HAIR, (team + 2 * player) % HAIR.length),
    cut: at(CUTS, (team + player + Math.floor(team / 4)) % CUTS.length),
    number: at(NUMBERS, player % NUMBERS.length),
  };
}

export function keeperStripOf(team: number): Strip {
  const { jersey } = at(CLUBS, team);
  const colors = { shirt: jersey, trim: darken(jersey, 0.35), shorts: '#2a2a52' };
  return { ...stripOf(team, NUMBERS.length), ...colors, pattern: 'chevron', gloves: '#ffffff' };
}

/** About 36 units by 46, around the origin. */
export function drawCrest(pen: Pen, team: number): void {
  const { shirt, trim, emblem, marks } = at(CLUBS, team);
  shape(pen, SHIELD, { stroke: '#ffffff', width: 4.5 });
  shape(pen, SHIELD, lit(pen, shirt, 40, 1));
  shape(pen, emblem, trim);
  shape(pen, marks, { stroke: shirt, width: 2 });
}
