import { model, type Pose } from '@playloft/engine/3d';
import { at, clamp, vec } from '@playloft/engine/rules';
import {
  type Coaching,
  easeInOut,
  type Frame,
  type Pen,
  progress,
  type Summary,
  type View,
} from '@playloft/engine/stage';
import { flat, raised } from '../kits/outdoors/view/points';
import { drawSpeedLines } from '../kits/outdoors/view/air';
import { clockOf } from '../kits/racing/view/clock';
import { t } from './messages';
import { bendOver } from '../kits/racing/road';
import { courseOf } from './course';
import { canFire } from './items';
import { TOP_SPEED } from './kart';
import { COUNTDOWN_TICKS, isHome } from './race';
import { placeInCup, PODIUM, standingsOf } from './rules';
import { type Cue, type Kart, PLAYER, type Race, type State } from './state';
import { LEVELS } from './tracks';
import { drawGrid, drawLights, drawPrizeGiving, titleOf } from './view/boards';
import { CAST, kartOf } from './view/cast';
import { react, TYRE_SQUEAL } from './view/feedback';
import { drawHud, drawNameTag, type KartStage } from './view/hud';
import { TUNES } from './view/music';
import { createSteering } from './view/steering';
import { buildVenue, type Venue } from './view/venue';

const SWING_TICKS = 80;
const SQUEAL_EVERY_MS = 130;
const STALLED_MS = 200;
const GEARS = 3;

/** The camera faces the kart on the grid and after the flag, and swings round in between. */
function swingOf(race: Race, ticks: number): number {
  const home = at(race.karts, PLAYER).lapTicks[race.laps - 1];
  if (home !== undefined) return easeInOut(progress(ticks, home, SWING_TICKS));
  return 1 - easeInOut(progress(ticks, -COUNTDOWN_TICKS, SWING_TICKS));
}

function intensityOf({ stage, race }: State): number {
  if (stage !== 'racing' || race.ticks < 0) return 0;
  const lapsDone = at(race.karts, PLAYER).lapTicks.length;
  return lapsDone >= race.laps - 1 ? 1 : 0.5 + 0.25 * lapsDone;
}

/** The note climbs through each gear and drops at the change. */
function engineHertz({ speed, controls, isFlying }: Kart, isWaiting: boolean): number {
  if (isWaiting) return controls.drift ? 130 : 58;
  const revs = (speed / TOP_SPEED) * GEARS;
  const gear = Math.min(GEARS - 1, Math.floor(revs));
  return 62 + 20 * gear + 52 * (revs - gear) + (isFlying ? 30 : 0);
}

function summaryOf(state: State): Summary {
  const { lapTicks } = at(state.race.karts, PLAYER);
  const laps = lapTicks.map((ticks, lap) => ticks - (lapTicks[lap - 1] ?? 0));
  const total = lapTicks[state.race.laps - 1];
  const times =
    total === undefined
      ? []
      : ([
          [t('Time'), clockOf(total)],
          [t('Best lap'), clockOf(Math.min(...laps))],
        ] as const);
  return {
    title: titleOf(state),
    stars: clamp(PODIUM + 1 - placeInCup(state), 0, PODIUM),
    facts: state.round > 0 ? [[t('Cup points'), String(at(state.points, PLAYER))]] : times,
  };
}

export function createView(stage: KartStage): View<State, Cue> {
  const learnt = new Set<'drift' | 'item'>();
  let built: Venue | undefined;
  let showGhost: ((poses: Pose[]) => void) | undefined;
  let squealMs = 0;
  let heard = { ticks: 0, timeMs: 0 };

  function venueNow(): Venue {
    if (built?.track === stage.state.race.track) return built;
    showGhost = undefined;
    return (built = buildVenue(stage, stage.state.race));
  }

  function moveGhost({ diorama, ground }: Venue, { race }: State): void {
    const ghost = at(race.karts, PLAYER);
    showGhost ??= diorama.flock(model(kartOf(CAST[ghost.driver])), 1, { finish: 'glassy' }).show;
    if (race.track !== stage.state.race.track) return showGhost([]);
    const height = ground.under(ghost, ghost.surface === 'cut' ? 'cut' : ghost.along) + ghost.air;
    showGhost([{ ...raised(ghost, height), yaw: ghost.heading }]);
  }

  function makeNoise(player: Kart): void {
    const { ticks } = stage.state.race;
    if (ticks !== heard.ticks) heard = { ticks, timeMs: stage.timeMs };
    // A race that was given up stands still under the result.
    if (stage.timeMs - heard.timeMs > STALLED_MS) return;
    stage.hum(engineHertz(player, ticks <= 0), 0.22);
    if (player.drift === 0 || player.isFlying || stage.timeMs < squealMs) return;
    squealMs = stage.timeMs + SQUEAL_EVERY_MS;
    stage.sound(TYRE_SQUEAL);
  }

  function drawPodium(pen: Pen, venue: Venue, elapsedMs: number): void {
    const { state, timeMs } = stage;
    venue.racers.dress([], [], venue.diorama.scene.position, 0);
    venue.diorama.aim(venue.showPodium(standingsOf(state), state.round > 0, timeMs));
    if (venue.diorama.draw(pen, elapsedMs)) drawPrizeGiving(stage, pen);
  }

  function drawRace(
    pen: Pen,
    venue: Venue,
    { previous, blend, ghost, elapsedMs }: Frame<State>,
  ): void {
    const { state, size, calm, timeMs } = stage;
    const { race } = state;
    const { diorama, racers, camera } = venue;
    const kart = at(race.karts, PLAYER);
    const ticks = race.ticks - 1 + blend;
    const before = previous.race.track === race.track ? previous.race : race;
    const poses = racers.move(before.karts, race.karts, blend, elapsedMs);
    const pose = at(poses, PLAYER);
    const shot = camera.follow({
      kart,
      pose,
      swing: swingOf(race, ticks),
      portrait: size.portrait,
      calm,
      elapsedMs,
    });
    diorama.aim(shot);
    racers.dress(race.karts, poses, shot.from, elapsedMs);
    venue.movePickups(race, ticks, timeMs);
    venue.stirAir(shot, elapsedMs);
    if (ghost) moveGhost(venue, ghost);
    if (!diorama.draw(pen, elapsedMs)) return;

    if (state.stage === 'grid') return drawGrid(stage, pen);
    makeNoise(kart);
    if (isHome(race, kart)) return;
    if (!calm) drawSpeedLines(pen, size, camera.rush(), timeMs);
    const tail = raised(vec.subtract(flat(pose), vec.fromAngle(kart.travel, 1.4)), pose.y);
    const rival = race.karts.find(({ place }) => place === kart.place - 1);
    const above = rival && at(poses, rival.id);
    const head = above && diorama.onStage({ ...above, y: above.y + 2.7 });
    if (rival && head && race.ticks > 0) drawNameTag(pen, rival, head, vec.distance(kart, rival));
    drawHud(stage, pen, race, diorama.onStage(tail));
    drawLights(stage, pen);
  }

  function lesson(): string | undefined {
    const { level, race } = stage.state;
    const { touch } = stage.size;
    const kart = at(race.karts, PLAYER);
    if (level > 1 || isHome(race, kart) || kart.lapTicks.length > 1) return undefined;
    if (race.ticks < 0) return t('Just steer. Your kart speeds up by itself.');
    if (!learnt.has('item') && canFire(kart))
      return touch ? t('Tap Item to use it') : t('Press X to use your item');
    if (learnt.has('drift')) return undefined;
    if (kart.drift !== 0) return t('Wait for blue sparks, then let go');
    const isBend = Math.abs(bendOver(courseOf(race.track).road, kart.along, 70)) > 0.006;
    if (!isBend) return undefined;
    return touch ? t('Hold Drift as you turn') : t('Hold Space as you turn');
  }

  return {
    ...createSteering(stage),
    endHoldMs: 2600,
    summary: () => summaryOf(stage.state),
    draw(pen, frame) {
      const { state } = stage;
      stage.music(at(TUNES, at(LEVELS, state.level - 1).cup), intensityOf(state));
      if (state.stage === 'done') drawPodium(pen, venueNow(), frame.elapsedMs);
      else drawRace(pen, venueNow(), frame);
    },
    cue(cue) {
      if (cue.kind === 'used' && cue.kart === PLAYER) learnt.add('item');
      if (cue.kind === 'boost' && cue.kart === PLAYER && cue.from === 'drift') learnt.add('drift');
      react(stage, venueNow(), cue);
    },
    coach(): Coaching | undefined {
      const words = stage.state.stage === 'done' ? undefined : lesson();
      return words === undefined ? undefined : { words };
    },
  };
}
