import { relative } from 'node:path';
import { range } from '../models/core/grid.js';
import { inEnglish } from '../models/core/remark.js';
import type { BoardPair } from '../models/grading/judge/findings.js';
import { type CaseResult, type Results, scoreOf } from '../models/grading/marks/results.js';
import { marksInWords, nextSkill, sentences } from '../models/grading/marks/skills.js';
import { crashIn } from '../models/grading/output/crash.js';
import { Output } from '../models/grading/output/output.js';
import type { Cells } from '../models/grading/output/printed-board.js';
import type { Call, Format } from './call.js';

const SIGNS = { pass: '✓', fail: '✗', unclear: '?', untried: '-' };
const MOST_PRINTED_LINES = 12;
const MOST_INPUT_LINES = 40;
/** A word that a shell takes as it stands, such as `--seed=a` or `Maze.java`. */
const PLAIN_WORD = /^[\w./:,=@+-]+$/;
/** What a terminal would obey or choke on, such as the escape that begins a colour code. */
const CONTROL = /(?![\n\t])\p{Cc}/gu;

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

const linesOf = (printed: string): string[] =>
  new Output(printed).text
    .trim()
    .split(/[\n\f]+/)
    .map((line) => line.slice(-200));

function excerpt(lines: readonly string[]): string {
  return lines.join('') && `It printed:\n${indented(lines.join('\n'))}`;
}

/** A fault, with the number of lines that it takes to show it. */
type Fault = Omit<CaseResult, 'name' | 'verdict'> & { readonly lineCount?: number };

/** What a student needs in order to see a failure for themselves. */
function details({ suite }: Call, { failure, advice }: Results, fault: Fault): string {
  const { message, mistake, boards, shownBy, lineCount } = fault;
  // A compiler says what matters first.
  if (failure && message === inEnglish(failure.remark))
    return harmless(
      `${sentences(advice)}\n${excerpt(linesOf(failure.printed).slice(0, MOST_PRINTED_LINES))}`.trim(),
    );
  if (!shownBy) return harmless(message);

  const { testCase, run } = shownBy;
  const lines = testCase.lines.slice(0, lineCount).map((line) => line || '(empty line)');
  const more =
    lines.length > MOST_INPUT_LINES ? `, and ${lines.length - MOST_INPUT_LINES} more` : '';
  const output = new Output(run.output);
  const saysMore = !boards && (crashIn(output, output.whole) || !suite.grading.showsPlay(output));
  const parts = [
    message,
    mistake && `Mistake: ${mistake}`,
    `The case ${testCase.name}: ${testCase.about}`,
    testCase.file && `${suite.grading.needs.file?.name}:\n${indented(testCase.file)}`,
    lines.length > 0 &&
      `Input, line by line: ${lines.slice(0, MOST_INPUT_LINES).join(', ')}${more}`,
    boards && indented(sideBySide(boards)),
    saysMore && excerpt(linesOf(run.output).slice(-MOST_PRINTED_LINES)),
  ];
  return harmless(parts.filter(Boolean).join('\n'));
}

function faultOf({ remarks, mistake, evidence, shownBy }: Results['skills'][number]): Fault {
  const message = sentences(remarks);
  return {
    message,
    mistake,
    shownBy,
    boards: evidence?.boards,
    lineCount: evidence?.typed?.length,
  };
}

function commandFor(call: Call, caseName: string): string {
  const [, script] = process.argv;
  const itself = script.endsWith('.mjs') ? ['node', relative('.', script)] : ['npx', 'gridplay'];
  const command = call.command ? ['--', ...[call.command].flat()] : [];
  return [...itself, ...call.repeatable, '--case', caseName, ...command].map(quoted).join(' ');
}

const widthOf = (named: readonly { name: string }[]): number =>
  Math.max(...named.map(({ name }) => name.length));

function skillList({ skills, failure }: Results): string[] {
  return skills.map(({ name, verdict, marks, outOf, about, remarks }) => {
    const words = verdict === 'untried' && !failure ? sentences(remarks) : inEnglish(about);
    return `${SIGNS[verdict]} ${name.padEnd(widthOf(skills))}  ${marks} of ${outOf}  ${words}`;
  });
}

function caseList({ cases, failure }: Results): string[] {
  return cases.map(({ name, verdict, message, shownBy }) => {
    const isNotRun = failure && message === inEnglish(failure.remark);
    const words = isNotRun ? 'Not run.' : (shownBy?.testCase.about ?? message);
    return `${verdict.padEnd(7)}  ${name.padEnd(widthOf(cases))}  ${words}`;
  });
}

/** The mark and the skills, then each fault once, and then the cases. */
function asText(results: Results, call: Call): string {
  const { mark, outOf, needsPerson, failure, advice, cases } = results;
  const next = advice.length || call.suite.only ? undefined : nextSkill(results.skills);
  const heading = `Mark: ${mark} of ${outOf}.${next ? ` Next: ${next.name}.` : ''}${needsPerson ? ' A person should look at this.' : ''}`;
  const faults = results.skills
    .filter(({ verdict }) => verdict === 'fail' || verdict === 'unclear')
    .map((skill) => {
      const { name } = skill.shownBy?.testCase ?? {};
      const again = name ? `\nRun this case again:\n    ${commandFor(call, name)}` : '';
      return `--- ${skill.name}${skill.verdict === 'unclear' ? ' (unclear)' : ''}\n${details(call, results, faultOf(skill))}${again}`;
    });
  const doubts = cases.filter(({ verdict }) => verdict === 'unclear').length;
  const parts = [
    heading,
    ...(advice.length && !failure ? [sentences(advice)] : []),
    skillList(results).join('\n'),
    ...(failure ? [details(call, results, { message: inEnglish(failure.remark) })] : []),
    ...faults,
    caseList(results).join('\n'),
    `Score: ${scoreOf(results)} of ${cases.length}.${doubts ? ` Unclear: ${doubts}.` : ''}`,
  ];
  return harmless(parts.join('\n\n'));
}

function asJson(results: Results): object {
  const cases = results.cases.map(({ name, verdict, message }) => ({ name, verdict, message }));
  return { ...marksInWords(results), score: scoreOf(results), total: cases.length, cases };
}

/**
 * Gradescope's `results.json`. Its tags let a grader find what is unclear. Without an assignment
 * it counts cases, so that the points of a running course do not change.
 */
function forGradescope(results: Results, call: Call): object {
  const items = call.assignment
    ? results.skills.map((skill) => ({ ...skill, fault: faultOf(skill) }))
    : results.cases.map((each) => ({
        ...each,
        marks: Number(each.verdict === 'pass'),
        outOf: 1,
        fault: each,
      }));
  const doubts = items.filter(({ verdict }) => verdict === 'unclear').map(({ name }) => name);
  const advice = doubts.length
    ? `These ${call.assignment ? 'skills' : 'cases'} could not be judged, and need a person: ${doubts.join(', ')}.`
    : 'Not all of this program could be judged, so it needs a person.';
  return {
    score: call.assignment ? results.mark : scoreOf(results),
    ...(results.needsPerson && { output: advice }),
    tests: items.map(({ name, verdict, marks, outOf, fault }) => ({
      name: verdict === 'unclear' ? `${name} (unclear)` : name,
      score: marks,
      max_score: outOf,
      output: details(call, results, fault),
      tags: [verdict],
    })),
  };
}

/** The results of `gridplay test`, in each of its formats. */
export const REPORTS: Record<Format, (results: Results, call: Call) => string> = {
  text: asText,
  json: (results) => JSON.stringify(asJson(results), null, 2),
  gradescope: (results, call) => JSON.stringify(forGradescope(results, call), null, 2),
};
