import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { MAZE } from '../fixtures/examples.js';
import { button, downloaded, read, scratch, visit } from '../support/site.js';

describe('marking a class', () => {
  it('marks a folder of 500 files, dropped or chosen, into a table and a safe CSV', async () => {
    const page = await visit('output-check.html');
    await page.getByLabel('Forest fire').check();
    const output = await read(page.locator('#fire'), 'text');
    const folder = join(scratch, '=class');
    const files = {
      'a/maze.txt': MAZE,
      'b/maze.txt': MAZE.replaceAll('\n', '\r\n'),
      'c/maze.txt': MAZE.replace('0 0 1 0 0', '0 0 0 0 0'),
      'd/report.docx': Buffer.from([80, 75, 3, 4, 0, 0]),
      'e/out.txt': 'Segmentation fault',
      ...Object.fromEntries(
        Array.from({ length: 495 }, (_, index) => [
          `outputs/${index}.txt`,
          Buffer.from(`\ufeff${output}`, 'utf16le'),
        ]),
      ),
    };
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(join(folder, name, '..'), { recursive: true });
      writeFileSync(join(folder, name), content);
    }

    await page.getByLabel('Choose a folder').setInputFiles(folder);
    await page.getByRole('table').waitFor();
    const csv = String(await downloaded(button(page, 'Download CSV')));
    expect(csv.split('\n').slice(1, 7)).to.deep.equal([
      `'=class/a/maze.txt,maze,pass,"5 × 5, in the assignment’s form.",8,'=class/b/maze.txt`,
      `'=class/b/maze.txt,maze,pass,"5 × 5, in the assignment’s form.",8,'=class/a/maze.txt`,
      `'=class/c/maze.txt,maze,fail,There is no route from the start to the exit.,,`,
      `'=class/d/report.docx,unreadable,fail,That is not a plain text file.,,`,
      `'=class/e/out.txt,output,fail,"The output has no board in it. A board is 6 lines of 6 cells: 0, 1 or 2, * for burning and x for burned.",,`,
      `'=class/outputs/0.txt,output,pass,Boards that match: 1.,,`,
    ]);

    await page.reload();
    await page.getByLabel('Forest fire').check();
    await page.locator('.drop').scrollIntoViewIfNeeded();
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
    await page.getByText('Marked 500 of 500. Passed: 497.').first().waitFor();
  });
});
