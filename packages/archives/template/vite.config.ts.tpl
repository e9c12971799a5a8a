import { defineConfig } from 'vite';

// Relative addresses let the built game run from any folder.
export default defineConfig({ base: './' });
