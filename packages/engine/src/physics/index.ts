export { type Body, type BodyPlan, GHOSTS, poseOf, toLocal, toWorld } from './body';
export { addJoint, type Joint, type JointPlan, removeJoint } from './joints';
export { bodiesAt, castRay, type RayHit } from './rays';
export { addRope, cutRope, pathOf, type Rope } from './ropes';
export * as shapes from './shapes';
export type { Shape } from './shapes';
export {
  addBody,
  bodyOf,
  createSpace,
  isAtRest,
  kick,
  removeBody,
  type Space,
  wake,
} from './space';
export { type Impact, step } from './step';
