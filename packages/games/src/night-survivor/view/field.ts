/** All that is out in the night, in the world's own units. */
import { type Vec, vec } from '@playloft/engine/rules';
import {
  contains,
  disc,
  fade,
  glow,
  inset,
  line,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  type Stage,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawBar, drawDial } from '../../kits/gauges/view/gauges';
import { drawPuppet, stamp } from '../../kits/puppets/view/puppet';
import { BREEDS } from '../foes';
import { KINDLE_RADIUS, KINDLE_TICKS, LAMP_RADIUS, LAMP_TICKS, type Move } from '../rules';
import { EVOLVED, type Flame, fullWax, rankOf, type State, STILL } from '../state';
import { FUSE_TICKS } from '../weapons';
import { CANDLES, DARK_LAMP, EMBER, FOES, LIT_LAMP, RAINDROP } from './cast';
import { GEAR } from './gear';

type NightStage = Stage<State, Move>;

function drawFlame(stage: NightStage, pen: Pen, flame: Flame): void {
  const { weapon, radius, age, life, x, y } = flame;
  const share = age / life;
  const color = rankOf(stage.state, weapon) === EVOLVED ? '#ff9af0' : '#ffd23f';
  const { icon } = GEAR[weapon];
  const scale = Math.round(radius / 4) / 8;
  if (weapon === 'halo')
    return disc(pen, flame, radius, {
      fill: fade(color, 0.15),
      stroke: fade(color, 0.6),
      width: 2.5,
    });
  if (weapon === 'bell')
    return disc(pen, flame, radius * Math.sqrt(share), {
      stroke: fade(color, 1 - share),
      width: 12,
    });
  if (weapon === 'drips')
    return placed(pen, { opacity: Math.min(0.75, 4 * (1 - share)) }, () =>
      stamp(stage, pen, weapon, icon, { x, y, scale: scale * 0.8 }),
    );
  if (weapon === 'match')
    return placed(pen, { x, y, angle: age / 3, scale }, () => drawPuppet(pen, icon));
  if (weapon === 'bolt') {
    disc(pen, flame, radius, fade('#bff0ff', 0.6 * (1 - share)));
    return line(
      pen,
      [xy(x + 20, y - 260), xy(x - 14, y - 130), xy(x + 14, y - 110), xy(x - 8, y - 40), flame],
      fade('#e6faff', 1 - share),
      6,
    );
  }
  if (weapon === 'cracker' && age > FUSE_TICKS) {
    const burst = (age - FUSE_TICKS) / (life - FUSE_TICKS);
    return star(
      pen,
      flame,
      radius * (0.7 + 0.4 * burst),
      { fill: fade(color, 0.8 * (1 - burst)), stroke: fade('#ff5d3d', 1 - burst), width: 5 },
      { points: 11, waist: 0.65 },
    );
  }
  if (weapon === 'cracker')
    return stamp(stage, pen, weapon, icon, {
      x,
      y: y - 60 * Math.sin((Math.PI * age) / FUSE_TICKS),
      scale: 0.375,
    });
  if (weapon === 'spark')
    line(
      pen,
      [flame, vec.subtract(flame, vec.scale(flame.velocity, Math.min(age, 4)))],
      fade(color, 0.5),
      radius * 0.6,
    );
  stamp(stage, pen, weapon, icon, { x, y, scale: Math.min(0.5, scale * 1.25) });
}

function drawLamps(stage: NightStage, pen: Pen): void {
  const { lamps, ticks } = stage.state;
  for (const lamp of lamps) {
    const left = (lamp.litUntil - ticks) / LAMP_TICKS;
    if (left > 0) {
      glow(pen, lamp, LAMP_RADIUS * 1.3, '#ffd98a', 0.55);
      drawDial(pen, lamp, LAMP_RADIUS, left, '#ffe9a8', 3);
    } else {
      disc(pen, lamp, KINDLE_RADIUS, {
        fill: '#ffe08a14',
        stroke: '#ffe08a90',
        width: 2.5,
        dash: [9, 9],
      });
      if (lamp.kindled > 0)
        drawDial(pen, lamp, KINDLE_RADIUS, lamp.kindled / KINDLE_TICKS, '#ffd23f', 7);
    }
    stamp(stage, pen, `lamp-${left > 0}`, left > 0 ? LIT_LAMP : DARK_LAMP, {
      x: lamp.x,
      y: lamp.y - 48,
      scale: 1.2,
    });
  }
}

export function drawField(stage: NightStage, pen: Pen, hero: Vec, sight: Rect): void {
  const { state, timeMs } = stage;
  const { candle, ticks } = state;
  const room = inset(sight, -60);
  placed(pen, hero, () =>
    stage.cached(pen, 'light', rectAround(xy(0, 0), 440), (easel) =>
      glow(easel, xy(0, 0), 220, '#ffcf7a', 0.42),
    ),
  );
  drawLamps(stage, pen);
  const isLow = ({ weapon }: Flame): boolean => weapon === 'drips' || weapon === 'halo';
  for (const flame of state.flames.filter(isLow)) drawFlame(stage, pen, flame);
  for (const { x, y, worth } of state.embers.filter((ember) => contains(room, ember)))
    stamp(stage, pen, 'ember', EMBER, { x, y, scale: worth > 9 ? 0.5 : worth > 2 ? 0.34 : 0.25 });
  for (const foe of state.foes
    .filter((one) => contains(room, one))
    .sort((one, other) => one.y - other.y)) {
    const { kind, x, y, charge } = foe;
    if (charge && charge.until - ticks > 42)
      line(pen, [foe, vec.add(foe, vec.scale(charge, 42))], '#ff5d5d50', 16);
    stamp(stage, pen, kind, FOES[kind], {
      x,
      y,
      scale: BREEDS[kind].radius / 29,
      phase: timeMs / 420 + foe.id / 4,
      isFlipped: kind === 'slug' && x > hero.x,
      isStruck: ticks - foe.struckAt < 4,
    });
    if (kind === 'owl')
      drawBar(pen, rect(x - 40, y - 70, 80, 7), foe.health / foe.full, '#ff5d7a', '#120c30');
  }
  const isWalking = candle.heading !== STILL && state.offers.length === 0;
  const isFlipped = candle.heading > 4 && candle.heading < 12;
  placed(pen, { opacity: candle.wax > 0 ? 1 : 0.4 }, () =>
    stamp(stage, pen, state.hero, CANDLES[state.hero], {
      x: hero.x,
      y: hero.y - 8,
      scale: 0.72,
      phase: timeMs / (isWalking ? 300 : 1600),
      isFlipped,
      isStruck: candle.safeUntil - ticks > 22,
    }),
  );
  for (const flame of state.flames.filter((one) => !isLow(one))) drawFlame(stage, pen, flame);
  for (const { x, y } of state.drops) stamp(stage, pen, 'rain', RAINDROP, { x, y, scale: 0.36 });
  const share = Math.max(0, candle.wax) / fullWax(state);
  drawBar(
    pen,
    rect(hero.x - 24, hero.y + 30, 48, 7),
    share,
    share < 0.35 ? '#ff5d5d' : '#8affa0',
    '#120c30',
  );
}
