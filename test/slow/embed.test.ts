import { expect } from 'chai';
import manifest from '../../custom-elements.json' with { type: 'json' };
import { GAMES } from '../../models/games/list.js';
import { optionsOf } from '../../pages/embed/design.js';
import { SAMPLES } from '../support/samples.js';
import {
  button,
  enterLines,
  hostPage,
  ORIGIN,
  OTHER_ORIGIN,
  playByKeys,
  read,
  serve,
  settle,
  SITE,
  visit,
} from '../support/site.js';

const embed = ({ tag, attributes }) =>
  `${SITE.replace(ORIGIN, OTHER_ORIGIN)}embed.html?${new URLSearchParams({ game: tag, ...attributes })}`;

/** A host that follows Canvas's and SPLICE's documented messages. */
const inHost = (address, state?, frame = '') =>
  visit(
    serve(
      hostPage(`<script>
    window.messages = [];
    addEventListener('message', ({ data, source }) => {
      messages.push(data);
      if (data.subject === 'lti.frameResize') document.querySelector('iframe').height = data.height;
      if (data.subject === 'SPLICE.getState') source.postMessage({ ...data, subject: 'SPLICE.getState.response', state: ${JSON.stringify(state)} }, '*');
    });
  </script><iframe src="${address}" width="800" height="200" ${frame}></iframe>`),
    ),
  );
const messagesOf = (page, subject) =>
  page.evaluate(
    (wanted) => window.messages.filter((message) => message.subject === wanted),
    subject,
  );

describe('embed.html', () => {
  it('takes every documented attribute but link-page', () => {
    expect(GAMES).to.have.length.above(2);
    for (const game of GAMES) {
      const { attributes } = manifest.modules
        .map(({ declarations }) => declarations[0])
        .find(({ tagName }) => tagName === game.tag);
      const taken = optionsOf(game).map(({ attribute }) => attribute);
      expect([...taken, 'link-page']).to.have.members(attributes.map(({ name }) => name));
    }
  });

  for (const sample of SAMPLES) {
    it(`reports <${sample.tag}>'s completion over SPLICE, and resumes from that state`, async () => {
      const page = await inHost(embed(sample));
      const game = page.frameLocator('iframe').locator(sample.tag);
      await page.waitForFunction('messages.some(({ subject }) => subject === "SPLICE.getState")');
      expect(await messagesOf(page, 'SPLICE.reportScoreAndState')).to.deep.equal([]);
      await playByKeys(game, sample);
      await page.waitForFunction('messages.some(({ score }) => score === 1)');
      const { state, message_id: id } = (await messagesOf(page, 'SPLICE.reportScoreAndState')).at(
        -1,
      );
      expect(id).to.be.a('string');

      const again = await inHost(embed(sample), state);
      const resumed = again.frameLocator('iframe').locator(sample.tag);
      await resumed.evaluate(async (node, end) => {
        while (node.state.status !== end) await new Promise(requestAnimationFrame);
        node.restart();
      }, sample.end);
      await again.waitForFunction('messages.some(({ score }) => score === 1)');
    });
  }

  it('asks for a whole height that settles and needs no scrolling', async () => {
    const page = await inHost(embed(SAMPLES[0]));
    await page.waitForFunction('document.querySelector("iframe").height > 200');
    await page.waitForTimeout(500);
    const heights = (await messagesOf(page, 'lti.frameResize')).map(({ height }) => height);
    // From a low frame it asks for its least, then for its own height, and then for that with its full padding.
    expect(heights.length).to.be.at.most(3);
    expect(heights.every(Number.isInteger)).to.equal(true);
    expect(
      await page.frames()[1].evaluate('document.documentElement.scrollHeight - innerHeight'),
    ).to.equal(0);
  });

  it('asks for nothing while hidden', async () => {
    const page = await inHost(embed(SAMPLES[0]), undefined, 'hidden');
    await page.waitForFunction('messages.length');
    await settle(page);
    expect(await messagesOf(page, 'lti.frameResize')).to.deep.equal([]);
    await page.evaluate('document.querySelector("iframe").hidden = false');
    await page.waitForFunction('messages.some(({ height }) => height > 200)');
  });

  it('heeds no window but its parent', async () => {
    const source = (await visit(embed(SAMPLES[0]))).locator('maze-game');
    await enterLines(source, ['', 'U']);
    const answer = {
      subject: 'SPLICE.getState.response',
      state: { code: await source.evaluate((game) => game.save()) },
    };
    const page = await inHost(embed(SAMPLES[0]));
    await page.waitForFunction('messages.some(({ subject }) => subject === "SPLICE.getState")');
    const game = page.frameLocator('iframe').locator('maze-game');
    await game.evaluate(
      (_, message) =>
        new Promise((resolve) => {
          addEventListener('message', resolve);
          postMessage(message, '*');
        }).then(() => {}),
      answer,
    );
    expect((await read(game, 'state')).moves).to.equal(0);
    await page.evaluate((message) => frames[0].postMessage(message, '*'), answer);
    await game.getByText('Moves: 1.').waitFor();
  });

  it('copies a link that opens embed.html', async () => {
    const page = await inHost(embed(SAMPLES[2]));
    const game = page.frameLocator('iframe').locator('waldo-game');
    await enterLines(game, ['A 1']);
    await button(game, 'More').click();
    await button(game, 'Copy link').click();
    const other = await visit(await game.locator('.exported').inputValue());
    expect(other.url()).to.contain('/embed.html?game=waldo-game');
    expect([
      await read(other.locator('waldo-game'), 'text'),
      await other.getByRole('alert').count(),
    ]).to.deep.equal([await read(game, 'text'), 0]);
  });

  for (const [query, words] of [
    ['game=script', 'game is "script"'],
    ['game=maze-game&onclick=alert(1)', '"onclick" is not a parameter'],
    ['game=maze-game&constructor=1', '"constructor" is not a parameter'],
    ['game=maze-game&src=javascript:alert(1)', 'must be a file on this site'],
    [`game=maze-game&src=${OTHER_ORIGIN}/maze.txt`, 'must be a file on this site'],
    ['game=maze-game&reveal=perhaps', 'true or false'],
    ['game=forest-fire&size=<img src=x>', 'size is "<img src=x>"'],
  ]) {
    it(`answers a bad parameter with: ${words}`, async () => {
      const page = await visit(`embed.html?${query}`);
      expect(await page.getByRole('alert').textContent()).to.contain(words);
      expect(await page.locator('img, [onclick], maze-game[src], [reveal]').count()).to.equal(0);
    });
  }
});
