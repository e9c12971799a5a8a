export { type MountedMatch, mountMatch, type Showing } from './mount';
export { mountMatchReplay } from './replay';
export type { MatchNews } from './table';
