import { at, clamp, type Vec, vec } from '../rules';
import { type Body, toLocal, toWorld } from './body';
import {
  type Constraint,
  coupling,
  impulseFor,
  impulseToStop,
  pushApart,
  RIGID,
  type Row,
  slidingRow,
  softness,
  type Softness,
  speedAlong,
  STEP_SECONDS,
  turningRow,
} from './rows';
import { bodyOf, type Space, wake } from './space';

/**
 * A `pin` lets two bodies turn about one point, and a `weld` does not. A `rod` keeps two points
 * at one distance, and a `tether` within it.
 */
type Kind = 'pin' | 'weld' | 'rod' | 'tether';

interface Extras {
  /** Turns a pin at `speed`, in radians a second, with up to `torque`. */
  motor?: { speed: number; torque: number };
  /** How far a pin may turn from where it began. */
  limits?: { least: number; most: number };
  /** Makes a rod or a tether springy. A damping of 1 just stops it from overshooting. */
  spring?: { hertz: number; damping: number };
}

export interface JointPlan extends Extras {
  kind: Kind;
  first: Body;
  second: Body;
  /** Where it holds each, as they lie now. A pin or a weld needs only `from`. */
  from: Vec;
  to?: Vec;
  /** The distance between the two, if not as it is now. */
  length?: number;
}

export interface Joint extends Extras {
  id: number;
  kind: Kind;
  first: number;
  second: number;
  /** On each body, from its own centre. */
  from: Vec;
  to: Vec;
  length: number;
  restAngle: number;
  /** The impulses of the last step. A rod's or a tether's is `x`, and below zero when it pulls. */
  borne: { x: number; y: number; turn: number; least: number; most: number };
}

const HELD = softness(60, 2);

export function addJoint(space: Space, plan: JointPlan): Joint {
  const { first, second, from, to = from, length = vec.distance(from, to), ...rest } = plan;
  const joint = {
    ...rest,
    id: (space.lastId += 1),
    first: first.id,
    second: second.id,
    from: toLocal(first, from),
    to: toLocal(second, to),
    length,
    restAngle: second.angle - first.angle,
    borne: { x: 0, y: 0, turn: 0, least: 0, most: 0 },
  };
  space.joints.push(joint);
  wake(space, first);
  wake(space, second);
  return joint;
}

export function removeJoint(space: Space, id: number): void {
  const joint = space.joints.find((one) => one.id === id);
  if (!joint) return;
  space.joints = space.joints.filter((other) => other !== joint);
  wake(space, bodyOf(space, joint.first));
  wake(space, bodyOf(space, joint.second));
}

function bear({ borne }: Joint, name: keyof Joint['borne'], row: Row, impulse: number): void {
  pushApart(row, impulse - borne[name]);
  borne[name] = impulse;
}

function holdDistance(joint: Joint, first: Body, second: Body): Constraint {
  const spring = joint.spring && softness(joint.spring.hertz, joint.spring.damping);
  function measure(): { row: Row; slack: number } {
    const [from, to] = [toWorld(first, joint.from), toWorld(second, joint.to)];
    const row = slidingRow(first, second, vec.normalize(vec.subtract(to, from)), from, to);
    return { row, slack: joint.length - vec.distance(from, to) };
  }
  return {
    warm: () => pushApart(measure().row, joint.borne.x),
    solve(mend) {
      const { row, slack } = measure();
      const soft = spring ?? (mend ? HELD : RIGID);
      const isSlack = joint.kind === 'tether' && slack > 0;
      const impulse = isSlack
        ? impulseFor(row, joint.borne.x, slack / STEP_SECONDS)
        : impulseFor(row, joint.borne.x, slack * soft.rate, soft.firmness);
      bear(joint, 'x', row, joint.kind === 'tether' ? Math.min(0, impulse) : impulse);
    },
  };
}

function holdAngle(joint: Joint, turn: Row, back: Row, soft: Softness): void {
  const { kind, motor, limits, borne } = joint;
  const angle = turn.second.angle - turn.first.angle - joint.restAngle;
  if (kind === 'weld') {
    bear(joint, 'turn', turn, impulseFor(turn, borne.turn, -angle * soft.rate, soft.firmness));
  } else {
    const most = (motor?.torque ?? 0) * STEP_SECONDS;
    bear(joint, 'turn', turn, clamp(impulseFor(turn, borne.turn, motor?.speed ?? 0), -most, most));
  }
  if (!limits) return;
  bear(joint, 'least', turn, impulseToStop(turn, borne.least, angle - limits.least, soft));
  bear(joint, 'most', back, impulseToStop(back, borne.most, limits.most - angle, soft));
}

const AXES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

function holdPoint(joint: Joint, first: Body, second: Body): Constraint {
  const { borne } = joint;
  const [turn, back] = [turningRow(first, second), turningRow(second, first)];
  function measure(): { level: Row; upright: Row; error: Vec } {
    const [from, to] = [toWorld(first, joint.from), toWorld(second, joint.to)];
    const rows = AXES.map((axis) => slidingRow(first, second, axis, from, to));
    return { level: at(rows, 0), upright: at(rows, 1), error: vec.subtract(to, from) };
  }
  return {
    warm() {
      const { level, upright } = measure();
      pushApart(level, borne.x);
      pushApart(upright, borne.y);
      pushApart(turn, borne.turn + borne.least - borne.most);
    },
    solve(mend) {
      const soft = mend ? HELD : RIGID;
      holdAngle(joint, turn, back, soft);
      // Both axes at once, since one by one they would fight on a long, thin body.
      const { level, upright, error } = measure();
      const x = -error.x * soft.rate - speedAlong(level);
      const y = -error.y * soft.rate - speedAlong(upright);
      const [xx, xy, yy] = [1 / level.mass, coupling(level, upright), 1 / upright.mass];
      const determinant = xx * yy - xy * xy;
      bear(joint, 'x', level, soft.firmness * (borne.x + (yy * x - xy * y) / determinant));
      bear(joint, 'y', upright, soft.firmness * (borne.y + (xx * y - xy * x) / determinant));
    },
  };
}

export function constraintOf(joint: Joint, first: Body, second: Body): Constraint {
  const hold = joint.kind === 'rod' || joint.kind === 'tether' ? holdDistance : holdPoint;
  return hold(joint, first, second);
}
