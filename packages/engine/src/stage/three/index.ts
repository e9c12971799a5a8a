/** 3D. Only a game that imports this entry downloads three.js. */
export { type BufferGeometry, Group, type Mesh, type Object3D, Vector3 } from 'three';
export * from './dimmer';
export * from './diorama';
export type { Flock } from './flock';
export type { Finish } from './materials';
export * from './mesher';
export * from './parts';
export * from './pixels';
export { type Point, type Pose, setPose } from './pose';
export type { Weather } from './sky';
export type { Spark } from './sparks';
