/** One track, built and peopled. */
import {
  createDiorama,
  type Diorama,
  model,
  type Part,
  part,
  type Point,
  setPose,
  type Shot,
} from '@playloft/engine/3d';
import { at, range, vec } from '@playloft/engine/rules';
import { flat, raised } from '../../kits/outdoors/view/points';
import { driftFlakes } from '../../kits/outdoors/view/air';
import { courseOf } from '../course';
import { markAt } from '../../kits/racing/road';
import { PLAYER, type Race } from '../state';
import { type Camera, createCamera } from './camera';
import { addCircuit } from './circuit';
import { addCountry } from './country';
import { type Ground, survey } from './ground';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { LEAF_CUP } from './leaf-cup';
import { addPickups } from './pickups';
import { addRacers, type Racers } from './racers';
import { STAR_CUP } from './star-cup';
import { SUN_CUP } from './sun-cup';
import { addTrackside } from './trackside';

const THEMES = [...SUN_CUP, ...LEAF_CUP, ...STAR_CUP];
export const MEDALS = ['#ffc61f', '#d5dcec', '#e08a4c'];
/** The podium stands this far past the line. Each step is given by its side and height. */
const PODIUM_METRES = 16;
const STEPS = [
  [0, 1.6],
  [2.7, 1.05],
  [-2.7, 0.6],
] as const;

export interface Venue {
  track: number;
  diorama: Diorama;
  ground: Ground;
  racers: Racers;
  camera: Camera;
  movePickups: ReturnType<typeof addPickups>;
  /** Lets snow, petals or embers drift in front of the camera. */
  stirAir(shot: Shot, elapsedMs: number): void;
  /** Stands the first three on the podium, and the player beside it if she is not among them. */
  showPodium(standings: readonly number[], hasTrophy: boolean, timeMs: number): Shot;
}

const trophy = (): Part[] => [
  part('dome', at(MEDALS, 0), [1.5, 2.4, 1.5], [0, 1.9, 0], { turn: [Math.PI, 0, 0], glow: 0.4 }),
  part('cone', at(MEDALS, 0), [1, 1, 1], [0, 0.5, 0], { glow: 0.4 }),
  part('ring', at(MEDALS, 0), [0.9, 1.4, 2.3], [0, 1.45, 0], {
    turn: [0, 0, Math.PI / 2],
    glow: 0.4,
  }),
];

export function buildVenue(
  stage: Parameters<typeof createDiorama>[0],
  { track, karts }: Race,
): Venue {
  const theme = at(THEMES, track);
  const diorama = createDiorama(stage, theme.weather);
  const ground = survey(courseOf(track));
  for (const add of [addCircuit, addCountry, addTrackside]) add(diorama, ground, theme);
  addHorizon(diorama, theme);
  const racers = addRacers(
    diorama,
    ground,
    theme,
    karts.map(({ driver }) => driver),
  );

  const yaw = markAt(ground.course.road, PODIUM_METRES).angle;
  const centre = ground.on(PODIUM_METRES);
  const byPodium = (ahead: number, side: number, height: number): Point =>
    raised(vec.add(flat(centre), vec.rotate({ x: ahead, y: side }, yaw)), centre.y + height);
  const steps = STEPS.flatMap(([side, height], place) => [
    part('box', '#ffffff', [3.4, height + 1, 2.7], [0, (height - 1.2) / 2, side], { glow: 0.35 }),
    part('box', at(MEDALS, place), [3.5, 0.2, 2.72], [0, height - 0.1, side], { glow: 0.3 }),
    ...range(place + 1).map((mark) =>
      part(
        'box',
        '#35314a',
        [0.1, 0.3, 0.16],
        [1.7, height - 0.42, side + 0.3 * (mark - place / 2)],
      ),
    ),
  ]);
  const podium = diorama.add(model(steps));
  const cup = diorama.add(model(trophy()), { finish: 'glossy' });
  setPose(podium, { ...centre, yaw });
  podium.visible = false;
  cup.visible = false;

  return {
    track,
    diorama,
    ground,
    racers,
    camera: createCamera(ground),
    movePickups: addPickups(diorama, ground, theme),
    stirAir({ from, to }, elapsedMs) {
      const ahead = raised(vec.mix(flat(from), flat(to), 2.4), to.y);
      if (theme.flakes) driftFlakes(diorama, ahead, theme.flakes, elapsedMs);
    },
    showPodium(standings, hasTrophy, timeMs) {
      podium.visible = true;
      cup.visible = hasTrophy;
      setPose(cup, { ...byPodium(0, 0, 4.2), yaw: timeMs / 700, scale: 0.7 });
      standings.forEach((id, place) => {
        const step = STEPS[place];
        const bounce = place === 0 ? 0.25 * Math.abs(Math.sin(timeMs / 240)) : 0;
        const spot = step
          ? byPodium(0, step[0], step[1] + bounce)
          : id === PLAYER && ground.on(PODIUM_METRES - 1.5, -5.6);
        racers.park(id, spot ? { ...spot, yaw } : undefined, timeMs);
      });
      const from = byPodium(
        stage.size.width < stage.size.height ? 16 : 14.5,
        1.2 * Math.sin(timeMs / 1800),
        3.6,
      );
      return { from, to: byPodium(0, 0, 2.2), degrees: 70 };
    },
  };
}
