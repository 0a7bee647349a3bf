import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { entries } from '../entries.config.js';
import { pageEngine } from '../page-engine.config.js';

const root = import.meta.dirname;
const pages = readdirSync(root).filter((file) => file.endsWith('.html'));
/** Only `app --engine` loads these, by names that hold from build to build. */
const forDesigners = readdirSync(join(root, 'designer')).map((file) => `designer/${file}`);
const NIGHT = '#0b0e1a';
/** Graphviz, for the charts, is one file of more than a megabyte. */
const LARGEST_FILE_KB = 4096;

// The pages are written for React, whose own renderer would be a third of the front page's script.
const onPreact = [
  { find: /^react(-dom)?$/, replacement: 'preact/compat' },
  { find: 'react-dom/client', replacement: join(root, 'create-root.ts') },
  { find: /^react\/(jsx(-dev)?-runtime)$/, replacement: 'preact/compat/$1' },
];

// A new version waits until every tab is closed, so that it never takes over a game in progress.
const offline = VitePWA({
  injectRegister: 'script-defer',
  manifest: {
    name: 'Werewolves',
    short_name: 'Werewolves',
    description: 'A moderator’s helper for The Werewolves of Miller’s Hollow',
    display: 'standalone',
    theme_color: NIGHT,
    background_color: NIGHT,
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,wasm}'],
    globIgnores: ['designer/*'],
    maximumFileSizeToCacheInBytes: LARGEST_FILE_KB * 1024,
    clientsClaim: true,
    // Each page is a file of its own, whatever its query.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

/** The package's one copy of Graphviz, which `/inspect` imports from here too. */
const graphviz = join(root, '../src/inspect/bundled/graphviz.ts');

// The players' page is built apart, with `--mode players`. In one build the two would share chunks, which makes
// the moderator's front page larger, and his offline worker would keep files that are of no use without a server.
const BUILDS = {
  moderator: { inputs: pages, libraries: { graphviz }, outDir: '../dist/app', plugins: [offline] },
  players: { inputs: ['player/index.html'], libraries: {}, outDir: '../dist/players', plugins: [] },
};

export default defineConfig(({ mode }) => {
  const { inputs, libraries, outDir, plugins } = BUILDS[mode === 'players' ? mode : 'moderator'];
  return {
    root,
    // Relative, so that the build runs from any folder of any host.
    base: './',
    resolve: { alias: [...entries, ...onPreact] },
    plugins: [pageEngine(), react(), ...plugins],
    build: {
      outDir,
      emptyOutDir: true,
      license: { fileName: 'licenses.md' },
      chunkSizeWarningLimit: LARGEST_FILE_KB,
      rollupOptions: {
        input: {
          ...Object.fromEntries(
            [...inputs, ...forDesigners].map((file) => [file.replace(/\.\w+$/, ''), join(root, file)]),
          ),
          ...libraries,
        },
        preserveEntrySignatures: 'exports-only',
        output: {
          comments: { legal: true },
          entryFileNames: ({ name }) =>
            name.startsWith('designer/') || name in libraries ? '[name].js' : 'assets/[name]-[hash].js',
        },
      },
    },
  };
});
