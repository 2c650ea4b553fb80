import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { SAVED_OUTPUT_COLUMNS } from '../fixtures/command-v1.js';
import { MAZE } from '../fixtures/examples.js';
import { STUDENTS } from '../students/index.js';
import { button, downloaded, scratch, visit } from '../support/site.js';
import { claimingSize, zipOf } from '../support/zips.js';

const upload = (page, name, bytes) =>
  page
    .getByLabel('Choose a zip or files')
    .setInputFiles({ name, mimeType: 'application/zip', buffer: Buffer.from(bytes) });
const summary = (page, words) => page.getByText(words).first().waitFor();

describe('marking a class', () => {
  it('marks a learning system’s zip into one row for each student, and a safe CSV', async () => {
    const { output, input, setup } = STUDENTS['maze-game'](1);
    const page = await visit('marking.html');
    await upload(
      page,
      'class.zip',
      zipOf({
        '=Al_1_assignsubmission_file/maze.txt': setup.maze,
        '=Al_1_assignsubmission_file/run.txt': Buffer.from(`\ufeff${output}`, 'utf16le'),
        '=Al_1_assignsubmission_file/Maze.java': 'public class Maze {}',
        'Bo_2_assignsubmission_file/work.zip': zipOf({
          'w/maze.txt': MAZE,
          'w/out.txt': output,
          'w/in.txt': input,
        }),
        'Cy_3_assignsubmission_file/maze.txt': MAZE.replaceAll('\n', '\r\n'),
        'Cy_3_assignsubmission_file/report.docx': new Uint8Array([80, 75, 3, 4, 0, 0]),
        'Di_4_assignsubmission_file/work.zip': 'cut off',
      }),
    );
    await summary(page, 'Marked 4 of 4. Pass: 1, fail: 1, unclear: 2, no output: 0.');
    const rows = String(await downloaded(button(page, 'Download CSV'))).split('\n');
    expect(rows[0]).to.contain(`\ufeff${SAVED_OUTPUT_COLUMNS},Mark,Out of,Late,opening`);
    expect(rows[1]).to.match(/^'=Al,pass,/);
    expect(rows[2]).to.match(/^Bo,fail,"out.txt: .*,8,Cy,\d+,30,/);
    expect(rows[3]).to.match(/^Cy,unclear,.*report\.docx.*in the assignment’s form\.",8,Bo,,,/);
    expect(rows[4]).to.match(/^Di,unclear,"work.zip cannot be opened/);

    await page.getByLabel('Assignment').selectOption('Finding Waldo');
    await summary(page, 'Marked 4 of 4. Pass: 0,');
    await page.getByRole('columnheader', { name: 'searches' }).waitFor();

    await upload(
      page,
      'bomb.zip',
      claimingSize(
        zipOf({
          a: Buffer.from(
            Array.from({ length: 3e6 }, (_, at) => Math.imul(at, at * 2654435761) >>> 24),
          ),
        }),
        2 ** 30 + 1,
      ),
    );
    expect(await page.getByRole('alert').textContent()).to.contain('limit of 1024 MB');
    expect(await page.getByRole('table').count()).to.equal(0);
  });

  it('forgets one class’s maze for the next, and sends programs to the command', async () => {
    const page = await visit('marking.html');
    await page.getByLabel('The class’s maze.txt').fill(MAZE);
    await upload(page, 'one.zip', zipOf({ 'al/out.txt': 'Hello', 'bo/out.txt': 'Hello' }));
    await summary(page, 'Marked 2 of 2.');
    expect(await page.getByLabel('The class’s maze.txt').inputValue()).to.equal(MAZE);
    await upload(page, 'two.zip', zipOf({ 'al/Maze.java': 'class Maze {}', 'bo/maze.py': '' }));
    expect(await page.getByRole('alert').textContent()).to.contain('These are programs');
    expect(await page.getByLabel('The class’s maze.txt').inputValue()).to.equal('');
  });

  it('marks a folder of 120 students, chosen or dropped', async () => {
    const folder = join(scratch, 'class');
    for (let seed = 1; seed <= 120; seed++) {
      const { output, input } = STUDENTS['waldo-game'](seed);
      mkdirSync(join(folder, `student ${seed}`), { recursive: true });
      writeFileSync(
        join(folder, `student ${seed}`, 'output.txt'),
        seed === 7 ? 'Segmentation fault' : output,
      );
      writeFileSync(join(folder, `student ${seed}`, 'input.txt'), input);
    }
    const page = await visit('marking.html');
    await page.getByLabel('Assignment').selectOption('Finding Waldo');
    await page.getByLabel('Choose a folder').setInputFiles(folder);
    await summary(page, 'Marked 120 of 120. Pass: 119, fail: 1,');

    await page.reload();
    await page.getByLabel('Assignment').selectOption('Finding Waldo');
    const { x, y } = await page.locator('.drop').boundingBox();
    const session = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', {
        type,
        x: x + 9,
        y: y + 9,
        data: { items: [], files: [folder], dragOperationsMask: 1 },
      });
    }
    await summary(page, 'Marked 120 of 120. Pass: 119, fail: 1,');
  });
});
