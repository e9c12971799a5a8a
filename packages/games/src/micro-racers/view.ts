import type { Shot } from '@playloft/engine/3d';
import { at, lerp, vec } from '@playloft/engine/rules';
import {
  easeBack,
  ORIGIN,
  placed,
  sounds,
  type Stage,
  type Summary,
  type View,
} from '@playloft/engine/stage';
import { ordinal } from '@playloft/engine/words';
import { createFollower } from '../kits/outdoors/view/follower';
import { raised } from '../kits/outdoors/view/points';
import type { Medal } from '../kits/racing/medals';
import { bendOver } from '../kits/racing/road';
import { clockOf } from '../kits/racing/view/clock';
import { drawMedal, medalTitle } from '../kits/racing/view/medals';
import { createPacer } from '../kits/racing/view/pacer';
import { bot } from './bot';
import { t } from './messages';
import { isOver, peopleOf, placeIn, QUALIFYING, rules } from './rules';
import type { Car, Cue, Move, State } from './state';
import { LAPS, trackOf } from './tracks';
import { createSteering } from './view/controls';
import { drawHud } from './view/hud';
import { buildScene } from './view/scene';
import { CLICK, TUNE, ZOOM } from './view/sound';

const FILMING = {
  wide: { behind: 16, above: 17, ahead: 7, degrees: 84 },
  upright: { behind: 15, above: 19, ahead: 7, degrees: 88 },
  turnLagMs: 260,
};
const CLICK_EVERY_MS = 70;

function medalFor(place: number): Medal {
  return ([3, 2, 1] as const)[place - 1] ?? 0;
}

function summaryOf(state: State): Summary {
  const people = peopleOf(state);
  const hers = at(people, 0);
  const place = placeIn(state, hers);
  if (people.length > 1) {
    const places = people.map((car) => placeIn(state, car));
    const facts = places.map(
      (each, seat) => [t('Player {number}', { number: seat + 1 }), ordinal(each)] as const,
    );
    return {
      title: places.includes(1)
        ? t('Player {number} wins!', { number: places.indexOf(1) + 1 })
        : t('The computer wins'),
      facts,
    };
  }
  if (hers.homeAt === null) return { title: t('Left on the mat') };
  const medal = medalFor(place);
  return {
    title: medal > 0 ? medalTitle(medal) : t('{place} place', { place: ordinal(place) }),
    stars: place > QUALIFYING ? 0 : medal,
    facts: [
      [t('Place', { context: 'in a race' }), ordinal(place)],
      [t('Time'), clockOf(hers.homeAt)],
    ],
  };
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { level } = stage.state;
  const scene = buildScene(stage, level, stage.state.cars);
  const { diorama } = scene;
  const { effects, tweens } = stage;
  const camera = createFollower(stage, FILMING);
  const steering = createSteering(stage);
  const pacer = createPacer(stage, rules, bot);
  let clickMs = 0;
  let hasZoomed = false;

  /** From high above, with north at the top, taking in everyone who is still racing. */
  function groupShot(people: readonly Car[]): Shot {
    const racing = people.filter(({ homeAt }) => homeAt === null);
    const spots = (racing.length > 0 ? racing : people).map((car) =>
      vec.add(car, vec.scale(car.velocity, 0.35)),
    );
    const middle = vec.scale(spots.reduce(vec.add), 1 / spots.length);
    const spread = Math.max(...spots.map((spot) => vec.distance(spot, middle)));
    const height = tweens.chase('height', 50 + 1.9 * spread, 300);
    const to = { x: tweens.chase('x', middle.x, 140), y: 0, z: tweens.chase('z', middle.y, 140) };
    return { from: { x: to.x, y: height, z: to.z + 0.35 * height }, to, degrees: 84 };
  }

  return {
    ...steering,
    endHoldMs: 1300,
    draw(pen, { previous, blend, ghost, elapsedMs }) {
      const { state, timeMs } = stage;
      const cars = state.cars.map((car, seat) => {
        const before =
          vec.distance(at(previous.cars, seat), car) > 3 ? car : at(previous.cars, seat);
        return {
          ...car,
          ...vec.mix(before, car, blend),
          heading: lerp(before.heading, car.heading, blend),
          airTicks: Math.max(0, car.airTicks - blend),
        };
      });
      const people = cars.filter(({ skill }) => skill === null);
      const hers = at(people, 0);
      const isRacing = state.clock !== null && !isOver(state);
      const shade = ghost ?? (people.length === 1 ? pacer() : undefined);
      scene.show(cars, (state.clock ?? 0) + blend, elapsedMs, shade?.cars[0]);
      diorama.aim(
        people.length > 1
          ? groupShot(people)
          : camera.follow(
              { ...raised(hers, 0), yaw: hers.heading, rush: hers.zoomTicks > 0 ? 0.6 : 0 },
              elapsedMs,
            ),
      );
      stage.music(
        TUNE,
        isRacing ? (hers.metres > (LAPS - 1) * trackOf(level).road.length ? 1 : 0.6) : 0,
      );
      if (isRacing) stage.hum(150 + 6 * vec.length(hers.velocity), 0.07);
      const winder = people.find(({ wound }) => wound > 0 && wound < 1);
      if (isRacing && winder && timeMs > clickMs) {
        clickMs = timeMs + CLICK_EVERY_MS;
        stage.sound(CLICK, { step: Math.round(8 * winder.wound) });
      }
      if (!diorama.draw(pen, elapsedMs)) return;
      drawHud(pen, stage.size, state, cars, diorama);
      steering.drawButtons?.(pen);
    },
    cue(cue) {
      if (cue.kind === 'count') {
        stage.sound(sounds.note, { step: cue.seconds > 0 ? 2 : 7 });
        return effects.shout(cue.seconds > 0 ? String(cue.seconds) : t('Go!'), {
          color: '#ffd23f',
          y: 150,
        });
      }
      const car = at(stage.state.cars, cue.seat);
      if (cue.kind === 'lifted' || cue.kind === 'knock')
        diorama.emit(
          { at: raised(car, 1.5), color: '#ffffff', size: 0.9, lifeMs: 450, spread: 9 },
          14,
        );
      if (car.skill !== null) return;
      if (cue.kind === 'jump') stage.sound(sounds.bounce);
      if (cue.kind === 'lifted') stage.sound(sounds.pop);
      if (cue.kind === 'lap') effects.shout(t('Last lap!'), { color: '#ffffff', y: 150, size: 34 });
      if (cue.kind === 'zoom') {
        hasZoomed ||= cue.percent > 50;
        stage.sound(ZOOM, { volume: cue.percent / 100 });
      } else if (cue.kind === 'knock') {
        stage.sound(sounds.clack);
        stage.rumble(0.6, 120);
        camera.jolt(0.4);
      } else if (cue.kind === 'finish') {
        stage.sound(cue.place <= 2 ? sounds.cheer : sounds.sigh);
        if (cue.place === 1) effects.confetti();
        if (medalFor(cue.place) > 0)
          effects.play(1300, (pen, share) =>
            placed(
              pen,
              { x: stage.size.width / 2, y: 150, scale: 4 * easeBack(Math.min(1, 4 * share)) },
              () => drawMedal(pen, ORIGIN, medalFor(cue.place)),
            ),
          );
      }
    },
    coach() {
      const { clock, cars } = stage.state;
      const hers = at(cars, 0);
      if (clock === null) return { words: t('Steer to start. Your car goes by itself.') };
      if (level > 2 || hasZoomed || hers.homeAt !== null) return undefined;
      if (hers.wound > 0.7) return { words: t('Now let go!') };
      const isBend = Math.abs(bendOver(trackOf(level).road, hers.along, 40)) > 0.012;
      return isBend
        ? { words: stage.size.touch ? t('Hold Wind as you turn') : t('Hold Space as you turn') }
        : undefined;
    },
    summary: () => summaryOf(stage.state),
  };
}
