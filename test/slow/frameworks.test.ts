import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { SAMPLES } from '../support/samples.js';
import {
  button,
  hostPage,
  markup,
  playByKeys,
  playByPointer,
  read,
  script,
  serve,
  visit,
} from '../support/site.js';

for (const sample of SAMPLES) {
  const { tag } = sample;

  it(`<${tag}> plays in a reveal.js deck without turning its slides`, async () => {
    const deck = serve(
      hostPage(
        `<div class="reveal"><div class="slides"><section>${markup(sample, { style: '--gridplay-max-height: 600px' })}</section><section>Next</section></div></div>
      <script src="/modules/reveal.js/dist/reveal.js"></script><script>Reveal.initialize({ hash: true })</script>`,
        `<link rel="stylesheet" href="/modules/reveal.js/dist/reset.css"><link rel="stylesheet" href="/modules/reveal.js/dist/reveal.css">${script(tag)}`,
      ),
    );
    const page = await visit(deck, { viewport: { width: 900, height: 560 } });
    await page.waitForFunction('Reveal.isReady()');
    const game = page.locator(tag);
    await playByKeys(game, sample);
    await game.evaluate((node) => node.restart());
    await playByPointer(game, sample);
    expect(
      await page.evaluate('[Reveal.getScale() < 1, Reveal.getIndices().h, Reveal.isOverview()]'),
    ).to.deep.equal([true, 0, false]);
    await page.evaluate('document.activeElement.blur()');
    await page.keyboard.press('ArrowRight');
    expect(await page.evaluate('Reveal.getIndices().h')).to.equal(1);
  });

  it(`<${tag}> plays in React 19, through renders, properties and events`, async () => {
    const contents = `
      import { StrictMode, useState } from 'react';
      import { createRoot } from 'react-dom/client';
      import './dist/package/components/gridplay.js';
      function Lesson() {
        const [status, setStatus] = useState('new');
        const [changes, setChanges] = useState(0);
        const [view, setView] = useState('board');
        return <>
          <${tag} {...${JSON.stringify(sample.attributes)}} view={view} messages={{ menu: 'Mehr' }}
            ongame-change={() => setChanges(changes + 1)} ongame-finish={(event) => setStatus(event.detail.status)} />
          <h1>{status}</h1>
          <button onClick={() => setView('text')}>Console</button>
        </>;
      }
      createRoot(document.querySelector('main')).render(<StrictMode><Lesson /></StrictMode>);`;
    const [{ text }] = buildSync({
      stdin: { contents, loader: 'jsx', resolveDir: '.' },
      bundle: true,
      jsx: 'automatic',
      write: false,
    }).outputFiles;
    const page = await visit(
      serve(hostPage(`<main></main><script src="${serve(text, { ending: '.js' })}"></script>`)),
    );
    const game = page.locator(tag);
    await playByKeys(game, sample);
    await page.getByRole('heading', { name: sample.end }).waitFor();
    await button(page, 'Console').click();
    expect([
      await game.locator('pre').textContent(),
      await button(game, 'Mehr').count(),
    ]).to.deep.equal([await read(game, 'text'), 1]);
    expect((await read(game, 'state')).status).to.equal(sample.end);
  });
}
