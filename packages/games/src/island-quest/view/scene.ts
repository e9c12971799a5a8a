import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  type Camera,
  centreOf,
  contains,
  disc,
  divide,
  easeOut,
  glow,
  inset,
  ORIGIN,
  oval,
  type Pen,
  placed,
  progress,
  pulse,
  radial,
  rays,
  type Rect,
  rect,
  shadow,
  type Stage,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawLayers } from '../../kits/arcade/view/layers';
import { sightOf } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { leanOf } from '../../kits/cups/input';
import { drawBar } from '../../kits/gauges/view/gauges';
import { errandOf } from '../errands';
import { BREEDS, isShelled, isWarning } from '../foes';
import { tileAt } from '../ground';
import { isRolling, placeOf, ROLL_TICKS, ROLLING_TICKS, SWING_TICKS } from '../hero';
import { guardianHealth, middleOf, ROOM, roomOf } from '../maps';
import type { Move } from '../rules';
import type { Foe, State } from '../state';
import { isInSight } from '../trials';
import { hasHazard } from '../voyage';
import { drawPuffin, drawSword, FOE_ART, GUISE_ART, SHELL } from './folk';
import { drawGale, drawSpikes, drawStones } from './hazards';
import { drawChest, drawTiles, TILE } from './land';

export type QuestStage = Stage<State, Move>;

function drawRooms(stage: QuestStage, pen: Pen, sight: Rect): void {
  const { state } = stage;
  const place = placeOf(state);
  const across = place.columns / ROOM;
  for (const room of range(place.zones.length)) {
    const area = rect((room % across) * ROOM, Math.floor(room / across) * ROOM, ROOM, ROOM);
    const drawn = inset(rect(area.x * TILE, area.y * TILE, ROOM * TILE, ROOM * TILE), -1);
    const isInView =
      drawn.x < sight.x + sight.width &&
      drawn.x + drawn.width > sight.x &&
      drawn.y < sight.y + sight.height &&
      drawn.y + drawn.height > sight.y;
    if (!isInView) continue;
    const left = range(ROOM + 2)
      .map((row) =>
        place.tiles.slice(
          (area.y + row - 1) * place.columns + area.x - 1,
          (area.y + row - 1) * place.columns + area.x + ROOM + 1,
        ),
      )
      .join('')
      .replaceAll(/[^brL]/g, '').length;
    stage.cached(pen, `${state.place} ${room} ${left}`, drawn, (picture) =>
      drawTiles(picture, state, place, area),
    );
  }
}

function drawFoe(stage: QuestStage, pen: Pen, foe: Foe): void {
  const { timeMs, state } = stage;
  const { breed, hurtTicks, health } = foe;
  const art =
    breed === 'guardian'
      ? GUISE_ART[placeOf(state).guise]
      : isShelled(foe)
        ? SHELL
        : FOE_ART[breed];
  const squash = 0.07 * Math.sin(timeMs / 190 + foe.home.x) + (isWarning(foe) ? 0.14 : 0);
  shadow(pen, xy(0, breed === 'guardian' ? 30 : 16), TILE * BREEDS[breed].radius * 1.2, 8, 0.4);
  if (isWarning(foe)) glow(pen, ORIGIN, 2 * TILE * BREEDS[breed].radius, '#ff2e4d', 0.7);
  placed(
    pen,
    { x: isWarning(foe) ? 2 * Math.sin(timeMs / 25) : 0, scale: xy(1 + squash, 1 - squash) },
    () => drawLayers(pen, art, hurtTicks > 8 ? ['#ffffff', 0.6] : undefined),
  );
  if (breed === 'guardian')
    drawBar(
      pen,
      rect(-34, -76, 68, 7),
      health / guardianHealth(state.level, state.place),
      '#ff4f6a',
      '#17113a90',
    );
}

function drawHero({ state, timeMs }: QuestStage, pen: Pen): void {
  const { facing, swingTicks, rollTicks, safeTicks, input, hero } = state;
  const swept = easeOut(progress(SWING_TICKS - swingTicks, 0, 7));
  const sweep = state.hasWhirl ? TAU : 2.4;
  const from = vec.angleOf(facing) - sweep / 2;
  const stride = vec.length(leanOf(input)) > 0 ? Math.sin(timeMs / 65) : 0;
  const spin = isRolling(state)
    ? ((ROLL_TICKS - rollTicks) / ROLLING_TICKS) * TAU * (facing.x < 0 ? -1 : 1)
    : 0;
  shadow(pen, xy(0, 15), 20, 8, 0.45);
  if (swingTicks > 8) {
    arc(pen, ORIGIN, 46, [from, from + sweep * swept], { stroke: '#ffffff90', width: 18 });
    placed(pen, { angle: from + sweep * swept }, () => drawSword(pen));
  }
  placed(
    pen,
    { y: -6, angle: spin, opacity: safeTicks > 0 ? 0.55 + 0.3 * pulse(timeMs, 400) : 1 },
    () => placed(pen, { y: 6 }, () => drawPuffin(pen, hero, facing, stride)),
  );
  if (tileAt(placeOf(state), state.at) === 'w')
    oval(pen, xy(0, 9), 21, 10, { fill: '#55cdf0', stroke: '#ffffff', width: 2 });
}

export function drawScene(stage: QuestStage, pen: Pen, camera: Camera, hero: Vec): void {
  const { state, size } = stage;
  const place = placeOf(state);
  const sight = sightOf(camera, wholeOf(size));
  const atTile = (spot: Vec, paint: () => void): void =>
    contains(inset(sight, -90), vec.scale(spot, TILE))
      ? placed(pen, vec.scale(spot, TILE), paint)
      : undefined;
  box(pen, wholeOf(size), 0, state.place === 0 ? '#2fa8dc' : '#1c1636');
  camera.look(pen, () => {
    drawRooms(stage, pen, sight);
    drawStones(pen, state);
    drawSpikes(pen, state, hero);
    for (const chest of place.chests.filter((one) => isInSight(place, one)))
      atTile(middleOf(place, chest.cell), () => drawChest(pen, chest.isOpen));
    for (const foe of place.foes) atTile(foe, () => drawFoe(stage, pen, foe));
    atTile(hero, () => drawHero(stage, pen));
    for (const shot of state.shots)
      atTile(shot, () =>
        star(pen, ORIGIN, 10, outlined('#ff4f6a', 1.5), { points: 7, waist: 0.65 }),
      );
    if (state.step === 'won')
      atTile(vec.add(middleOf(place, place.tiles.indexOf('*')), xy(0, -1.5)), () =>
        rays(pen, ORIGIN, 420, '#fff27a'),
      );
  });
  drawGale(pen, state, wholeOf(size), stage.timeMs);
  const [reach, gloom] = hasHazard(state.level, 'dark') ? [230, '#140c30e8'] : [380, '#140c30a0'];
  if (state.place > 0)
    box(
      pen,
      wholeOf(size),
      0,
      radial(pen, camera.toStage(vec.scale(hero, TILE)), reach, [[0.35, '#140c3000'], gloom]),
    );
}

/** The rooms that she has seen, with the one that she wants starred. */
export function drawChart({ state, size }: QuestStage, pen: Pen): void {
  const place = placeOf(state);
  const [across, down] = [place.columns / ROOM, place.rows / ROOM];
  const area = rect(size.width - 14 * across - 10, 10, 14 * across, 14 * down);
  const rooms = divide(area, across, down, 1.5);
  box(pen, inset(area, -4), 7, '#17113ac0');
  rooms.forEach((room, index) => box(pen, room, 2, place.seen[index] ? '#8fd0a8' : '#ffffff20'));
  star(
    pen,
    centreOf(at(rooms, roomOf(place, middleOf(place, errandOf(state).cell)))),
    6.5,
    '#ffd23f',
  );
  disc(pen, centreOf(at(rooms, roomOf(place, state.at))), 3.6, outlined('#ff4f4f', 1));
}
