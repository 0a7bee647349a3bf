import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { entries } from '../entries.config.js';

const root = import.meta.dirname;
const pages = readdirSync(root).filter((file) => file.endsWith('.html'));

export default defineConfig({
  root,
  // Relative, so that the build runs from any folder of any host.
  base: './',
  resolve: { alias: entries },
  plugins: [react()],
  build: {
    outDir: '../dist/app',
    emptyOutDir: true,
    rollupOptions: { input: pages.map((page) => join(root, page)) },
  },
});
