/** The county's hazards, in the field's own units. */
import { range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  fade,
  glow,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  pulse,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { type Hazard, hazardsAt } from '../farms';
import { COLUMN, WIDTH } from '../ground';
import { t } from '../messages';
import type { Fixture } from '../state';
import { type FarmStage, upright } from './farm';

const NEWS: Record<Hazard, string> = {
  snowman: t('A snowman stops one throw'),
  ice: t('Throws skid on the ice: aim short'),
  flood: t('The river rises: keep out of craters'),
  balloon: t('Hit the balloon for repairs and a pumpkin'),
  windmill: t('Throw high, over the sails'),
  keg: t('A keg goes off like a great pumpkin'),
  geyser: t('The geyser lifts whatever crosses it'),
  nets: t('The nets throw a long shot back'),
  thundercloud: t('A throw through the cloud hits harder'),
  crows: t('Crows eat whatever comes near'),
  lightness: t('Everything flies further up here'),
  moonlet: t('The moonlet bends your throw'),
};

const SNOWMAN: readonly Layer[] = [
  ['M-14 12L-29 0M14 12L29 0', '#6a4a2a', 2.6],
  [ellipse(0, 24, 20, 21), '#f4f9ff'],
  [ellipse(0, -3, 14), '#ffffff'],
  ['M-13 6Q0 13 13 6L14 12L9 13L11 24H4L3 14Q-6 15-14 12z', '#ee4b5e'],
  [slab(-14, -17, 28, 4) + slab(-9, -28, 18, 11), '#3a3358'],
  [dots(1.6, [-5, -6], [5, -6], [-3, 22], [-3, 31]), '#2a2540'],
  ['M-2-3L10 0L-2 2z', '#ff8a1f'],
];
const BALLOON: readonly Layer[] = [
  ['M-9 10L-5 22M9 10L5 22', '#5a3418', 1.2],
  ['M-8 12Q-26-4-15-16T15-16T8 12z', '#ff5d6e'],
  ['M-3 12Q-13-8 0-21Q13-8 3 12z', '#fff3d9'],
  [ellipse(0, 21, 6, 5), '#ff8a1f'],
  [slab(-7, 22, 14, 8), '#c98f4f'],
];
const KEG: readonly Layer[] = [
  ['M-9-12Q-14 0-9 12H9Q14 0 9-12z', '#c9452f'],
  ['M-10.5-6H10.5M-10.5 7H10.5', '#3a2a3f', 2],
  ['M1-4L-3 1H2L-1 5', '#ffd23f', 1.8],
  ['M0-12q0-6 6-6', '#fff3d9', 1.6],
];
const TOWER: readonly Layer[] = [
  ['M-21 150L-11 0H11L21 150z', '#f6ecd9'],
  ['M-15 3Q0-24 15 3z', '#c9452f'],
  ['M-6 72V56Q0 48 6 56V72z' + dots(3.5, [0, 28]), '#6a4a3a'],
];
const SAIL: readonly Layer[] = [
  [slab(10, -11, 34, 11), '#fffaf0'],
  ['M0 0H45M21-11V0M32-11V0', '#7a4a24', 2],
];
const MOONLET: readonly Layer[] = [
  [ellipse(0, 0, 18), '#ffd98f'],
  [dots(4, [-6, -6], [7, 5]) + dots(2.4, [-6, 8]), '#e8b060'],
];

function drawCrow(pen: Pen, flap: number): void {
  placed(pen, { scale: xy(1, flap) }, () => shape(pen, 'M-5 0L-9-14L5-1z', '#4a4466'));
  drawLayers(pen, [
    ['M-15-3L-6-2Q3-5 6-6Q12-5 10 1Q2 8-7 3L-14 2z', '#2a2540'],
    ['M10-4L17-2L10 0z', '#ffc928'],
    ['M7-3h.1', '#ffffff', 2.4],
  ]);
}

const ART: Record<Fixture['kind'], (pen: Pen, timeMs: number) => void> = {
  balloon: (pen, timeMs) =>
    placed(pen, { angle: 0.08 * Math.sin(timeMs / 500) }, () => drawLayers(pen, BALLOON)),
  snowman: (pen) => drawLayers(pen, SNOWMAN),
  keg: (pen) => drawLayers(pen, KEG),
  windmill(pen, timeMs) {
    drawLayers(pen, TOWER);
    for (const sail of range(4))
      placed(pen, { angle: timeMs / 600 + (sail * TAU) / 4 }, () => drawLayers(pen, SAIL));
    disc(pen, ORIGIN, 4, '#5a3418');
  },
  geyser(pen, timeMs) {
    box(
      pen,
      rect(-30, -420, 60, 480),
      30,
      linear(pen, xy(0, -420), ORIGIN, ['#ffffff00', '#ffffff70']),
    );
    for (const puff of range(12)) {
      const share = (timeMs / 2200 + puff / 12) % 1;
      disc(
        pen,
        xy(16 * share * Math.sin(5 * puff), -300 * share),
        8 + 18 * share,
        fade('#ffffff', 0.7 * (1 - share)),
      );
    }
  },
  thundercloud(pen, timeMs) {
    glow(pen, ORIGIN, 56, '#fff27a', 0.3 + 0.3 * pulse(timeMs, 1200));
    drawCloud(pen, { scale: 0.9 }, '#3a3560');
    drawLayers(pen, [['M4-2L-9 17H-1L-5 34L11 11H3L9-2z', '#ffe03a']]);
  },
  crows(pen, timeMs) {
    for (const crow of range(3))
      placed(pen, vec.fromAngle(timeMs / 900 + (crow * TAU) / 3, 15), () =>
        drawCrow(pen, Math.sin(timeMs / 90 + 2 * crow)),
      );
  },
  moonlet(pen, timeMs) {
    for (const ring of range(3)) {
      const share = (timeMs / 2400 + ring / 3) % 1;
      disc(pen, ORIGIN, 90 - 70 * share, { stroke: fade('#ffd98f', 0.5 * share), width: 1.5 });
    }
    drawLayers(pen, MOONLET);
  },
};

/** What stands behind the ground. */
export function drawFixtures({ state, tweens, timeMs }: FarmStage, pen: Pen): void {
  for (const fixture of state.fixtures) {
    const name =
      fixture.kind === 'keg' || fixture.kind === 'snowman' ? `post ${fixture.x}` : fixture.kind;
    placed(pen, tweens.point(name, upright(fixture), { durationMs: 600 }), () =>
      ART[fixture.kind](pen, timeMs),
    );
  }
  for (const x of state.hasNets ? [4, WIDTH - 4] : []) {
    line(pen, [xy(x, 0), xy(x, -900)], '#fff3d9', 8, [2, 9]);
    line(pen, [xy(x, 0), xy(x, -900)], '#7a4a24', 2.5);
  }
}

export function drawIce(pen: Pen, ground: readonly number[]): void {
  const crust = ground.map((height, column) => xy(column * COLUMN, 3 - height));
  line(pen, crust, '#7fd4ff', 10);
  line(pen, crust, '#ffffff', 2.5, [14, 22, 4, 12]);
}

export function drawWater({ state, tweens, timeMs }: FarmStage, pen: Pen): void {
  if (state.water === 0) return;
  const level = tweens.value('water', state.water, { durationMs: 700 });
  const waves = range(57).map((step) =>
    xy(20 * step - 300, 1.6 * Math.sin(step + timeMs / 400) - level),
  );
  polygon(pen, [...waves, xy(WIDTH + 300, 200), xy(-300, 200)], '#2f9fe080');
  line(pen, waves, '#e6faff', 2);
}

/** A line on the hazard that this duel is the first to have. */
export function newsAt(level: number): string | undefined {
  const newest = level % 4 === 1 ? hazardsAt(level).at(-1) : undefined;
  return newest && NEWS[newest];
}
