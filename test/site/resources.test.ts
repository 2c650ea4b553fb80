import { expect } from 'chai';
import { hostPage, script, serve, settle, visit } from '../support/site.js';
import { sized } from '../support/size.js';

const SCRIPTS = [
  'gridplay',
  'maze-editor',
  'fire-lab',
  'output-check',
  'array-view',
  'grid-practice',
]
  .map((name) => script(name))
  .join('');
const WIDGETS = [
  '<maze-game persist="k"></maze-game>',
  '<maze-game rows="61" cols="61"></maze-game>',
  '<forest-fire id="watched" size="5"></forest-fire>',
  '<array-view for="watched"></array-view>',
  '<grid-practice></grid-practice>',
  '<forest-fire size="80"></forest-fire>',
  '<waldo-game rows="3" seats="3"></waldo-game>',
  '<maze-editor rows="5" cols="5"></maze-editor>',
  '<fire-lab trials="9999999" workers="1"></fire-lab>',
  '<output-check></output-check>',
];

const ROUNDS = sized(5, 125);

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
  it(`leaves no timer, worker or element behind after ${ROUNDS * WIDGETS.length} busy widgets`, async () => {
    const page = await visit(serve(hostPage('', SCRIPTS)), {}, watchTimers);
    await page.evaluate(
      'window.workers = 0; window.Worker = class extends Worker { constructor(url) { super(url); workers++ } }',
    );
    const started = await page.evaluate(
      async ([widgets, rounds]) => {
        window.removed = [];
        const tags = new Set();
        for (let round = 0; round < rounds; round++) {
          document.body.innerHTML = widgets.join('');
          const elements = [...document.body.children];
          await Promise.all(elements.map((element) => element.updateComplete));
          for (const element of elements) {
            window.removed.push(new WeakRef(element));
            for (const control of element.shadowRoot.querySelectorAll('button')) {
              if (!['Play', 'Run'].includes(control.ariaLabel ?? control.textContent.trim()))
                continue;
              control.click();
              tags.add(element.localName);
            }
          }
          await new Promise(requestAnimationFrame);
        }
        const busy = { tags: [...tags], timers: window.waiting.size, workers: window.workers };
        document.body.replaceChildren();
        return busy;
      },
      [WIDGETS, ROUNDS],
    );
    expect(started.tags).to.have.members(['forest-fire', 'maze-editor', 'fire-lab']);
    expect(started.timers, 'timers').to.be.above(0);
    expect(started.workers, 'workers').to.be.above(0);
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
    const [counters, [, waiting]] = before;
    expect([await page.locator('.frame').count(), counters.length, waiting]).to.deep.equal([
      20, 2, 0,
    ]);
  });
});
