/** Where the files that are not bundled lie. This module is one folder deep in source and in dist. */
import { join } from 'node:path';

const API_ROOT = join(import.meta.dirname, '..');

export const BUNDLE_DIR = join(API_ROOT, 'dist');
export const GAME_SCRIPTS_DIR = join(BUNDLE_DIR, 'game-scripts');
export const CONTENT_DIR = join(API_ROOT, 'content');
export const WEB_DIR = join(API_ROOT, '../web/dist');
export const PRISMA_DIR = join(API_ROOT, '../../prisma');
export const ARCHIVES_DIR = join(API_ROOT, '../../packages/archives/dist');
