import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { entries } from '../../entries.config.js';
import { openApp } from './browser.js';

// In development, React's strict mode stops the actor and starts it again.
test.each(['development', 'production'])('the React example plays a game to its end, in %s', async (mode) => {
  const outDir = mkdtempSync(join(tmpdir(), 'werewolves-react-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await build({
    root: 'examples/react',
    base: './',
    logLevel: 'error',
    resolve: { alias: entries },
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    oxc: { jsx: { runtime: 'automatic', development: mode === 'development' } },
    build: { outDir, emptyOutDir: true },
  });
  const app = await openApp(outDir);
  onTestFinished(() => app.close());
  const page = await app.browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(app.url);
  const heading = () => page.locator('h1').textContent();

  expect(await heading()).toMatch(/^Welcome/);
  const first = page.locator('button').first();
  for (let taps = 0; taps < 200 && (await first.textContent()) !== 'Undo'; taps += 1) await first.click();
  expect(await heading()).toMatch(/won|wins/);
  await first.click();
  expect(await heading()).not.toMatch(/won|wins/);
  expect([errors, await page.getByRole('alert').textContent()]).toEqual([[], '']);
});
