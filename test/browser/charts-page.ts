import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { openApp } from './browser.js';

/** Waits until a value of the page is as expected. */
export const expectSoon = (read) => expect.poll(read, { timeout: 60_000, interval: 25 });

/** Gives a function that opens the charts. A test fails if its page throws or asks for anything outside the app. */
export function chartsPage() {
  let app;
  beforeAll(async () => void (app = await openApp()));
  afterAll(() => app.close());

  return async (hash = '', options = {}) => {
    const context = await app.browser.newContext({
      viewport: { width: 1440, height: 900 },
      locale: 'en-GB',
      serviceWorkers: 'block',
      ...options,
    });
    const faults = [];
    await context.route(
      (url) => !url.href.startsWith(app.url),
      (route) => {
        faults.push(route.request().url());
        return route.abort();
      },
    );
    // The inspector's window is a fake that keeps what it is sent.
    await context.addInitScript(() => {
      Object.assign(window, { opened: [], posted: [] });
      window.open = (url) => {
        window.opened.push(url);
        return { postMessage: (message) => window.posted.push(message) };
      };
    });
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(`${app.url}charts.html${hash}`);
    await page.waitForSelector('.sheet svg');

    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    const text = (selector) => page.locator(selector).allTextContents();
    return {
      page,
      press,
      text,
      shown: () => page.textContent('.stage h2 code'),
      prompt: () => page.textContent('.prompt h2 code'),
      lit: (kind = 'active') =>
        page.locator(`.sheet .${kind}`).evaluateAll((states) => states.map((state) => state.dataset.state)),
      load: async (name, contents) => {
        await page.setInputFiles('[type=file]', {
          name,
          mimeType: 'text/plain',
          buffer: Buffer.from(contents),
        });
        await page.locator('.chooser').getByText(name).waitFor();
      },
    };
  };
}
