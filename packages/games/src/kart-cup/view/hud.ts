/** What floats over the race: place, lap, gems, the item, the map and the drift's charge. */
import { at, clamp, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  chip,
  disc,
  fade,
  headline,
  line,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  pulse,
  type Rect,
  rect,
  rectAround,
  type Stage,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';
import { ordinal } from '@playloft/engine/words';
import { clockOf } from '../../kits/racing/view/clock';
import { courseOf, cutPointAt } from '../course';
import { type DriverId, DRIVERS } from '../drivers';
import { ITEMS } from '../items';
import { tierOf, TIERS } from '../kart';
import { t } from '../messages';
import { gapAlong } from '../../kits/racing/road';
import type { Move } from '../rules';
import { type Kart, PLAYER, type Race, type State } from '../state';
import { CAST } from './cast';
import { drawFace, drawGem, INK, ITEM_ICONS } from './icons';
import { TIER_COLORS } from './racers';
import { MEDALS } from './venue';

export type KartStage = Stage<State, Move>;

export const PLATE = fade(INK, 0.72);
const NAMED_METRES = 38;
const MAP_UNITS = 92;
const WARNING_METRES = 70;

export function itemSlot({ width }: StageSize): Rect {
  return rectAround(xy(width / 2, 42), 62);
}

export function drawBadge(
  stage: KartStage,
  pen: Pen,
  driver: DriverId,
  centre: Vec,
  radius: number,
): void {
  placed(pen, { ...centre, scale: radius / 27 }, () => {
    stage.cached(pen, `badge ${driver}`, rectAround(ORIGIN, 100), (picture) => {
      disc(picture, ORIGIN, 27, { fill: CAST[driver].paint, stroke: '#ffffff', width: 4 });
      drawFace(picture, driver);
    });
  });
}

function drawMap(stage: KartStage, pen: Pen, { track, karts }: Race): void {
  const { road, cut } = courseOf(track);
  const [xs, ys] = [road.marks.map(({ x }) => x), road.marks.map(({ y }) => y)];
  const [right, top] = [Math.max(...xs), Math.min(...ys)];
  const zoom = MAP_UNITS / Math.max(right - Math.min(...xs), Math.max(...ys) - top);
  const corner = xy(stage.size.width - 16, 18);
  const onMap = (point: Vec): Vec =>
    vec.add(corner, vec.scale(vec.subtract(point, xy(right, top)), zoom));

  const area = rect(corner.x - MAP_UNITS - 8, corner.y - 8, MAP_UNITS + 16, MAP_UNITS + 16);
  stage.cached(pen, `map ${track}`, area, (picture) => {
    const lap = road.marks.map(onMap);
    const shortCut = [cut.start, cutPointAt(cut, cut.length)].map(onMap);
    line(picture, shortCut, PLATE, 5);
    polygon(picture, lap, { stroke: PLATE, width: 9 });
    line(picture, shortCut, '#ffd23f', 2, [2, 4]);
    polygon(picture, lap, { stroke: '#ffffff', width: 4.5 });
    box(picture, rectAround(at(lap, 0), 3, 11), 1, '#f2384a');
  });
  for (const kart of karts.slice(1)) {
    disc(pen, onMap(kart), 3.6, { fill: CAST[kart.driver].paint, stroke: INK, width: 1.2 });
  }
  drawBadge(stage, pen, at(karts, PLAYER).driver, onMap(at(karts, PLAYER)), 7.5);
}

function drawItem(stage: KartStage, pen: Pen, { item, timers }: Kart): void {
  const slot = itemSlot(stage.size);
  const isReady = item !== null && timers.roulette === 0;
  box(pen, slot, 18, {
    fill: fade(INK, item ? 0.72 : 0.3),
    stroke: isReady ? '#ffd23f' : '#ffffff90',
    width: 3,
  });
  if (!item) return;
  const shown = isReady ? item : at(ITEMS, Math.floor(timers.roulette / 7) % ITEMS.length);
  const centre = xy(slot.x + slot.width / 2, slot.y + slot.height / 2);
  const scale = isReady ? 1 + 0.08 * pulse(stage.timeMs, 700) : 0.8;
  placed(pen, { ...centre, scale, opacity: isReady ? 1 : 0.7 }, () => ITEM_ICONS[shown](pen));
  if (isReady && !stage.size.touch) {
    chip(pen, 'X', xy(centre.x + 30, centre.y + 26), {
      size: 11,
      background: '#ffffff',
      color: INK,
    });
  }
}

/** Three bars, so that a tier is not told by its colour alone. */
function drawCharge(pen: Pen, kart: Kart, centre: Vec): void {
  box(pen, rectAround(centre, 88, 13), 7, PLATE);
  TIERS.forEach(({ charge }, tier) => {
    const from = TIERS[tier - 1]?.charge ?? 0;
    const share = clamp((kart.charge - from) / (charge - from), 0, 1);
    const color = at(TIER_COLORS, share === 1 ? tierOf(kart) : 0);
    if (share > 0)
      box(pen, rect(centre.x - 41 + 28 * tier, centre.y - 3.5, 26 * share, 7), 3.5, color);
  });
}

function drawOrder(stage: KartStage, pen: Pen, { karts }: Race): void {
  for (const { id, driver, place } of karts) {
    const y = stage.tweens.value(`order ${id}`, 96 + place * 23);
    drawBadge(stage, pen, driver, xy(id === PLAYER ? 30 : 22, y), id === PLAYER ? 13 : 9.5);
  }
}

/** Names the rival who is next to be passed. `head` is where that shows, from `metres` away. */
export function drawNameTag(pen: Pen, { driver }: Kart, head: Vec, metres: number): void {
  const opacity = clamp((NAMED_METRES - metres) / 8, 0, 1) * clamp(metres / 4, 0, 1);
  placed(pen, { ...head, opacity }, () => {
    text(pen, DRIVERS[driver].name, xy(0, -8), { size: 13, outline: INK });
  });
}

/** `tail` is where the back of the player's kart shows. */
export function drawHud(stage: KartStage, pen: Pen, race: Race, tail: Vec | undefined): void {
  const { size } = stage;
  const player = at(race.karts, PLAYER);
  const color = MEDALS[player.place - 1] ?? '#8fd8ff';
  headline(pen, ordinal(player.place), xy(54, 33), { size: 44, color, edge: INK, angle: -0.06 });
  box(pen, rect(10, 62, 112, 38), 12, PLATE);
  const lap = Math.min(race.laps, player.lapTicks.length + 1);
  text(pen, t('Lap {lap}/{total}', { lap, total: race.laps }), xy(18, 74), {
    size: 15,
    align: 'left',
  });
  text(pen, clockOf(race.ticks), xy(18, 90), { size: 12, align: 'left', color: '#cfd4ff' });
  placed(pen, { x: 91, y: 81, scale: 0.4 }, () => drawGem(pen));
  text(pen, String(player.gems), xy(108, 81), { size: 15 });
  drawItem(stage, pen, player);
  drawMap(stage, pen, race);
  if (!size.portrait && !size.touch) drawOrder(stage, pen, race);
  if (!tail) return;

  if (player.drift !== 0)
    drawCharge(pen, player, xy(size.width / 2, Math.min(tail.y + 18, size.height - 14)));
  const { road } = courseOf(race.track);
  const isChased = race.rockets.some(
    ({ target, along }) =>
      target === PLAYER && Math.abs(gapAlong(road, along, player.along)) < WARNING_METRES,
  );
  if (!isChased) return;
  placed(
    pen,
    { x: tail.x + 78, y: tail.y - 24, scale: 0.7 + 0.12 * pulse(stage.timeMs, 400) },
    () => {
      disc(pen, ORIGIN, 30, { fill: '#f2384a', stroke: '#ffffff', width: 4 });
      ITEM_ICONS.rocket(pen);
    },
  );
}
