/** On a wide screen the whole pitch shows. On a narrow one the camera closes in on the play. */
import { at, clamp } from '@playloft/engine/rules';
import { type Camera, createCamera, type Stage, type StageSize, xy } from '@playloft/engine/stage';
import type { Move, State } from '../rules';
import { PITCH } from '../tuning';

const WHOLE_WIDTH = 2 * PITCH.halfWidth + 8;
/** One player's camera stays this close, and a ball beyond it is pointed out. */
const CLOSE_WIDTH = { least: 280, most: 350 };
/** Kept in sight on either side of the ball and of each person's player. */
const MARGIN = 52;

const grassOf = ({ height, portrait, touch }: StageSize): number =>
  portrait ? height * 0.66 : height - (touch ? 92 : 58);

/** Shows about `width` of the pitch, as near to `x` as the goals allow. */
export function cameraOn(size: StageSize, x: number, width: number): Camera {
  const grassY = grassOf(size);
  const zoom = Math.min(size.width / width, grassY / 275);
  const slack = Math.max(0, WHOLE_WIDTH - size.width / zoom) / 2;
  return createCamera({
    focus: xy(clamp(x, -slack, slack), 0),
    at: xy(size.width / 2, grassY),
    zoom,
  });
}

export const widestCamera = (size: StageSize): Camera => cameraOn(size, 0, WHOLE_WIDTH);

export function followPlay({ state, size, tweens }: Stage<State, Move>): Camera {
  if (!size.portrait) return widestCamera(size);
  const people = state.players.slice(0, state.cup === 'friend' || !state.live ? 2 : 1);
  const places = [
    ...people.map(({ x }) => x),
    state.ball.x,
    state.ball.x + 14 * state.ball.velocity.x,
  ];
  const [left, right] = [Math.min(...places), Math.max(...places)];
  const widest = people.length > 1 ? WHOLE_WIDTH : CLOSE_WIDTH.most;
  const width = clamp(right - left + 2 * MARGIN, CLOSE_WIDTH.least, widest);
  const own = at(people, 0).x;
  const middle = clamp((left + right) / 2, own - width / 2 + MARGIN, own + width / 2 - MARGIN);
  return cameraOn(size, tweens.chase('pan', middle, 140), tweens.chase('width', width, 320));
}
