import { at, clamp, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  chip,
  disc,
  drawBackdrop,
  fade,
  formatScore,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rectAround,
  sphere,
  star,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { radiansOf } from '../kits/arcade/compass';
import { drawLives, drawTally } from '../kits/arcade/view/tally';
import { INK, outlined } from '../kits/arcade/view/toon';
import { drawDial } from '../kits/gauges/view/gauges';
import { isCurled } from './harm';
import { middleOf } from './maze';
import { t } from './messages';
import { FIRST_NIGHT, isBoss, roomsOf } from './missions';
import { ROUNDS_TO_WIN } from './rules';
import { trace } from './shells';
import type { Cue, State, Tank } from './state';
import { createControls, type TankStage } from './view/controls';
import { drawBomb, drawNight } from './view/dangers';
import { react } from './view/feedback';
import { cameraFor, drawLawn, drawPerk, drawTile, PERK_ART, TILE } from './view/garden';
import { MARCH } from './view/music';
import { drawBall, drawBug, drawNutTank, isModel, SEAT_COLORS } from './view/tanks';

/** By the mission in which each first appears. */
const NEWS: Partial<Record<number, string>> = {
  24: t('A caterpillar eats the hedge that you hide behind'),
  28: t('A stink bug blows up after it is hit'),
  33: t('Mud slows you, and ants are quick'),
  37: t('Hit a pill bug with a bank shot, or as it aims'),
  41: t('Shoot a puffball when bugs are near it'),
  45: t('A nurse mends wrecks, so stop her first'),
  49: t('Toadstools bounce every seed, theirs too'),
  53: t('Bombs come over hedges: keep moving'),
  57: t('A firefly’s spark follows you'),
  61: t('Two moths hatch from each cocoon'),
};

function drawTank({ state, timeMs }: TankStage, pen: Pen, tank: Tank, spot: Vec): void {
  const { kind, hearts, mostHearts, isAiming, id } = tank;
  const isFoe = id >= state.people;
  if (hearts === 0) return star(pen, spot, 34, '#2a1a1040', { points: 9, waist: 0.6 });
  const path = trace(
    state.tiles,
    tank,
    isFoe ? tank.wanted : tank.heading,
    isAiming ? 13 : 1.8,
  ).map((point) => vec.scale(point, TILE));
  if ((isAiming && !tank.gun.lobs) || !isFoe)
    line(pen, path, isFoe ? '#ff2e4d' : '#ffffff', 6, [2, 15]);
  const tread = 40 * (tank.x + tank.y);
  const isFaint = (kind === 'moth' && !isAiming) || (!isFoe && tank.safeTicks > 0);
  disc(pen, vec.add(spot, xy(4, 6)), 38, '#14300f30');
  placed(
    pen,
    {
      ...spot,
      angle: radiansOf(tank.heading),
      scale: isBoss(kind) ? 1.3 : kind === 'ant' ? 0.8 : isFoe ? 1 : 1.12,
      opacity: isFaint ? 0.3 + 0.3 * pulse(timeMs, 400) : 1,
    },
    () =>
      isModel(kind)
        ? drawNutTank(pen, kind, at(SEAT_COLORS, id), tread)
        : isCurled(tank)
          ? drawBall(pen)
          : drawBug(pen, kind, tread),
  );
  if (tank.bark > 0) disc(pen, spot, 52, { stroke: '#8a5528', width: 7, dash: [22, 11] });
  if (hearts < mostHearts && (isFoe || state.people > 1))
    drawDial(pen, spot, 48, hearts / mostHearts, '#ff5d5d', 6);
}

function drawHeader({ state, size }: TankStage, pen: Pen): void {
  const { hearts, mostHearts } = at(state.tanks, 0);
  if (state.people > 1) {
    return state.wins.forEach((wins, seat) =>
      drawTally(
        pen,
        xy(size.width / 2 + 92 * (seat - (state.people - 1) / 2), 22),
        `${wins}/${ROUNDS_TO_WIN}`,
        () => sphere(pen, ORIGIN, 14, at(SEAT_COLORS, seat)),
      ),
    );
  }
  drawLives(pen, xy(12 + 11.5 * mostHearts, 22), hearts, mostHearts);
  chip(
    pen,
    t('Room {room} of {rooms}', { room: state.room + 1, rooms: roomsOf(state.level) }),
    xy(size.width - 58, 22),
    { size: 14 },
  );
  state.perks.forEach((perk, index) =>
    placed(pen, { x: size.width - 126 - 16 * index, y: 22, scale: 0.42 }, () =>
      drawPerk(pen, perk),
    ),
  );
}

export function createView(stage: TankStage): View<State, Cue> {
  const controls = createControls(stage, () => cameraFor(stage.size).angle);
  return {
    ...controls,
    draw(pen, { previous, blend }) {
      const { state, size } = stage;
      const camera = cameraFor(size);
      stage.music(MARCH, state.step === 'fight' ? 0.4 + state.room / 5 : 0.1);
      drawBackdrop(stage, pen, (ground, area) => drawLawn(ground, area, camera, state.level));
      state.tiles.forEach((tile, cell) => {
        if (tile === 'lawn') return;
        placed(
          pen,
          { ...camera.toStage(vec.scale(middleOf(cell), TILE)), scale: camera.zoom },
          () =>
            stage.cached(pen, tile, rectAround(ORIGIN, TILE + 20), (sprite) =>
              drawTile(sprite, tile, state.level),
            ),
        );
      });
      camera.look(pen, () => {
        for (const tank of state.tanks.toSorted(
          (a, b) => Math.sign(a.hearts) - Math.sign(b.hearts),
        )) {
          const before = previous.room === state.room ? previous.tanks[tank.id] : undefined;
          drawTank(stage, pen, tank, vec.scale(vec.mix(before ?? tank, tank, blend), TILE));
        }
        if (state.level >= FIRST_NIGHT && state.people === 1 && state.step === 'fight')
          drawNight(pen, vec.scale(at(state.tanks, 0), TILE));
        for (const bomb of state.bombs) if (bomb.side !== 0) drawBomb(pen, bomb);
        for (const shell of state.shells) {
          const spot = vec.scale(vec.add(shell, vec.scale(shell.velocity, blend - 1)), TILE);
          line(
            pen,
            [spot, vec.subtract(spot, vec.scale(shell.velocity, 5 * TILE))],
            '#ffffff80',
            9,
          );
          disc(
            pen,
            spot,
            9 + 2 * shell.damage,
            outlined(shell.side < state.people ? at(SEAT_COLORS, shell.side) : '#ff2e4d', 3),
          );
        }
      });
      for (const offer of state.offers) {
        const spot = camera.toStage(vec.scale(offer, TILE));
        placed(pen, { ...spot, scale: camera.zoom * (1 + 0.12 * pulse(stage.timeMs, 800)) }, () =>
          drawPerk(pen, offer.perk),
        );
        chip(pen, PERK_ART[offer.perk].name, xy(clamp(spot.x, 46, size.width - 46), spot.y + 24), {
          size: 11,
        });
      }
      const dimming = stage.tweens.value(
        'dimming',
        state.step === 'pause' && state.ticks > 52 ? 0.45 : 0,
        { durationMs: 260 },
      );
      if (dimming > 0) box(pen, wholeOf(size), 0, fade(INK, dimming));
      drawHeader(stage, pen);
      controls.draw(pen);
    },
    cue: (cue) => react(stage, cue),
    coach() {
      const { state, size } = stage;
      if (stage.fresh)
        return {
          words: t('Drive, and fire at the bugs'),
          path: [xy(70, size.height - 60), xy(70, size.height - 120)],
        };
      if (state.step === 'choice') return { words: t('Drive onto the part that you want') };
      const news = state.room < 2 ? NEWS[state.level] : undefined;
      if (news) return { words: news };
      return stage.newcomer && state.room === 1
        ? { words: t('Hold Fire to line up a bank shot') }
        : undefined;
    },
    summary() {
      const { people, wins, step, tanks, room } = stage.state;
      const { hearts, mostHearts } = at(tanks, 0);
      if (people > 1)
        return { title: t('Player {number} wins', { number: wins.indexOf(ROUNDS_TO_WIN) + 1 }) };
      if (step === 'lost')
        return {
          title: hearts > 0 ? t('Out of time') : t('Cracked!'),
          facts: [[t('Rooms cleared'), formatScore(room)]],
        };
      return {
        title: t('Garden cleared!'),
        stars: 1 + Number(2 * hearts > mostHearts) + Number(hearts === mostHearts),
      };
    },
  };
}
