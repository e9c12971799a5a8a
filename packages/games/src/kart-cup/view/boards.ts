/** What shows before and after a race: the track's name, the start's lights and the cup's table. */
import { at, range, TICKS_PER_SECOND } from '@playloft/engine/rules';
import {
  box,
  chip,
  disc,
  glow,
  headline,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rect,
  rectAround,
  text,
  xy,
} from '@playloft/engine/stage';
import { ordinal } from '@playloft/engine/words';
import { DRIVERS } from '../drivers';
import { t } from '../messages';
import { placeInCup, standingsOf } from '../rules';
import { PLAYER, type State } from '../state';
import { LEVELS, TRACKS } from '../tracks';
import { drawBadge, type KartStage, PLATE } from './hud';
import { INK } from './icons';

const ROW = 26;

function drawTable(stage: KartStage, pen: Pen, x: number, y: number): void {
  const { race, points, gained } = stage.state;
  box(pen, rect(x, y, 190, ROW * points.length + 12), 14, PLATE);
  standingsOf(stage.state).forEach((id, row) => {
    const middle = y + 6 + ROW * (row + 0.5);
    const { driver } = at(race.karts, id);
    const style = { size: 14, color: id === PLAYER ? INK : '#ffffff' };
    if (id === PLAYER) box(pen, rect(x + 4, middle - ROW / 2, 182, ROW), 10, '#ffd23f');
    text(pen, String(row + 1), xy(x + 17, middle), style);
    drawBadge(stage, pen, driver, xy(x + 40, middle), 10);
    text(pen, DRIVERS[driver].name, xy(x + 57, middle), { ...style, align: 'left' });
    text(pen, `+${at(gained, id)}`, xy(x + 150, middle), { ...style, size: 11, align: 'right' });
    text(pen, String(at(points, id)), xy(x + 178, middle), { ...style, align: 'right' });
  });
}

/** Each bar is half full for the usual figure, and full at this much above it. */
const TRAITS = [
  [t('Speed'), 'speed', 0.022],
  [t('Pickup', { context: 'acceleration' }), 'pickup', 0.42],
  [t('Turning'), 'turning', 0.17],
] as const;

function drawDriverCard(stage: KartStage, pen: Pen, x: number, y: number): void {
  const { driver } = at(stage.state.race.karts, PLAYER);
  box(pen, rect(x, y, 190, 66), 14, PLATE);
  drawBadge(stage, pen, driver, xy(x + 34, y + 26), 18);
  text(pen, DRIVERS[driver].name, xy(x + 34, y + 55), { size: 12 });
  TRAITS.forEach(([label, trait, spread], row) => {
    const middle = y + 16 + 17 * row;
    const share = 0.5 + (DRIVERS[driver][trait] - 1) / (2 * spread);
    text(pen, label, xy(x + 68, middle), { size: 11, align: 'left' });
    box(pen, rect(x + 116, middle - 4, 64, 8), 4, '#ffffff38');
    box(pen, rect(x + 116, middle - 4, 64 * share, 8), 4, '#ffd23f');
  });
}

function billOf({ level, round }: State): string {
  const { name, tracks, laps, cup } = at(LEVELS, level - 1);
  if (tracks.length > 1)
    return t('{name} · race {race} of {total}', { name, race: round + 1, total: tracks.length });
  return t('{name} · {laps, plural, one {# lap} other {# laps}}', {
    name: LEVELS.findLast((other) => other.cup === cup)?.name ?? name,
    laps,
  });
}

export function drawGrid(stage: KartStage, pen: Pen): void {
  const { state, size } = stage;
  const middle = size.width / 2;
  headline(pen, at(TRACKS, state.race.track).name, xy(middle, 44), {
    size: 38,
    color: '#ffd23f',
    edge: INK,
    angle: -0.02,
  });
  chip(pen, billOf(state), xy(middle, 86));
  const invitation = size.touch ? t('Tap to race') : t('Press Space to race');
  const scale = 1 + 0.05 * pulse(stage.timeMs, 1100);
  placed(
    pen,
    { x: middle, y: size.height - (size.touch && size.portrait ? 128 : 34), scale },
    () => {
      chip(pen, invitation, ORIGIN, { size: 19, background: '#ffd23f', color: INK });
    },
  );
  if (state.round > 0)
    drawTable(stage, pen, size.portrait ? middle - 95 : 16, size.portrait ? 108 : 16);
  else drawDriverCard(stage, pen, size.portrait ? middle - 95 : 16, size.portrait ? 106 : 150);
}

export function drawLights(stage: KartStage, pen: Pen): void {
  const { ticks } = stage.state.race;
  if (ticks > 0.7 * TICKS_PER_SECOND) return;
  const centre = xy(stage.size.width / 2, 132);
  const lit = 4 + Math.floor(ticks / TICKS_PER_SECOND);
  const color = ticks >= 0 ? '#3dff8a' : '#ff4050';
  box(pen, rectAround(centre, 138, 50), 25, { fill: INK, stroke: '#ffffff', width: 3 });
  for (const light of range(3)) {
    const spot = xy(centre.x + 43 * (light - 1), centre.y);
    if (light < lit) glow(pen, spot, 34, color);
    disc(pen, spot, 16, light < lit ? color : '#3d3866');
  }
}

export function titleOf(state: State): string {
  const place = placeInCup(state);
  const { name, tracks } = at(LEVELS, state.level - 1);
  if (tracks.length === 1)
    return place <= 3
      ? t('{place} place!', { place: ordinal(place) })
      : t('{place} place', { place: ordinal(place) });
  return place === 1
    ? t('{name} champion!', { name })
    : t('{place} in the {name}', { place: ordinal(place), name });
}

export function drawPrizeGiving(stage: KartStage, pen: Pen): void {
  const { state, size } = stage;
  // The gantry's chequers lie behind it.
  box(pen, rectAround(xy(size.width / 2, 44), Math.min(size.width - 12, 400), 56), 20, INK);
  headline(pen, titleOf(state), xy(size.width / 2, 42), {
    size: 30,
    color: '#ffd23f',
    edge: INK,
    angle: -0.02,
  });
  if (state.round > 0 && !size.portrait) drawTable(stage, pen, 10, 84);
}
