import react from '@vitejs/plugin-react';
import { defineConfig, type Rolldown } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { catalogues } from './build/catalogues.ts';
import { fonts } from './build/fonts.ts';
import { gameTable } from './build/game-table.ts';
import { oldStyles } from './build/old-styles.ts';
import { looks } from './build/looks/index.ts';
import { pictures } from './build/pictures.ts';
import { smallZod } from './build/small-zod.ts';

const FROM_THE_API = '^/(api|brand|game-files|sdk|covers/(uploaded|plain|outside|challenge))/';
/** Without what only some games or moments need: 3D, physics, music, worlds, online play, other languages, and the synthesiser, which must wait for a gesture. */
const ENGINE =
  /packages[\\/]engine[\\/](?!.*synth|src[\\/](worlds|online|rules[\\/](film|referee)|physics|translation)|src[\\/]stage[\\/](three|music))|\?mini$|[\\/]lucide[\\/]/;
const THREE = /(node_modules|engine[\\/]src[\\/]stage)[\\/]three[\\/]/;

const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // The app and the games both speak through this, and neither may wait for the other. With Vite's
  // helper here too, no game imports the app, so a change to the app renames no game's file.
  // The ticket and the envelope are for a player's run that starts ahead of the app.
  {
    name: 'words',
    test: /engine[\\/]src[\\/](words|messages)[\\/]|vite[\\/]preload-helper|player[\\/]ticket\.ts|contracts[\\/]src[\\/]envelope/,
  },
  // Without the table of games, which is an entry of its own.
  { name: 'boot', tags: ['$initial'], test: (id) => !/games[\\/]src[\\/]browser/.test(id) },
  // All that the app's first screen needs, in one script and one sheet rather than a dozen.
  { name: 'site', test: /src[\\/]app[\\/]main\.tsx/ },
  // What every game needs, likewise.
  { name: 'engine', test: ENGINE, includeDependenciesRecursively: false },
  // The 3D games share one copy, which browsers keep from game to game.
  { name: 'three', test: THREE, includeDependenciesRecursively: false },
  // The lists rarely change, so browsers keep them across releases. A game fetches only its own.
  { name: 'word-lists-5', test: /kits[\\/]words[\\/]lists[\\/]\w+-5\./ },
  { name: 'word-lists-common', test: /kits[\\/]words[\\/]lists[\\/]common/ },
  { name: 'word-lists-answers', test: /kits[\\/]words[\\/]lists[\\/]answers/ },
  { name: 'word-lists', test: /kits[\\/]words[\\/]lists[\\/](?!unwanted)/ },
];

/** At the root and under a fixed name, the service worker has the whole site. */
function workerFile({ name }: { name: string }): string {
  return name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js';
}

export default defineConfig({
  plugins: [
    react(),
    pictures(),
    fonts(),
    looks(),
    gameTable(),
    catalogues(),
    smallZod(),
    compression({
      algorithms: ['brotliCompress', 'gzip'],
      include: /\.(js|css|svg)$|words-.*\.json$/,
      logLevel: 'silent',
    }),
  ],
  css: { postcss: { plugins: [oldStyles] } },
  build: {
    // What these lack in the way of functions, `shared/device/oldBrowsers.ts` adds.
    target: ['chrome100', 'safari15', 'firefox102'],
    manifest: true,
    // Inlined files would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Every page carries the name of each game's file, and hashes do not compress.
    rolldownOptions: {
      output: { chunkFileNames: 'assets/[name]-[hash:7].js', codeSplitting: { groups: CHUNKS } },
    },
  },
  worker: { rolldownOptions: { output: { entryFileNames: workerFile } } },
  server: {
    proxy: {
      [FROM_THE_API]: {
        target: process.env.API_URL ?? 'http://localhost:3000',
        changeOrigin: true,
        ws: true,
      },
    },
  },
});
