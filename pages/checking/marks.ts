import { pageProblem } from '../../components/base/messages.js';
import { readText } from '../../components/controls/files.js';
import type { Knowledge } from '../../models/judging/knowledge.js';
import { markFile } from '../../models/judging/marking.js';
import type { NamedFile } from './dropped-files.js';

export interface MarkedFile {
  name: string;
  kind: 'maze' | 'output' | 'unreadable';
  passed: boolean;
  details: string;
  fewestMoves?: number;
  identity?: string;
}

export const HEADINGS = ['File', 'Kind', 'Result', 'Details', 'Shortest route', 'Identical to'];
/** How many of a maze's twins its row names. */
const MOST_TWINS = 3;
const BASIS = {
  all: '',
  final: ' Judged on the final board.',
  'first-and-last': ' Judged on the first and last boards.',
};

/** A file that cannot be read is a row like any other. */
export async function mark(
  { name, open }: NamedFile,
  knowledge: Knowledge,
  exact: boolean,
): Promise<MarkedFile> {
  const text = await open().then(readText, () => pageProblem('fileUnreadable'));
  const unreadable = (details: string): MarkedFile => ({
    name,
    kind: 'unreadable',
    passed: false,
    details,
  });
  if (typeof text !== 'string') return unreadable(text.message);
  if (text.includes('\0')) return unreadable('That is not a plain text file.');
  const marked = markFile(name, text, knowledge, exact);
  if (marked.kind === 'maze') {
    const { fault, size, ...maze } = marked.maze;
    return {
      name,
      kind: 'maze',
      passed: !fault,
      details: fault?.message ?? `${size}, in the assignment’s form.`,
      ...maze,
    };
  }
  const { match, found, firstDifference, judgedOn } = marked.result;
  const details = (firstDifference?.message ?? `Boards that match: ${found}.`) + BASIS[judgedOn];
  return { name, kind: 'output', passed: match, details };
}

/** The table's cells, under `HEADINGS`. */
export function rowsOf(files: readonly MarkedFile[]): (string | number)[][] {
  const sharing = new Map<string | undefined, MarkedFile[]>();
  for (const file of files) {
    if (!file.identity) continue;
    if (!sharing.has(file.identity)) sharing.set(file.identity, []);
    sharing.get(file.identity)?.push(file);
  }
  return files.map((file) => {
    const all = sharing.get(file.identity) ?? [file];
    const twins = all
      .slice(0, MOST_TWINS + 1)
      .filter((other) => other !== file)
      .slice(0, MOST_TWINS);
    const more = all.length - 1 - twins.length;
    const identical = twins.map(({ name }) => name).join(', ') + (more ? ` and ${more} more` : '');
    return [
      file.name,
      file.kind,
      file.passed ? 'pass' : 'fail',
      file.details,
      file.fewestMoves ?? '',
      identical,
    ];
  });
}
