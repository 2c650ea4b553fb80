// What a learning system is told, and when.
import { expect } from 'chai';
import { createMaze } from '../../models/index.js';
import { Practice } from '../../models/teaching/practice.js';
import { LANDSCAPE, MAZE, MAZE_ROUTE } from '../fixtures/examples.js';
import { enterAll } from '../support/properties.js';
import { attempt, unpackScorm } from '../support/scorm.js';
import { button, enterLines, hostPage, read, serve, SITE, visit } from '../support/site.js';

const linkFor = (parameters) => `${SITE}embed.html?${new URLSearchParams(parameters)}`;

async function packageOf(parameters) {
  const page = await visit('builder.html');
  await page.getByLabel('Paste it here').fill(linkFor(parameters));
  return (await unpackScorm(page)).address;
}

async function answer(practice, isRight) {
  const model = Practice.fromCode(await practice.evaluate((element) => element.save()));
  const { solution } = model.questionAt(model.answers.length);
  await practice.locator(`#cell-${isRight ? solution.replace(',', '-') : '0-0'}`).click();
  await practice.getByRole('button').click();
}

const PRACTICE = { tool: 'grid-practice', game: 'maze-game', kinds: 'index', questions: 2 };
const callsOf = (page, name) =>
  page.evaluate((wanted) => window.calls.filter(([call]) => call === wanted), name);

describe('a SCORM package', () => {
  let fire;
  before(
    async () =>
      (fire = await packageOf({ game: 'forest-fire', landscape: LANDSCAPE, ignition: '0,0' })),
  );

  it('gives nothing for Quit or for another forest, and leads back to the one that was set', async () => {
    const first = await attempt(fire, {}, async (frame) => {
      await enterLines(frame.locator('forest-fire'), ['', 'quit', 'size 1', 'completeRun']);
      await button(frame, 'More').click();
      expect(await frame.getByText(/Open a file|Settings|Paste/).count()).to.equal(0);
    });
    expect(first.core).to.deep.include({ lesson_status: 'incomplete', score: { raw: '' } });
    const second = await attempt(fire, first, async (frame) => {
      const back = button(frame, 'Back to the game that was set');
      const [above, game] = [
        await back.boundingBox(),
        await frame.locator('forest-fire').boundingBox(),
      ];
      expect(above.y).to.be.below(game.y);
      await back.click();
      await button(frame, 'Complete run').click();
      expect(await read(frame.locator('forest-fire'), 'state')).to.include({ burned: 11 });
    });
    expect(second.core).to.deep.include({ lesson_status: 'completed', score: { raw: '100' } });
  });

  it('commits at the end and not on each move, with the time, and goes on after the Back button', async () => {
    const { core } = await attempt(fire, {}, async (frame, page) => {
      const game = frame.locator('forest-fire');
      await enterLines(game, ['', '']);
      await page.waitForFunction('API.cmi.suspend_data');
      expect(await callsOf(page, 'LMSCommit')).to.have.length(0);
      await game.evaluate(() => {
        for (const type of ['pagehide', 'pageshow'])
          dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
      });
      await enterLines(game, ['completeRun']);
      expect(await callsOf(page, 'LMSCommit')).to.have.length(2);
      expect(String(await callsOf(page, 'LMSSetValue'))).to.match(/session_time,0000:00:\d\d/);
    });
    expect(core.lesson_status).to.equal('completed');
  });

  it('sets nothing in browse or review mode', async () => {
    for (const mode of ['browse', 'review']) {
      await attempt(fire, { core: { lesson_mode: mode } }, async (frame, page) => {
        await enterLines(frame.locator('forest-fire'), ['completeRun']);
        expect(await callsOf(page, 'LMSSetValue')).to.deep.equal([]);
      });
    }
  });

  it('reports the score of practice, gives no second try, and never lowers it', async () => {
    const address = await packageOf(PRACTICE);
    const first = await attempt(address, {}, (frame) =>
      answer(frame.locator('grid-practice'), false),
    );
    const second = await attempt(address, first, (frame) =>
      answer(frame.locator('grid-practice'), true),
    );
    expect(second.core).to.deep.include({ lesson_status: 'completed', score: { raw: '50' } });
    const third = await attempt(address, second, async (frame) => {
      await button(frame, 'Practise with new questions').click();
      await answer(frame.locator('grid-practice'), false);
    });
    expect(third.core.score.raw).to.equal('50');
  });
});

describe('a SPLICE host', () => {
  /** It answers only when the test calls `answer`. */
  async function inSlowHost(parameters) {
    const page = await visit(
      serve(
        hostPage(`<script>
          window.scores = [];
          addEventListener('message', ({ data, source }) => {
            if ('score' in data) scores.push(data.score);
            if (data.subject === 'SPLICE.getState')
              window.answer = (state) => source.postMessage({ subject: 'SPLICE.getState.response', state }, '*');
          });
        </script><iframe src="${linkFor(parameters)}" width="900" height="700"></iframe>`),
      ),
    );
    await page.waitForFunction('window.answer');
    return [page, page.frameLocator('iframe')];
  }

  it('keeps an earned 1 when a move is made before it answers', async () => {
    const [page, frame] = await inSlowHost({ game: 'maze-game', maze: MAZE });
    await enterLines(frame.locator('maze-game'), ['', 'U']);
    await frame.locator('maze-game').evaluate(() => dispatchEvent(new Event('pagehide')));
    await page.evaluate(
      (code) => window.answer({ code, completed: true }),
      createMaze({ maze: MAZE }).save(),
    );
    await page.waitForFunction('scores.length');
    expect(await page.evaluate('scores')).to.deep.equal([1]);
  });

  it('leads back from another forest to the seed’s, as it was before Quit', async () => {
    const [page, frame] = await inSlowHost({ game: 'forest-fire', seed: 'a' });
    await page.evaluate('answer()');
    const game = frame.locator('forest-fire');
    await enterLines(game, ['quit']);
    await page.waitForFunction('scores.length');
    await enterLines(game, ['size 2', 'completeRun']);
    await button(frame, 'Back to the game that was set').click();
    expect(await page.evaluate('scores')).not.to.include(1);
    await button(game, 'Complete run').click();
    await page.waitForFunction('scores.includes(1)');
  });

  it('hears of the checker’s pass, but not against a maze of the student’s own', async () => {
    const [page, frame] = await inSlowHost({ tool: 'output-check', game: 'maze-game', maze: MAZE });
    await page.evaluate('answer()');
    const check = (maze, lines) =>
      frame
        .locator('output-check')
        .evaluate(
          (checker, [text, output]) => Object.assign(checker, { maze: text }).check(output).verdict,
          [maze, [...enterAll(createMaze({ maze }), lines).printout()].join('')],
        );
    expect(await check('1 1 1\n1 1 1', ['', ...'URR'])).to.equal('pass');
    await page.waitForFunction('scores.length');
    await frame.getByText('This check does not count').waitFor();
    await check(MAZE.replaceAll('\n', '\r\n'), ['', ...MAZE_ROUTE]);
    await page.waitForFunction('scores.length > 1');
    expect(await page.evaluate('scores')).to.deep.equal([0, 1]);
  });
});
