export * from './golden';
export * from './random-moves';
export * from './person';
