import { range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  disc,
  easeIn,
  line,
  ORIGIN,
  oval,
  placed,
  progress,
  rect,
  shape,
  star,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { drawLimb, lit, outlined } from '../../kits/arcade/view/toon';
import {
  type cake,
  flightTicksOf,
  isLoaded,
  MOST_POWER,
  spinAt,
  type stack,
  STEAM,
  type steam,
  steamingAt,
  swingAt,
  type toss,
} from '../contests/timing';
import { t } from '../messages';
import { drawSteamer, drawSteamPuffs } from './props';
import { type ShowOf, SKIES } from './show';

const STEAMER_HEIGHT = 19;

export const stackShow: ShowOf<typeof stack> = {
  title: t('Steamer Stack'),
  rule: t('Tap to drop each steamer squarely'),
  sky: SKIES.teal,
  drawLane({ steamers, judgedAt, verdict, isDone }, { pen, bout, stand, eased }) {
    const fall = progress(bout.time, judgedAt, 10);
    steamers.forEach((x, storey) => {
      const lift =
        storey === steamers.length - 1 && verdict !== 'bad' ? 34 * (1 - easeIn(fall)) : 0;
      placed(pen, { x, y: -10 - storey * STEAMER_HEIGHT - lift }, () => drawSteamer(pen));
    });
    const y = -46 - eased(steamers.length) * STEAMER_HEIGHT;
    const x = swingAt(bout.time, steamers.length);
    const tumble = progress(bout.time, judgedAt, 36);
    if (verdict === 'bad' && tumble < 1)
      placed(
        pen,
        {
          x: 20 + 20 * tumble,
          y: y * (1 - tumble * tumble),
          angle: tumble * 4,
          opacity: 1 - tumble,
        },
        () => drawSteamer(pen),
      );
    if (isDone) return stand(xy(steamers.at(-1) ?? 0, -steamers.length * STEAMER_HEIGHT));
    line(pen, [xy(0, -400), xy(x, y - 40)], '#ffd76b', 2);
    stand(xy(x, y - 8), -x / 160);
    if (isLoaded(judgedAt, bout.time)) placed(pen, { x, y }, () => drawSteamer(pen));
  },
};

export const steamShow: ShowOf<typeof steam> = {
  title: t('Count the Steam'),
  rule: t('Tap when the hidden hand reaches the star'),
  sky: SKIES.amber,
  drawLane({ lifted, liftedAfter }, { pen, bout, color, stand, eased }) {
    const { turn, elapsed, needed } = steamingAt(bout);
    const angleAt = (ticks: number): number => (ticks / STEAM.cycle) * TAU - TAU / 4;
    const isLifted = lifted === turn;
    const cover = eased(Number(!isLifted && elapsed > STEAM.shownTicks));
    for (const storey of range(5))
      placed(pen, { y: -30 - storey * 24, scale: 1.3 }, () => drawSteamer(pen));
    placed(pen, { y: -225 }, () => drawSteamPuffs(pen, bout.time, '#ffffff'));
    placed(pen, { y: -180 }, () => {
      disc(pen, ORIGIN, 38, { fill: '#fffaf0', stroke: color, width: 5 });
      arc(pen, ORIGIN, 14, [angleAt(0), angleAt(isLifted ? liftedAfter : elapsed)], {
        stroke: color,
        width: 5,
      });
      line(
        pen,
        [ORIGIN, vec.fromAngle(angleAt(isLifted ? liftedAfter : elapsed), 32)],
        '#3a1226',
        4,
      );
      placed(pen, { y: (cover - 1) * 60, opacity: cover }, () => {
        disc(pen, ORIGIN, 36, lit(pen, '#e8b765', 36, 1.6));
        shape(pen, 'M-30-16H30M-35 0H35M-30 16H30M-16-30V30M0-35V35M16-30V30', {
          stroke: '#9a6a2c',
          width: 1.4,
        });
      });
      star(pen, vec.fromAngle(angleAt(needed), 38), 11, outlined('#ffd52e', 1.5));
    });
    stand(ORIGIN);
  },
};

export const cakeShow: ShowOf<typeof cake> = {
  title: t('Berry Picker'),
  rule: t('Tap to throw. Hit berries, never a chopstick'),
  sky: SKIES.plum,
  drawLane({ berries, sticks, left, judgedAt }, { pen, bout, color, stand }) {
    const streak = progress(bout.time, judgedAt, 10);
    line(pen, [xy(0, -400), xy(0, -190)], '#ffd76b', 2);
    line(
      pen,
      [xy(0, -140), xy(0, -100)],
      streak < 1 ? '#ffffff' : '#ffffff50',
      3,
      streak < 1 ? [] : [3, 7],
    );
    placed(pen, { y: -190, angle: spinAt(bout.time) + TAU / 4 }, () => {
      for (const angle of sticks)
        drawLimb(pen, [vec.fromAngle(angle, 24), vec.fromAngle(angle, 46)], color, 3.5);
      disc(pen, ORIGIN, 30, lit(pen, '#eaa94f', 30, 1.6));
      star(pen, ORIGIN, 20, { stroke: '#a8621f', width: 1.6 }, { points: 8, waist: 0.7 });
      for (const angle of berries)
        disc(pen, vec.fromAngle(angle, 33), 7.5, outlined('#ff3a5c', 1.4));
    });
    for (const stick of range(left))
      drawLimb(
        pen,
        [xy((stick - (left - 1) / 2) * 4, -48), xy((stick - (left - 1) / 2) * 9, -92)],
        color,
        3,
      );
    stand(ORIGIN);
  },
};

export const tossShow: ShowOf<typeof toss> = {
  title: t('Pan Toss'),
  rule: t('Tap just as you land, to fly higher'),
  sky: SKIES.indigo,
  drawLane({ power, landsAt }, { pen, bout, color, stand }) {
    const share = progress(bout.time, landsAt - flightTicksOf(power), flightTicksOf(power));
    const dip = 10 * thereAndBack(progress(bout.time, landsAt, 9));
    for (const mark of range(MOST_POWER))
      star(pen, xy(-34, -110 - mark * 24), 6, mark < power ? color : '#ffffff28');
    shape(
      pen,
      'M-20 0Q-24-16-12-24Q-10-14-4-16Q-2-28 6-30Q8-16 14-20Q24-12 20 0z',
      lit(pen, '#ff7a2a', 20, 1),
    );
    placed(pen, { y: -26 + dip }, () => {
      box(pen, rect(26, -6, 19, 6), 3, outlined(color, 1.3));
      shape(pen, 'M-34-6Q-30 9 0 9Q30 9 34-6z', lit(pen, '#4a4863', 30, 1.6));
      oval(pen, xy(0, -6), 34, 6, outlined('#77759a', 1.4));
      if (share > 0.5)
        oval(pen, xy(0, -6), 34 + 90 * (1 - share), 6 + 20 * (1 - share), {
          stroke: color,
          width: 2,
        });
    });
    stand(
      xy(0, -30 + dip - (45 + 23 * power) * 4 * share * (1 - share)),
      power > 3 ? share * TAU : 0,
    );
  },
};
