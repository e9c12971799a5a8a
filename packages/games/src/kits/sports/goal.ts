/** A full-size football goal, in metres. */
export const GOAL_FRAME = { halfWidth: 3.66, height: 2.44, depth: 1.6 };
