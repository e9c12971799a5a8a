/** What the masters' twists look like, in the ring's own units. */
import { range } from '@playloft/engine/rules';
import { box, fade, line, oval, type Pen, placed, rect, shape, xy } from '@playloft/engine/stage';
import { mirrored } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import { EMBERS_FROM, ringOf, STONE } from '../ring';
import type { State } from '../state';
import { type Art, ARTS, type Twist, twistsAt } from '../twists';
import { brush, SUMI } from './fighter';

const ART_NEWS: Record<Art, string> = {
  sweep: t('Rivals now sweep: guard low'),
  counter: t('Rivals now punish a missed blow'),
  reading: t('Rivals now strike round your guard'),
  dive: t('Rivals now leap in: guard high'),
  throw: t('Rivals now throw: do not only guard'),
  footwork: t('Rivals now keep their distance'),
};

const TWIST_NEWS: Record<Twist, string> = {
  wind: t('The wind carries you both'),
  bridge: t('A short bridge, with no room to run'),
  ice: t('On ice it is hard to stop'),
  mending: t('This master mends when left in peace'),
  moon: t('Here a leap hangs in the air'),
  embers: t('Drive your rival onto the embers'),
  inspired: t('The inkwells fill by themselves'),
  shifting: t('This master changes style each round'),
  stones: t('Step out of a falling stone’s shadow'),
  giant: t('A giant feels your blows less'),
};

const ART: Partial<Record<Twist, (pen: Pen, state: State, timeMs: number) => void>> = {
  wind(pen, state) {
    const { drift } = ringOf(state);
    for (const leaf of range(14)) {
      const x = 47 * leaf - 320 - 240 * Math.cos(state.stepTicks / 90);
      const y = -20 - ((leaf * 53) % 170);
      brush(pen, [xy(x - 30 * drift, y), xy(x - 12 * drift, y - 5), xy(x + 6, y)], 4, '#4f7a5f90');
    }
  },
  bridge(pen) {
    for (const post of range(7))
      line(pen, [xy(40 * post - 120, 0), xy(40 * post - 120, -30)], '#b02a26', 4);
    line(pen, [xy(-135, -30), xy(135, -30)], '#b02a26', 5);
    shape(pen, 'M-140 0H140V46Q0-22-140 46z', { fill: '#b5753f', stroke: SUMI, width: 2.5 });
  },
  ice(pen) {
    box(pen, rect(-220, 0, 440, 22), 8, '#bfeaffc0');
    shape(pen, 'M-150 16l22-11M-60 17l26-12M-46 17l14-7M70 16l24-11M150 15l16-8', {
      stroke: '#ffffff',
      width: 2,
    });
  },
  embers(pen, _state, timeMs) {
    mirrored(pen, () => {
      for (const flame of range(7)) {
        const [x, tall] = [
          EMBERS_FROM + 8 + 14 * flame,
          20 + 8 * Math.sin(timeMs / 160 + 2 * flame),
        ];
        brush(
          pen,
          [xy(x, 4), xy(x - 6, -tall / 2), xy(x + 2, -tall)],
          14,
          flame % 2 ? '#ff8a1f' : '#e0402f',
        );
      }
    });
  },
  stones(pen, { stoneX, stepTicks }) {
    if (stoneX === undefined) return;
    const left = (STONE.everyTicks - (stepTicks % STONE.everyTicks)) / STONE.fallTicks;
    oval(pen, xy(stoneX, 4), STONE.reach, 7, {
      fill: fade('#e0302c', 1 - left),
      stroke: '#e0302c',
      width: 2,
    });
    placed(pen, { x: stoneX, y: -16 - 420 * left, angle: 4 * left }, () =>
      shape(pen, 'M-18 6L-12-14L8-18L19-2L10 16L-8 17z', {
        fill: '#7a7488',
        stroke: SUMI,
        width: 2.5,
      }),
    );
  },
};

export function drawTwists(pen: Pen, state: State, timeMs: number): void {
  for (const twist of twistsAt(state.level)) ART[twist]?.(pen, state, timeMs);
}

/** A line on this duel's twist, or on the art that its rival is the first to know. */
export function newsAt(level: number): string | undefined {
  const [twist] = twistsAt(level);
  const art = ARTS.find(([, first]) => first === level);
  return twist ? TWIST_NEWS[twist] : art && ART_NEWS[art[0]];
}
