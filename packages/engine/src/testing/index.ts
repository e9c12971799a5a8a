export { scoreOf, stepSeconds } from '../stage/music/tune';
export * from './golden';
export * from './random-moves';
export * from './person';
export * from './heaps';
export * from './curve';
export * from './resting';
