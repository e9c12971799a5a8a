import { defineConfig } from 'vite';

export default defineConfig({
  cacheDir: '../node_modules/.vite-studio',
  // Left to discovery, a dependency found late would reload the page in the middle of a test.
  optimizeDeps: {
    noDiscovery: true,
    include: [
      'zod/mini',
      '@playloft/engine > lucide',
      '@playloft/engine > zzfx',
      '@playloft/engine > intl-messageformat',
      '@playloft/engine > @formatjs/icu-messageformat-parser',
      '@playloft/engine > @formatjs/icu-messageformat-parser/printer.js',
      '@playloft/engine > pofile-ts',
      '@playloft/engine > three',
      '@playloft/engine > three/addons/geometries/RoundedBoxGeometry.js',
    ],
  },
});
