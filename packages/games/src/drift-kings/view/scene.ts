/** All that moves on a pass: the car, its smoke, and the lanterns. */
import { type Diorama, model, part, type Point, type Pose, setPose } from '@playloft/engine/3d';
import { vec } from '@playloft/engine/rules';
import { darken, glow, type Pen, xy } from '@playloft/engine/stage';
import { flat, raised } from '../../kits/outdoors/view/points';
import { poseOn } from '../../kits/racing/ribbon';
import { addCar, carOf } from '../../kits/racing/view/cars';
import { addSkidMarks } from '../../kits/racing/view/skids';
import { courseOf } from '../course';
import { isSliding } from '../drift';
import type { Car, CarId, State } from '../state';
import { STYLES } from './garage';
import { ASPHALT, buildMountain, fineLantern } from './mountain';

/** A slide is drawn deeper than it is, since the camera follows her round. */
const SHOWINESS = 1.45;
const POLE_METRES = 3.6;

export interface Scene {
  diorama: Diorama;
  drawHalos(pen: Pen): void;
  /** Returns the rear tyres that are sliding. */
  move(car: Car, state: Pick<State, 'lit' | 'clock'>, ghost?: Car): Point[];
}

export function buildScene(
  stage: Parameters<typeof buildMountain>[0],
  level: number,
  id: CarId,
): Scene {
  const { ribbon, lanterns, half } = courseOf(level);
  const diorama = buildMountain(stage, level);
  const hers = addCar(diorama, STYLES[id]);
  const shade = diorama.flock(model(carOf(STYLES[id])), 1, { finish: 'glassy' });
  const unlit = diorama.flock(model(fineLantern('#f3ecff', 0.55)), lanterns.length);
  const alight = diorama.flock(model(fineLantern('#ffd75c', 1)), lanterns.length);
  const skid = addSkidMarks(diorama, darken(ASPHALT, 0.45));
  const poles = lanterns.map(({ along, edge }) => poseOn(ribbon, along, edge * (half + 0.4)));
  diorama.scatter(
    model([
      part('post', '#e5404f', [0.35, POLE_METRES, 0.35], [0, POLE_METRES / 2, 0], { glow: 0.5 }),
    ]),
    poles,
  );

  let rising: Pose[] = [];

  const poseOf = ({ along, side, course, slip }: Car): Pose & { yaw: number } => {
    const pose = poseOn(ribbon, along, side);
    return {
      ...pose,
      pitch: pose.pitch * Math.cos(slip),
      yaw: pose.yaw + course + SHOWINESS * slip,
    };
  };

  return {
    diorama,
    drawHalos(pen) {
      for (const lantern of rising) {
        const [centre, top] = [
          diorama.onStage(lantern),
          diorama.onStage({ ...lantern, y: lantern.y + 3.4 }),
        ];
        if (centre && top)
          glow(pen, centre, Math.min(160, vec.distance(centre, top)), '#ffb52e', 0.55);
      }
    },
    move(car, { lit, clock }, ghost) {
      const pose = poseOf(car);
      setPose(hers.mount, pose);
      hers.stand({
        lock: -0.7 * car.slip + 0.2 * car.slipRate,
        roll: -0.13 * car.slip,
        pitch: 0,
        metres: car.along,
      });
      shade.show(ghost ? [poseOf(ghost)] : []);
      unlit.show(
        poles.flatMap((pole, index) =>
          lit[index] === null ? { ...pole, y: pole.y + POLE_METRES + 0.8, scale: 1.2 } : [],
        ),
      );
      // A lit lantern is swept along ahead of her as it rises, so that she sees it go.
      rising = lanterns.flatMap(({ along, edge }, index) => {
        const since = lit[index];
        if (typeof since !== 'number') return [];
        const seconds = Math.max(0, clock - since) / 60;
        const swept = 120 * (1 - Math.exp(-seconds / 3.6));
        return {
          ...poseOn(
            ribbon,
            along + swept,
            (edge * half) / (1 + seconds / 2),
            POLE_METRES + 0.8 + 2.2 * seconds,
          ),
          pitch: 0.2 * Math.sin(3 * seconds),
          scale: 1.2,
        };
      });
      alight.show(rising);
      if (!isSliding(car)) return [];
      const tyres = [-0.94, 0.94].map((side) =>
        raised(vec.add(flat(pose), vec.rotate(xy(-1.3, side), pose.yaw)), pose.y + 0.1),
      );
      skid(tyres.map((at, index) => ({ id: String(index), at })));
      return tyres;
    },
  };
}
