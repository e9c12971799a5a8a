export * from './chromium';
export * from './clock';
export * from './contact-sheet';
export * from './driver';
export * from './hints';
export { restingGames } from './rotation';
export * from './targets';
export * from './worlds';
