import { join } from 'node:path';

const PACKAGE = join(import.meta.dirname, '..');

export const DIST = join(PACKAGE, 'dist');
export const TEMPLATE = join(PACKAGE, 'template');
export const SCREENSHOTS = join(PACKAGE, 'screenshots');
export const REPOSITORY = join(PACKAGE, '../..');
export const ENGINE = join(PACKAGE, '../engine');
export const GAMES = join(PACKAGE, '../games');
