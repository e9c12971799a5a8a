/** All that moves on a set. */
import { type Diorama, model, part, setPose } from '@playloft/engine/3d';
import { at, PI, vec } from '@playloft/engine/rules';
import { darken, xy } from '@playloft/engine/stage';
import { raised } from '../../kits/outdoors/view/points';
import { pointAt } from '../../kits/racing/road';
import { addCar, carOf } from '../../kits/racing/view/cars';
import { addSkidMarks } from '../../kits/racing/view/skids';
import { AIR_TICKS } from '../car';
import type { Car } from '../state';
import { featureAt, HALF_WIDTH, RADII, trackOf } from '../tracks';
import { buildSet, setOf } from './sets';
import { FAN_BLADES, FAN_STAND } from './things';
import { STYLES } from './toys';

export interface Scene {
  diorama: Diorama;
  show(cars: readonly Car[], clock: number, elapsedMs: number, ghost?: Car): void;
}

export function heightOf({ airTicks }: Car): number {
  const share = airTicks / AIR_TICKS;
  return 15 * share * (1 - share);
}

export function buildScene(
  stage: Parameters<typeof buildSet>[0],
  level: number,
  grid: readonly Car[],
): Scene {
  const { road, features } = trackOf(level);
  const set = setOf(level);
  const diorama = buildSet(stage, level);
  const models = grid.map(({ toy }) => addCar(diorama, STYLES[toy]));
  const shade = diorama.flock(model(carOf(STYLES[at(grid, 0).toy])), 1, { finish: 'glassy' });
  const rollers = diorama.flock(model(set.roller), 8, { castsShadow: true });
  const blades = diorama.flock(model(FAN_BLADES), 8);
  const gusts = diorama.flock(
    model([part('gem', '#bfefff', [5, 0.25, 0.4], [0, 0, 0], { glow: 1 })]),
    40,
  );
  const skid = addSkidMarks(diorama, darken(set.track[1], 0.2));
  const fans = features
    .filter(({ kind }) => kind === 'fan')
    .map(({ along, side, angle }) => ({
      along,
      way: Math.sign(side),
      yaw: angle - (Math.sign(side) * PI) / 2,
    }));
  const fanAt = (
    { along, way, yaw }: (typeof fans)[number],
    height: number,
  ): ReturnType<typeof raised> & { yaw: number } => ({
    ...raised(pointAt(road, along, way * (HALF_WIDTH + 11)), height),
    yaw,
  });
  diorama.scatter(
    model(FAN_STAND),
    fans.map((fan) => fanAt(fan, 0)),
  );

  return {
    diorama,
    show(cars, clock, elapsedMs, ghost) {
      cars.forEach((car, seat) => {
        const { heading, wheel, wound, zoomTicks, airTicks, velocity } = car;
        const { mount, ...toy } = at(models, seat);
        const pitch = airTicks > 0 ? 0.8 * (airTicks / AIR_TICKS - 0.5) : 0;
        // A wound car crouches, and a zooming one stretches.
        setPose(mount, {
          ...raised(car, heightOf(car)),
          yaw: heading,
          pitch,
          scale: 1.05,
          stretch: 1 - 0.16 * wound + (zoomTicks > 0 ? 0.08 : 0),
        });
        toy.stand({
          lock: 0.45 * wheel,
          roll: -0.1 * wheel,
          pitch: zoomTicks > 0 ? 0.07 : -0.05 * wound,
          metres: car.metres,
        });
        const tyres = [-1, 1].map((side) => ({
          id: `${seat} ${side}`,
          at: raised(vec.add(car, vec.rotate(xy(-1.4, side), heading)), 0.05),
        }));
        if (
          airTicks === 0 &&
          (wound > 0 || Math.abs(vec.cross(vec.fromAngle(heading), velocity)) > 7)
        )
          skid(tyres);
        if ((zoomTicks > 0 || wound === 1) && Math.random() < elapsedMs / 25) {
          for (const tyre of tyres)
            diorama.emit({
              at: { ...tyre.at, y: 0.5 + heightOf(car) },
              color: zoomTicks > 0 ? '#ffb01f' : '#7fe6ff',
              size: 0.6,
              lifeMs: 350,
              spread: 2.5,
            });
        }
      });
      shade.show(ghost ? [{ ...raised(ghost, heightOf(ghost)), yaw: ghost.heading }] : []);
      const rolling = features
        .filter(({ kind }) => kind === 'roller')
        .map((roller) => featureAt(road, roller, clock));
      rollers.show(
        rolling.map((roller) => ({
          ...raised(roller, RADII.roller),
          yaw: roller.angle + PI / 2,
          pitch: level % 3 === 2 ? 0 : -roller.side / RADII.roller,
        })),
      );
      blades.show(fans.map((fan) => ({ ...fanAt(fan, 6), roll: clock / 3 })));
      gusts.show(
        fans.flatMap(({ along, way, yaw }) =>
          [-7, -3.5, 0, 3.5, 7].map((offset) => ({
            ...raised(
              pointAt(
                road,
                along + offset,
                way * (16 - ((0.5 * clock + offset * offset + 2 * offset + 80) % 24)),
              ),
              1.5,
            ),
            yaw,
          })),
        ),
      );
    },
  };
}
