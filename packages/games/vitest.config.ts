import { defineConfig } from 'vitest/config';
import { restingGames } from './studio/rotation.ts';

export default defineConfig({
  // Rules keep no module state, so games can share a worker and load the engine once.
  test: {
    include: ['{src,studio,tests}/**/*.test.ts'],
    env: { RESTING_GAMES: restingGames().join(' ') },
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
