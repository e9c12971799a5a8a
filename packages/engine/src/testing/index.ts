export * from './golden';
export * from './random-moves';
