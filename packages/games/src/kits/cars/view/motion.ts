/** Cars on the move: kept sprites, smooth poses and the marks that tyres leave. */
import { lerp, type Vec, vec } from '@playloft/engine/rules';
import { finish, type Pen, type Stage } from '@playloft/engine/stage';
import { pointOn, type Pose } from '../hull';
import { drawBody, type Livery, spriteArea } from './car';

/** A `body` for `drawCar` that paints each livery once. */
export function keptBody(stage: Pick<Stage<unknown, unknown>, 'cached'>): typeof drawBody {
  return (pen: Pen, livery: Livery) => {
    const name = `car ${livery.model} ${livery.isOwn ? 'own' : livery.color}`;
    stage.cached(pen, name, spriteArea(livery.model), (sprite) => drawBody(sprite, livery));
  };
}

export function blendPose(from: Pose, to: Pose, share: number): Pose {
  return { ...vec.mix(from, to, share), angle: lerp(from.angle, to.angle, share) };
}

export interface Tracks {
  /** Call once a frame. The rear tyres leave a mark for as long as `marking` holds. */
  follow(pose: Pose, marking: boolean): void;
  draw(pen: Pen, color: string): void;
}

const TRACK_STEP_METRES = 0.4;
const MOST_MARKS = 260;

export function createTracks(): Tracks {
  let marks: [Vec, Vec][] = [];
  let last: Pose | undefined;
  return {
    follow(pose, marking) {
      const from = last;
      if (marking && from && vec.distance(from, pose) < TRACK_STEP_METRES) return;
      last = marking ? pose : undefined;
      if (!marking || !from) return;
      for (const side of [-0.8, 0.8])
        marks.push([pointOn(from, -1.3, side), pointOn(pose, -1.3, side)]);
      marks = marks.slice(-MOST_MARKS);
    },
    draw(pen, color) {
      pen.beginPath();
      for (const [from, to] of marks) {
        pen.moveTo(from.x, from.y);
        pen.lineTo(to.x, to.y);
      }
      finish(pen, { stroke: color, width: 0.32 });
    },
  };
}
