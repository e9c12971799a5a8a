import { at, clamp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  disc,
  line,
  type Pen,
  placed,
  pulse,
  type Rect,
  rect,
  shape,
  type Stage,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sightOf } from '../../kits/arcade/view/scenery';
import { drawLives } from '../../kits/arcade/view/tally';
import { drawLimb, outlined } from '../../kits/arcade/view/toon';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { FRUITS_A_PERCH, perchUnder, placeOf } from '../course';
import { heartsOn } from '../levels';
import type { Move } from '../rules';
import { heroOf, RIVER, type State } from '../state';
import { targetOf } from '../tongue';
import { spotOf } from '../wildlife';
import { drawChameleon, HUES } from './chameleon';
import {
  drawDragonfly,
  drawFly,
  drawFruit,
  drawGeyser,
  drawHoop,
  drawHummingbird,
  drawLily,
  drawPerch,
  drawPuffball,
  drawWasp,
} from './creatures';
import { drawCanopy, drawForest } from './jungle';

export type JungleStage = Stage<State, Move>;

const SIGHT = { width: 580, height: 730, belowRiver: 60 };
const VINE = '#2f8a45';
const TONGUE_FLIGHT_TICKS = 4;

export function cameraOn({ size, tweens }: JungleStage, hero: Vec): Camera {
  const zoom = Math.min(size.width / SIGHT.width, size.height / SIGHT.height);
  const spare = size.height - SIGHT.height * zoom;
  return createCamera({
    focus: xy(tweens.chase('camera', hero.x, 55), RIVER + SIGHT.belowRiver),
    at: xy(size.width * 0.22, size.height - spare / 3),
    zoom,
  });
}

function drawFinish(pen: Pen, x: number): void {
  for (const flag of range(22)) {
    placed(pen, { x, y: RIVER - 44 - 42 * flag }, () =>
      shape(pen, 'M0 0L46 18L0 38z', outlined(flag % 2 ? '#ffffff' : at(HUES, flag % 3), 2)),
    );
  }
  drawLimb(pen, [xy(x, -400), xy(x, RIVER)], '#e2b866', 10);
}

function drawCourse({ state, timeMs }: JungleStage, pen: Pen, sight: Rect): void {
  const isSeen = ({ x }: Vec): boolean => x > sight.x - 140 && x < sight.x + sight.width + 140;
  const flap = 0.3 * Math.sin(timeMs / 60);
  const target = state.tongue ? undefined : targetOf(state);
  drawFinish(pen, state.finish);
  for (const x of state.geysers)
    if (isSeen(xy(x, 0))) placed(pen, { x, y: RIVER }, () => drawGeyser(pen, timeMs));
  for (const bumper of state.bumpers.filter(isSeen)) {
    if (bumper.kind === 'puffball')
      drawLimb(pen, [bumper, xy(bumper.x, bumper.y > 300 ? RIVER : sight.y)], '#f1e2c8', 8);
    placed(pen, bumper, () => (bumper.kind === 'lily' ? drawLily(pen) : drawPuffball(pen)));
  }
  for (const [index, fruit] of state.fruits.entries()) {
    if (!isSeen(fruit)) continue;
    const place = placeOf(fruit, state.ticks);
    if (index % FRUITS_A_PERCH === 0) {
      const perch = perchUnder(fruit);
      line(pen, [xy(perch.x - 48, sight.y), xy(perch.x - 48, perch.y + 32)], VINE, 4);
      placed(pen, perch, () => drawPerch(pen));
    }
    if (fruit.kind === 'carried')
      placed(pen, { x: place.x, y: place.y - 42 }, () => drawHummingbird(pen, flap));
    else if (fruit.kind === 'bungee') {
      const coil = range(9).map((turn) =>
        xy(place.x + (turn % 2 ? 15 : -15), place.y - 124 + 11 * turn),
      );
      line(
        pen,
        [xy(place.x, sight.y), xy(place.x, place.y - 130), ...coil, xy(place.x, place.y - 22)],
        '#ffd23f',
        5,
      );
    } else line(pen, [xy(place.x, sight.y), xy(place.x, place.y - 20)], VINE, 4);
    if (!fruit.isGone) placed(pen, place, () => drawFruit(pen, fruit));
    if (index === target)
      disc(pen, place, 38 + 4 * pulse(timeMs, 600), {
        stroke: '#ffffff',
        width: 5,
        dash: [13, 11],
      });
  }
  for (const treat of state.treats.filter(isSeen))
    placed(pen, spotOf(treat, state.ticks), () =>
      treat.kind === 'hoop' ? drawHoop(pen) : drawDragonfly(pen, flap),
    );
  for (const fly of state.flies.filter(isSeen))
    placed(pen, { x: fly.x, y: fly.y + 4 * Math.sin(timeMs / 200 + fly.x) }, () => drawFly(pen));
  for (const wasp of state.wasps.filter(isSeen))
    placed(pen, wasp, () => drawWasp(pen, wasp.hue, wasp.hue === state.hue, flap));
}

function drawHero({ state, tweens }: JungleStage, pen: Pen, hero: Vec): void {
  const { tongue } = state;
  const { velocity } = heroOf(state);
  const fruit = tongue && placeOf(at(state.fruits, tongue.fruit), state.ticks);
  const heading = fruit
    ? vec.angleOf(vec.subtract(fruit, hero))
    : clamp(velocity.y / 800, -0.9, 0.9);
  const angle = tweens.chase('heading', heading, 30);
  if (tongue && fruit) {
    const mouth = vec.add(hero, vec.fromAngle(angle, 44));
    const tip = vec.mix(mouth, fruit, Math.min(1, tongue.ticks / TONGUE_FLIGHT_TICKS));
    drawLimb(pen, [mouth, tip], '#ff8fb3', 7);
    disc(pen, tip, 10, outlined('#ff8fb3', 2));
  }
  placed(pen, { x: hero.x, y: hero.y, angle, scale: 1.1 }, () =>
    drawChameleon(pen, state.chameleon, state.hue, tongue !== null),
  );
}

export function drawScene(stage: JungleStage, pen: Pen, camera: Camera, hero: Vec): void {
  const { state, size } = stage;
  const origin = camera.toStage(xy(0, RIVER));
  drawForest(stage, pen, state.level, origin.y, -origin.x);
  camera.look(pen, () => {
    drawCourse(stage, pen, sightOf(camera, wholeOf(size)));
    if (hero.y < RIVER + 20) drawHero(stage, pen, hero);
  });
  drawCanopy(stage, pen, state.level, -origin.x);
  drawLives(pen, xy(50, 20), Math.max(0, state.hearts), heartsOn(state.level));
  drawMeter(
    pen,
    rect(size.width - 150, 11, 136, 16),
    clamp(hero.x / state.finish, 0, 1),
    '#ffd23f',
  );
}
