import pythonHarness from 'inline:./harness/fire_harness.py';
import javaHarness from 'inline:./harness/FireHarness.java';
import { inputText } from '../models/grading/marks/program-run.js';
import type { Suite } from '../models/grading/marks/suite.js';
import type { TestCase } from '../models/grading/marks/test-case.js';

const HARNESSES: Record<string, Record<string, string> | undefined> = {
  fire: { 'FireHarness.java': javaHarness, 'fire_harness.py': pythonHarness },
};

function handout({ grading, options }: Suite, cases: readonly TestCase[]): string {
  const width = Math.max(...cases.map(({ name }) => name.length));
  const holds = [grading.needs.file?.name, 'input.txt'].filter(Boolean).join(', ');
  const changed = Object.entries(grading.needs.rules).flatMap(([name, option]) => {
    const value = options.rules?.[name] ?? option.default;
    return String(value) === String(option.default) ? [] : ` --${option.attribute} ${value}`;
  });
  const keys = options.keys ? ` --keys "${options.keys}"` : '';
  return `${grading.definition.title}: what your program reads and prints

${grading.protocol(options)}

All other words are your own. To test a Java or Python program, run this in its folder:

    node gridplay-cli.mjs test ${grading.name}${changed.join('')}${keys}

Each folder here is one case. It has ${holds} and an example of a right output.

${cases.map(({ name, about }) => `    ${name.padEnd(width)}  ${about}`).join('\n')}
`;
}

/** The text of each file that `gridplay cases` writes, by its path. */
export function caseFiles(suite: Suite): Record<string, string> {
  const { needs, name: game } = suite.grading;
  const cases = suite.casesWith();
  const files = { 'handout.txt': handout(suite, cases), ...HARNESSES[game] } as Record<
    string,
    string
  >;
  for (const { name, file, lines, example } of cases) {
    if (needs.file && file) files[`${name}/${needs.file.name}`] = file;
    files[`${name}/input.txt`] = inputText(lines);
    files[`${name}/example-output.txt`] = example;
  }
  return files;
}
