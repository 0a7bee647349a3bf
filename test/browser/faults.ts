import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds, down to its minor complaints, and whatever makes the page scroll sideways. */
export async function faultsOn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
    const tooWide = [...document.querySelectorAll('main, .sheet-body, .top-bar, nav, footer')].filter(
      (box) => box.scrollWidth > box.clientWidth,
    );
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...tooWide.map((box) => `too wide: ${box.className}`),
    ];
  });
}

/** Adds to `accidents` each error that a page throws, and each alert that it opens. */
export function watchAccidents(page, accidents) {
  page.on('pageerror', (error) => accidents.push(error.message));
  page.on('dialog', (dialog) => {
    accidents.push(`alert: ${dialog.message()}`);
    void dialog.dismiss();
  });
}
