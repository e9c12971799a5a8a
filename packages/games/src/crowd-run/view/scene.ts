/** The crowd and its foes, on their road. */
import { createDiorama, type Diorama, model, part, type Point, setPose } from '@playloft/engine/3d';
import { at, clamp, lerp, PI, range } from '@playloft/engine/rules';
import { easeIn, easeOut, type Size, type Underlay } from '@playloft/engine/stage';
import { cheering, leaping, running, type Stance, standing } from '../../kits/figures/view/stances';
import { type Actor, createTroupe } from '../../kits/figures/view/troupe';
import { chase } from '../../kits/outdoors/view/points';
import { figuresOf, MOST_FIGURES, PLACES } from '../crowd';
import { LEVELS_A_LAND } from '../levels';
import { metresOf } from '../rows';
import { CLUB_REACH, CLUB_TICKS, STAND_OFF, type State } from '../rules';
import { CLANS, CLUB, GOBLIN, trollOf } from './cast';
import { LANDS } from './props';
import { buildRoad } from './road';

export interface Moment {
  x: number;
  z: number;
  ticks: number;
  timeMs: number;
  elapsedMs: number;
}

export interface Scene {
  diorama: Diorama;
  /** Throws a Viking through the air. */
  fling(from: Point, velocity: Point): void;
  show(this: void, state: State, moment: Moment): void;
}

const SCALE = 0.62;
const TROLL_SCALE = 4.2;
const MOST_FLUNG = 16;
const MOST_GOBLINS = 45;

/** How high the club is, from 0 on the ground to 1. */
function heftOf(fightTicks: number): number {
  const swing = (fightTicks % CLUB_TICKS) / CLUB_TICKS;
  if (fightTicks < CLUB_TICKS * 0.9) return 1;
  return swing > 0.9 ? 1 - easeIn((swing - 0.9) / 0.1) : easeOut(clamp((swing - 0.12) / 0.4, 0, 1));
}

function goblinsOf({ rows, row: first, fightTicks }: State, { timeMs, z }: Moment): Actor[] {
  const index = rows.findIndex(
    ({ kind }, row) => kind === 'goblins' && row >= first && row < first + 3,
  );
  const band = rows[index];
  if (band?.kind !== 'goblins') return [];
  const charge = index === first ? Math.min(1, fightTicks / 8) : 0;
  return PLACES.slice(0, Math.min(MOST_GOBLINS, band.count)).map((place, goblin) => ({
    x: metresOf(index) + 0.6 * place.x - 1.5 * charge,
    y: 0,
    z: lerp(2.8 * place.z, z + 1.4 * place.z, charge),
    yaw: PI,
    scale: SCALE * 1.1,
    stance: cheering(timeMs + 90 * goblin),
  }));
}

export function createScene(
  stage: { size: Size; underlay?: Underlay },
  { level, rows, clan }: State,
): Scene {
  const land = at(LANDS, Math.floor((level - 1) / LEVELS_A_LAND));
  const diorama = createDiorama(stage, { ...land.sky.weather, fogMetres: 150 });
  const showRoad = buildRoad(diorama, land, rows);
  const vikings = createTroupe(diorama, CLANS[clan], MOST_FIGURES + MOST_FLUNG, {});
  const blots = diorama.flock(model([part('cone', '#1d1440', [0.75, 0.02, 0.75])]), MOST_FIGURES, {
    finish: 'glassy',
  });
  const goblins = createTroupe(diorama, GOBLIN, MOST_GOBLINS, {});
  const troll = createTroupe(diorama, trollOf(...land.troll));
  const club = diorama.add(model(CLUB), { castsShadow: true });
  const mark = diorama.add(
    model([part('box', '#ff1f3d', [8, 0.1, 2 * CLUB_REACH], [0, 0, 0], { glow: 1 })]),
    { finish: 'glassy' },
  );
  /** Each figure trails its place a little, and a new one springs from the middle. */
  let offsets: { x: number; z: number }[] = [];
  let flung: { from: Point; velocity: Point; seconds: number }[] = [];
  let lastZ: number | undefined;
  let toppled = 0;

  function crowdOf(state: State, { x, z, timeMs, elapsedMs }: Moment): Actor[] {
    const drift = z - (lastZ ?? z);
    const isNew = lastZ === undefined;
    lastZ = z;
    offsets = PLACES.slice(0, figuresOf(state.mustered)).map((place, figure) => {
      const was = offsets[figure] ?? (isNew ? place : { x: 0, z: 0 });
      return {
        x: chase(was.x, place.x, elapsedMs, 130),
        z: chase(was.z - drift * 0.1 * (figure % 4), place.z, elapsedMs, 90),
      };
    });
    const stanceOf = (figure: number): Stance => {
      if (state.owed === 0) return cheering(timeMs + 70 * figure);
      return state.hasBegun ? running(timeMs / 62 + 1.7 * figure) : standing(timeMs + 300 * figure);
    };
    return offsets.flatMap((offset, figure) =>
      state.fallen.includes(figure)
        ? []
        : {
            x: x + offset.x,
            y: 0,
            z: z + offset.z,
            scale: SCALE * (0.92 + 0.09 * (figure % 3)),
            yaw: state.hasBegun ? clamp(3 * drift, -0.6, 0.6) : PI,
            stance: stanceOf(figure),
          },
    );
  }

  function flyers(elapsedMs: number): Actor[] {
    flung = flung
      .map((flyer) => ({ ...flyer, seconds: flyer.seconds + elapsedMs / 1000 }))
      .filter(({ seconds }) => seconds < 0.9);
    return flung.map(({ from, velocity, seconds }) => ({
      x: from.x + velocity.x * seconds,
      y: from.y + (velocity.y - 12 * seconds) * seconds,
      z: from.z + velocity.z * seconds,
      pitch: 9 * seconds,
      scale: SCALE,
      stance: leaping(-1),
    }));
  }

  function showTroll({ row, fightTicks, owed, clubZ }: State, { timeMs, elapsedMs }: Moment): void {
    const x = metresOf(rows.length) + 2;
    const fought = row === rows.length ? fightTicks : 0;
    const heft = heftOf(fought);
    toppled = chase(toppled, Number(owed === 0), elapsedMs, 260);
    const z = chase(club.position.z, clubZ, elapsedMs, 120);
    const arm = [lerp(1.1, 2.7, heft), 0.3, -0.15] as const;
    const stance: Stance = {
      ...standing(timeMs),
      lean: 0.45 * (1 - heft),
      arms: [arm, [0.3, 0.9, 0.7]],
    };
    troll.show([
      { x, y: toppled, z: z - 1.6, yaw: PI, pitch: 1.5 * toppled, scale: TROLL_SCALE, stance },
    ]);
    setPose(club, {
      x: x - lerp(2.6, 0.7, heft),
      y: lerp(2.8, 6, heft) * (1 - toppled),
      z,
      yaw: PI,
      pitch: lerp(-0.35, 1.9, heft) * (1 - toppled),
      scale: 0.85,
    });
    mark.visible = owed > 0 && fought % CLUB_TICKS >= 25;
    mark.position.set(x - 2 - STAND_OFF, 0.02, clubZ);
  }

  return {
    diorama,
    fling(from, velocity) {
      if (flung.length < MOST_FLUNG) flung.push({ from, velocity, seconds: 0 });
    },
    show(state, moment) {
      const crowd = crowdOf(state, moment);
      showRoad(state.row, moment.ticks);
      vikings.show([...crowd, ...flyers(moment.elapsedMs)]);
      blots.show(
        range(crowd.length).map((figure) => ({
          x: at(crowd, figure).x,
          y: 0.03,
          z: at(crowd, figure).z,
        })),
      );
      goblins.show(goblinsOf(state, moment));
      showTroll(state, moment);
    },
  };
}
