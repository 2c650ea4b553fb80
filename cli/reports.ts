import { relative } from 'node:path';
import type { CaseResult } from '../models/grading/marks/case-verdict.js';
import { range } from '../models/core/grid.js';
import type { BoardPair } from '../models/grading/judge/findings.js';
import { Output } from '../models/grading/output/output.js';
import type { Cells } from '../models/grading/output/printed-board.js';
import type { Call } from './call.js';

/** This many failures are shown in full. One mistake often fails many cases. */
const MOST_DETAILS = 3;
const MOST_PRINTED_LINES = 12;
const MOST_INPUT_LINES = 40;
/** A word that a shell takes as it stands, such as `--seed=a` or `Maze.java`. */
const PLAIN_WORD = /^[\w./:,=@+-]+$/;
/** What a terminal would obey or choke on, such as the escape that begins a colour code. */
const CONTROL = /(?![\n\t])\p{Cc}/gu;

export const scoreOf = (results: readonly CaseResult[]): number =>
  results.filter(({ verdict }) => verdict === 'pass').length;

/** A student's text stays text on a terminal. */
export const harmless = (text: string): string => text.replace(CONTROL, '');

const indented = (text: string): string => text.trimEnd().replace(/^(?=.)/gm, '    ');

function quoted(word: string): string {
  if (PLAIN_WORD.test(word)) return word;
  return process.platform === 'win32'
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}

function sideBySide({ expected, found, cell }: BoardPair): string {
  const drawn = (title: string, cells?: Cells): string[] => [
    title,
    ...(cells?.slice(0, 30).map((row) => row.slice(0, 30).join(row[0]?.length > 2 ? '' : ' ')) ?? [
      '(no board)',
    ]),
  ];
  const [left, right] = [drawn('By the rules', expected), drawn('Your output', found)];
  const width = Math.max(...left.map((line) => line.length)) + 4;
  return range(Math.max(left.length, right.length), (row) => {
    const pointer = cell && row === cell[0] + 1 ? '  <--' : '';
    return (left[row] ?? '').padEnd(width) + (right[row] ?? '') + pointer;
  }).join('\n');
}

/** A compiler says what matters first, and a program that crashes says it last. */
function excerptOf({ printed = '', isFinal }: CaseResult): string {
  const lines = new Output(printed).text
    .trim()
    .split('\n')
    .map((line) => line.slice(-200));
  return (isFinal ? lines.slice(0, MOST_PRINTED_LINES) : lines.slice(-MOST_PRINTED_LINES)).join(
    '\n',
  );
}

/** The results of `gridplay test` in plain text. */
export class TextReport {
  #finalMessage?: string;

  constructor(readonly call: Call) {}

  line({ name, verdict, message, isFinal }: CaseResult): string {
    const width = Math.max(...this.call.suite.names.map((each) => each.length));
    const isRepeat = isFinal && message === this.#finalMessage;
    if (isFinal) this.#finalMessage = message;
    return harmless(
      `${verdict.padEnd(7)}  ${name.padEnd(width)}  ${isRepeat ? 'Not run.' : message}`,
    );
  }

  /** What a student needs in order to see a failure for themselves. */
  details(result: CaseResult): string {
    const { testCase, boards, mistake } = result;
    const fileName = this.call.suite.grading.needs.file?.name;
    const lines = testCase?.lines.map((line) => line || '(empty line)') ?? [];
    const more =
      lines.length > MOST_INPUT_LINES ? `, and ${lines.length - MOST_INPUT_LINES} more` : '';
    const excerpt = excerptOf(result);
    const parts = [
      result.message,
      mistake && `Mistake: ${mistake}`,
      testCase && `The case: ${testCase.about}`,
      testCase?.file && `${fileName}:\n${indented(testCase.file)}`,
      testCase && `Input, line by line: ${lines.slice(0, MOST_INPUT_LINES).join(', ')}${more}`,
      boards && indented(sideBySide(boards)),
      excerpt && `It printed:\n${indented(excerpt)}`,
    ];
    return harmless(parts.filter(Boolean).join('\n'));
  }

  ending(results: readonly CaseResult[]): string {
    const failures = results.filter(({ verdict }) => verdict !== 'pass');
    const distinct = failures.filter(
      ({ isFinal }, index) => !isFinal || !failures[index - 1]?.isFinal,
    );
    const shown = distinct.slice(0, MOST_DETAILS).map((result) => {
      const again = result.isFinal ? '' : `\nRun this case again:\n    ${this.#again(result.name)}`;
      return `\n--- ${result.name}\n${this.details(result)}${again}\n`;
    });
    const rest =
      distinct.length > MOST_DETAILS ? '\nAdd --case NAME to see one of the others in full.\n' : '';
    const doubts = failures.filter(({ verdict }) => verdict === 'unclear').length;
    return `${shown.join('')}${rest}\nScore: ${scoreOf(results)} of ${results.length}.${doubts ? ` Unclear: ${doubts}.` : ''}`;
  }

  #again(name: string): string {
    const [, script] = process.argv;
    const itself = script.endsWith('.mjs') ? ['node', relative('.', script)] : ['npx', 'gridplay'];
    return [...itself, ...this.call.repeatable, '--case', name, '--', ...[this.call.command].flat()]
      .map(quoted)
      .join(' ');
  }
}

export function asJson(results: readonly CaseResult[]): object {
  const cases = results.map(({ name, verdict, message }) => ({ name, verdict, message }));
  return { score: scoreOf(results), total: results.length, cases };
}

/** Gradescope's `results.json`. Its tags let a grader find the unclear cases. */
export function forGradescope(results: readonly CaseResult[], report: TextReport): object {
  const doubts = results.filter(({ verdict }) => verdict === 'unclear').map(({ name }) => name);
  return {
    score: scoreOf(results),
    ...(doubts.length > 0 && {
      output: `These cases could not be judged, and need a person: ${doubts.join(', ')}.`,
    }),
    tests: results.map((result) => ({
      name: result.verdict === 'unclear' ? `${result.name} (unclear)` : result.name,
      score: result.verdict === 'pass' ? 1 : 0,
      max_score: 1,
      output: report.details(result),
      tags: [result.verdict],
    })),
  };
}
