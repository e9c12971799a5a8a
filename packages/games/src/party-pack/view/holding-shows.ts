import { range, vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  disc,
  glow,
  line,
  ORIGIN,
  oval,
  placed,
  polygon,
  progress,
  radial,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawLimb, lit, outlined } from '../../kits/arcade/view/toon';
import { drawPips } from '../../kits/gauges/view/gauges';
import {
  burstOf,
  catAt,
  type float,
  lineOf,
  POUR,
  type pour,
  PUFF,
  type puff,
  rimAt,
  SNEAK,
  type sneak,
  starsOf,
  WOK,
  type wok,
} from '../contests/holding';
import { t } from '../messages';
import { drawCat, drawLantern, drawTeapot } from './props';
import { type ShowOf, SKIES } from './show';

const GLASS = rect(-31, -132, 52, 128);
const TEA = '#f2a23a';
const WOK_CENTRE = xy(0, -150);

export const pourShow: ShowOf<typeof pour> = {
  title: t('Tea Time'),
  rule: t('Hold to pour, and let go at the line'),
  sky: SKIES.teal,
  drawLane({ cup, depth, isPouring }, { pen, bout, color, stand, eased }) {
    const heightOf = (share: number): number => GLASS.y + GLASS.height * (1 - Math.min(1, share));
    const tilt = eased(Number(isPouring));
    box(pen, GLASS, [3, 3, 14, 14], '#e6f8ff50');
    if (isPouring) line(pen, [xy(-20, -166), xy(-17, heightOf(depth))], TEA, 5);
    if (depth > 0.02)
      box(
        pen,
        rect(GLASS.x, heightOf(depth), GLASS.width, -4 - heightOf(depth)),
        [0, 0, 14, 14],
        TEA,
      );
    box(pen, GLASS, [3, 3, 14, 14], { stroke: '#ffffff', width: 2.5 });
    line(pen, [xy(-23, -120), xy(-23, -24)], '#ffffff60', 4);
    const mark = heightOf(lineOf(bout, cup));
    line(pen, [xy(-33, mark), xy(23, mark)], '#ffffff', 3, [5, 5]);
    polygon(pen, [xy(23, mark), xy(37, mark - 8), xy(37, mark + 8)], outlined(color, 1.4));
    placed(pen, { x: 12, y: -180, angle: -0.65 * tilt }, () => drawTeapot(pen, color));
    stand(xy(10 - 8 * tilt, -198), -0.25 * tilt);
    drawPips(pen, { first: xy(-14, -278), gap: 13, lit: POUR.cups - cup, total: POUR.cups, color });
  },
};

export const sneakShow: ShowOf<typeof sneak> = {
  title: t('Cat Nap'),
  rule: t('Hold to climb. Let go before the cat wakes'),
  sky: SKIES.indigo,
  drawSet(pen, bout, reach) {
    const cat = catAt(bout);
    if (cat === 'watching')
      polygon(
        pen,
        [xy(-30, -290), xy(30, -290), xy(reach * 1.2, 0), xy(-reach * 1.2, 0)],
        '#ff5a4a48',
      );
    box(pen, rect(-reach, -250, 2 * reach, 12), 5, outlined('#c9843c', 1.6));
    placed(pen, { y: -288 + (cat === 'asleep' ? 3 + 2 * Math.sin(bout.time / 14) : -4) }, () =>
      drawCat(pen, cat),
    );
    if (cat === 'asleep')
      disc(pen, xy(16, -272), 9 + 5 * Math.sin(bout.time / 14), {
        fill: '#bfe8ff70',
        stroke: '#ffffff',
        width: 1.2,
      });
    if (cat === 'stirring')
      for (const side of [-1, 1])
        placed(pen, { x: side * 86, y: -296 }, () =>
          shape(pen, 'M-6-24H6L3 4H-3zM-4 10H4V18H-4z', outlined('#ffe45c', 1.6)),
        );
  },
  drawLane({ height, isDown }, { pen, bout, stand, eased }) {
    for (const rung of range(9))
      drawLimb(pen, [xy(-17, -18 - rung * 25), xy(17, -18 - rung * 25)], '#e8c87a', 3.5);
    for (const x of [-17, 17]) drawLimb(pen, [xy(x, -4), xy(x, -238)], '#8fc95a', 4.5);
    stand(xy(0, (-eased(height) / SNEAK.top) * 205), isDown ? 0.14 * Math.sin(bout.time / 3) : 0);
  },
};

export const puffShow: ShowOf<typeof puff> = {
  title: t('Big Puff'),
  rule: t('Hold to blow. Let go once it trembles'),
  sky: SKIES.plum,
  drawLane({ cake, size, verdict, judgedAt }, { pen, bout, color, stand }) {
    const strain = 1 - Math.min(1, (burstOf(bout, cake) - size) / PUFF.trembleTicks);
    const drawBalloon = (radius: number, tint: string): void => {
      oval(
        pen,
        xy(0, -radius * 1.5),
        radius,
        radius * 1.5,
        lit(pen, tint, radius * 1.4, 1.6, xy(0, -radius * 1.5)),
      );
      oval(pen, xy(-radius * 0.4, -radius * 2.2), radius * 0.16, radius * 0.32, '#ffffffb0');
    };
    const rise = progress(bout.time, judgedAt, 60);
    if (verdict !== 'bad' && rise < 1)
      placed(pen, { y: -90 - 260 * rise, opacity: 1 - rise }, () => drawBalloon(34, color));
    stand(ORIGIN);
    drawLimb(pen, [xy(0, -21), xy(14, -34), xy(0, -82)], '#8fc95a', 3.5);
    const tremble = strain > 0 ? 0.04 + 0.08 * strain : 0;
    placed(pen, { y: -80, angle: tremble * Math.sin(bout.time * 1.3) }, () =>
      drawBalloon(
        7 + size * 0.26,
        strain > 0 ? blend(color, '#ff2a2a', 0.35 + 0.65 * strain) : color,
      ),
    );
  },
};

export const floatShow: ShowOf<typeof float> = {
  title: t('Sky Lantern'),
  rule: t('Hold to rise. Be level with each star'),
  sky: SKIES.indigo,
  drawLane({ height, isDown }, { pen, bout, color, stand }) {
    line(pen, [xy(-12, -330), xy(-12, -10)], '#ffffff20', 2, [3, 8]);
    placed(pen, { x: -12, y: -height, scale: 0.8 }, () => {
      for (const side of [-1, 1])
        line(pen, [xy(side * 26, -22), xy(side * 8, -70)], '#ffd76b', 1.5);
      placed(pen, { y: -84, scale: isDown ? 1.3 : 1.15 }, () => drawLantern(pen, color));
      stand(ORIGIN);
    });
    for (const { at, height: level } of starsOf(bout)) {
      const wait = at - bout.time;
      if (wait < 0 || wait > 110) continue;
      const spot = xy(-12 + Math.min(wait * 0.8, 48), -level - 24);
      if (wait < 62) glow(pen, spot, 28, '#ffe45c', 0.6);
      star(pen, spot, wait < 62 ? 14 : 7, outlined('#ffe45c', 1.4));
    }
  },
};

export const wokShow: ShowOf<typeof wok> = {
  title: t('Wok Brawl'),
  rule: t('Hold to charge, and shove them out'),
  sky: SKIES.amber,
  isArena: true,
  drawSet(pen, { time }) {
    placed(pen, WOK_CENTRE, () => {
      const rim = rimAt(time) + 12;
      star(pen, ORIGIN, WOK.radius + 28 + 3 * Math.sin(time / 5), '#ff6a1f', {
        points: 26,
        waist: 0.88,
      });
      disc(
        pen,
        ORIGIN,
        WOK.radius + 12,
        radial(pen, ORIGIN, WOK.radius + 12, ['#ffe45c', '#ffe45c', '#ff9a2a']),
      );
      for (const side of [-1, 1])
        box(pen, rect(side * rim - 16, -26, 32, 52), 14, { stroke: '#7a4a26', width: 7 });
      disc(pen, ORIGIN, rim, {
        fill: radial(pen, ORIGIN, rim, ['#7f7ca3', '#55527a', '#2c2a47']),
        stroke: '#b9b6d9',
        width: 6,
      });
      for (const ring of [0.35, 0.68])
        disc(pen, ORIGIN, rim * ring, { stroke: '#ffffff18', width: 2 });
    });
  },
  drawLane({ place, angle, isDone, verdict, judgedAt }, { pen, bout, color, stand }) {
    const gone =
      isDone && verdict === 'bad' ? Math.min(1, 0.3 + progress(bout.time, judgedAt, 30)) : 0;
    placed(pen, { ...vec.add(WOK_CENTRE, place), scale: 1 - gone }, () => {
      placed(pen, { angle }, () =>
        shape(pen, 'M34-12L54 0 34 12Q39 0 34-12z', outlined(color, 1.6)),
      );
      placed(pen, { scale: 0.85 }, () => stand(xy(0, 28), gone * 5));
    });
  },
};
