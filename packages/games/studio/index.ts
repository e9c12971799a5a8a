export * from './chromium';
export * from './clock';
export * from './contact-sheet';
export * from './driver';
export { restingGames } from './rotation';
export * from './worlds';
export * from './hints';
export * from './targets';
