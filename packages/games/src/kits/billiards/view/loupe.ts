/** A magnifying glass on the spot where the cue ball will strike, for a table that is small. */
import { at, maxBy, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  clipped,
  createCamera,
  darken,
  disc,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shadow,
  xy,
} from '@playloft/engine/stage';
import { sight } from '../../table/collisions';
import { ballOf, CUE, HALF_LENGTH, HALF_WIDTH, TABLE } from '../table';
import type { Aim, CueStage } from './aim';

const RADIUS = 58;
const POWER = 2.2;
/** Stage units to the centimetre, above which the balls need no help. */
const AMPLE_ZOOM = 2.2;

/** Far cheaper than the table itself, as it is drawn in every frame. */
export function drawPlainTable(pen: Pen, cloth: string): void {
  box(pen, rectAround(ORIGIN, 4 * HALF_LENGTH), 0, darken(cloth, 0.35));
  box(pen, rectAround(ORIGIN, 2 * HALF_LENGTH, 2 * HALF_WIDTH), 0, cloth);
  for (const pocket of TABLE.pockets) disc(pen, pocket, pocket.radius, '#0a0618');
}

/** `paint` draws the table and its balls as the glass's own camera sees them. */
export function drawLoupe(
  stage: CueStage,
  pen: Pen,
  camera: Camera,
  { cueBall, angle }: Pick<Aim, 'cueBall' | 'angle'>,
  paint: (close: Camera) => void,
): void {
  const { balls } = stage.state;
  const { ghost, contact } = sight(
    ballOf(CUE, cueBall, at(balls, CUE).radius),
    angle,
    balls.slice(1),
    TABLE,
  );
  if (camera.zoom > AMPLE_ZOOM || !stage.size.touch) return;
  const corners = [-1, 0, 1].flatMap((along) =>
    [-1, 1].map((across) => xy(along * 0.66 * HALF_LENGTH, across * 0.36 * HALF_WIDTH)),
  );
  const struck = contact?.kind === 'disc' ? contact.other : ghost;
  const onward = vec.add(ghost, vec.scale(vec.normalize(vec.subtract(struck, ghost)), HALF_LENGTH));
  const gapTo = (spot: Vec, end: Vec): number =>
    vec.distance(spot, vec.nearestOnSegment(spot, ghost, end));
  // It may hide the cue, but not the ball that is struck, or the way that it will go.
  const clearest =
    maxBy(corners, (spot) => gapTo(spot, onward) + 0.5 * gapTo(spot, cueBall)) ?? ORIGIN;
  const centre = stage.tweens.point('loupe', camera.toStage(clearest), { durationMs: 200 });
  const opacity = stage.tweens.value('loupe shown', Number(contact?.kind === 'disc'));
  if (opacity === 0) return;
  placed(pen, { opacity }, () => {
    shadow(pen, xy(centre.x + 4, centre.y + 7), RADIUS + 16, RADIUS + 16, 0.7);
    clipped(pen, rectAround(centre, 2 * RADIUS), RADIUS, () =>
      paint(
        createCamera({ focus: ghost, at: centre, zoom: POWER * camera.zoom, angle: camera.angle }),
      ),
    );
    disc(pen, centre, RADIUS, { stroke: '#f3d58a', width: 3.5 });
  });
}
