import { at, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  glow,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  rays,
  rect,
  shape,
  star,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { drawLimb, lit, outlined } from '../../kits/arcade/view/toon';
import {
  type gong,
  gongAt,
  HOP_TICKS,
  morselsOf,
  type peas,
  type skip,
  SLURP,
  type slurp,
  SWINGS,
} from '../contests/tapping';
import { t } from '../messages';
import { drawBowl, drawChilli, drawPea, drawSteamPuffs } from './props';
import { type ShowOf, SKIES } from './show';

const NOODLE = '#ffe9a8';

export const slurpShow: ShowOf<typeof slurp> = {
  title: t('Noodle Slurp'),
  rule: t('Tap fast, but stop while the flame is up'),
  sky: SKIES.amber,
  drawLane({ score }, { pen, bout, color, stand, eased }) {
    const beat = bout.time % SLURP.cycle;
    const climbed = eased(score);
    const feet = -88 - 190 * (1 - 1 / (1 + climbed / 45));
    line(pen, [xy(-38, feet + 2), xy(-38, -400)], '#ffd76b80', 1.5);
    line(pen, [xy(38, feet + 2), xy(38, -400)], '#ffd76b80', 1.5);
    box(pen, rect(-40, feet - 2, 80, 7), 3, outlined('#c9843c', 1.4));
    stand(xy(0, feet));
    const noodle = range(15).map((knot) =>
      xy(
        Math.sin(knot * 1.1 + climbed * 2) * Math.min(6, knot * 2),
        feet - 21 + (knot * (-19 - feet)) / 14,
      ),
    );
    drawLimb(pen, noodle, beat >= SLURP.hotFrom ? '#ff7a4a' : NOODLE, 4.5);
    if (beat >= SLURP.warnsAt)
      placed(pen, { y: -44 }, () => drawSteamPuffs(pen, bout.time, '#ffffff'));
    if (beat >= SLURP.warnsAt) {
      const blaze =
        beat >= SLURP.hotFrom
          ? 1.25
          : 0.3 + 0.5 * progress(beat, SLURP.warnsAt, SLURP.hotFrom - SLURP.warnsAt);
      placed(pen, { scale: xy(1, blaze + 0.05 * Math.sin(bout.time / 2)) }, () =>
        shape(
          pen,
          'M-30 0Q-50-20-38-62Q-30-44-24-48Q-22-72-8-84Q-4-60 4-56Q12-64 16-78Q28-60 26-46Q34-48 38-62Q50-20 30 0z',
          lit(pen, '#ff6a1f', 60, 1.5, xy(0, -30)),
        ),
      );
    }
    placed(pen, { y: -36 }, () => drawBowl(pen, color));
  },
};

function drawGong(pen: Pen, color: string): void {
  shape(pen, 'M-88 190V-84M88 190V-84', { stroke: '#7a1f2a', width: 11 });
  shape(pen, 'M-30-84L-24-56M30-84L24-56', { stroke: '#ffd76b', width: 3 });
  shape(pen, 'M-112-100Q0-84 112-100L104-80H-104z', outlined('#d8323c', 2));
  disc(pen, ORIGIN, 64, lit(pen, color, 64, 3));
  disc(pen, ORIGIN, 50, { stroke: '#00000030', width: 3 });
  disc(pen, ORIGIN, 22, lit(pen, color, 22, 2));
}

export const gongShow: ShowOf<typeof gong> = {
  title: t('Quick Gong'),
  rule: t('Tap first when the gong shines gold'),
  sky: SKIES.indigo,
  drawSet(pen, bout) {
    const { litFor, isDecoy } = gongAt(bout);
    placed(pen, { y: -195 }, () => {
      if (litFor >= 0) rays(pen, ORIGIN, 260, '#ffe45cb0');
      drawGong(pen, litFor >= 0 ? '#ffd52e' : '#6b5f80');
      if (litFor >= 0) star(pen, ORIGIN, 44, '#fffbe0', { points: 8 });
      if (isDecoy) placed(pen, { scale: 3 }, () => drawChilli(pen));
    });
  },
  drawLane({ judgedAt }, { pen, bout, color, stand }) {
    const swing = thereAndBack(progress(bout.time, judgedAt, 18));
    placed(pen, { x: 26, y: -22 - 30 * swing, angle: 0.35 - swing }, () => {
      drawLimb(pen, [ORIGIN, xy(0, -44)], '#c9843c', 4);
      disc(pen, xy(0, -48), 10, lit(pen, color, 10, 1.5, xy(0, -48)));
    });
    stand(xy(0, -30 * swing));
  },
};

export const skipShow: ShowOf<typeof skip> = {
  title: t('Noodle Skip'),
  rule: t('Tap to hop as the noodle comes down'),
  sky: SKIES.teal,
  drawSet(pen, { time }, reach) {
    const next = SWINGS.findIndex((swing) => swing > time);
    const [from, to] = next < 0 ? [0, 1] : [SWINGS[next - 1] ?? -90, at(SWINGS, next)];
    const sag = Math.cos(2 * Math.PI * progress(time, from, to - from));
    const knots = range(25).map((knot) => knot / 12 - 1);
    drawLimb(
      pen,
      knots.map((along) => xy(along * reach, -120 + 118 * sag * (1 - along ** 6))),
      NOODLE,
      8 + sag * 2,
    );
    for (const side of [-1, 1])
      drawLimb(pen, [xy(side * reach, 0), xy(side * reach, -150)], '#d8323c', 8);
  },
  drawLane({ hoppedAt }, { bout, stand }) {
    stand(xy(0, -85 * thereAndBack(progress(bout.time, hoppedAt, HOP_TICKS))));
  },
};

export const peasShow: ShowOf<typeof peas> = {
  title: t('Peas, Please'),
  rule: t('Tap to swap sides. Catch peas, not chillies'),
  sky: SKIES.plum,
  drawLane({ side }, { pen, bout, color, stand, eased }) {
    box(pen, rect(-42, -330, 84, 320), 14, '#150a3038');
    line(pen, [xy(0, -320), xy(0, -80)], '#ffffff30', 2, [4, 8]);
    glow(pen, xy(eased(side) * 21, -62), 26, color, 0.7);
    for (const { landsAt, side: falling, isChilli } of morselsOf(bout)) {
      const y = -58 - (landsAt - bout.time) * 3;
      if (y < -320 || y > -50) continue;
      placed(pen, { x: falling * 21, y, angle: y / 90, scale: 1.15 }, () =>
        isChilli ? drawChilli(pen) : drawPea(pen),
      );
    }
    placed(pen, { x: eased(side) * 20, scale: 0.85 }, () =>
      stand(ORIGIN, (side - eased(side)) * 0.3),
    );
  },
};
