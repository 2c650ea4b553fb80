import { expect } from 'chai';
import { hostPage, script, serve, settle, visit } from '../support/site.js';

const SCRIPTS = ['gridplay', 'maze-editor', 'fire-lab', 'output-check']
  .map((name) => script(name))
  .join('');
const WIDGETS = [
  '<maze-game persist="k"></maze-game>',
  '<maze-game rows="61" cols="61"></maze-game>',
  '<forest-fire size="5"></forest-fire>',
  '<forest-fire size="80"></forest-fire>',
  '<waldo-game rows="3" seats="3"></waldo-game>',
  '<maze-editor rows="5" cols="5"></maze-editor>',
  '<fire-lab trials="9999999" workers="1"></fire-lab>',
  '<output-check></output-check>',
];

/** Counts what is waiting to run, and what has run. */
function watchTimers() {
  Object.assign(window, { waiting: new Set(), calls: 0 });
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (callback, delay) => {
      const id = begin((time) => {
        if (start !== 'setInterval') window.waiting.delete(start + id);
        window.calls++;
        callback(time);
      }, delay);
      window.waiting.add(start + id);
      return id;
    };
    window[stop] = (id) => window.waiting.delete(start + id) && end(id);
  }
}

describe('resources', () => {
  it('leaves no timer, worker or element behind after 1,000 busy widgets', async () => {
    const page = await visit(serve(hostPage('', SCRIPTS)), {}, watchTimers);
    await page.evaluate(async (widgets) => {
      window.removed = [];
      while (window.removed.length < 1000) {
        document.body.innerHTML = widgets.join('');
        const elements = [...document.body.children];
        await Promise.all(elements.map((element) => element.updateComplete));
        for (const element of elements) {
          window.removed.push(new WeakRef(element));
          [...element.shadowRoot.querySelectorAll('button')]
            .find((control) =>
              ['Play', 'Run'].includes(control.ariaLabel ?? control.textContent.trim()),
            )
            ?.click();
        }
        await new Promise(requestAnimationFrame);
      }
      document.body.replaceChildren();
    }, WIDGETS);
    await settle(page);
    await Promise.all(page.workers().map((worker) => worker.waitForEvent('close')));
    await page.requestGC();
    expect(
      await page.evaluate(
        '[waiting.size, removed.flatMap((reference) => reference.deref()?.localName ?? [])]',
      ),
    ).to.deep.equal([0, []]);
  });

  it('runs no script, style or layout for twenty idle widgets', async () => {
    const page = await visit(
      serve(hostPage([...WIDGETS, ...WIDGETS, ...WIDGETS].slice(0, 20).join(''), SCRIPTS)),
      { viewport: { width: 900, height: 3000 } },
      watchTimers,
    );
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    async function work() {
      const { metrics } = await session.send('Performance.getMetrics');
      return [
        metrics.filter(({ name }) => /^(Layout|RecalcStyle)Count$/.test(name)),
        await page.evaluate('[calls, waiting.size]'),
      ];
    }
    await settle(page);
    await settle(page);
    const before = await work();
    await page.waitForTimeout(1500);
    expect(await work()).to.deep.equal(before);
    expect(before[1][1]).to.equal(0);
  });
});
