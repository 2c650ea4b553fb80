import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import {
  type Assignment,
  KEYS_WANTED,
  MOST_SECONDS,
  readAssignment,
  readKeys,
} from '../models/grading/marks/assignment.js';
import { Suite } from '../models/grading/marks/suite.js';
import { choice } from '../models/core/settings.js';
import { GRADED } from '../models/grading/games/list.js';
import type { Command } from './processes.js';

/** The command was called wrongly. */
export class WrongCall extends Error {}

export const ACTIONS = ['test', 'mark', 'cases'] as const;
const FORMATS = ['text', 'json', 'gradescope'] as const;
export type Format = (typeof FORMATS)[number];

export const USUAL_SEED = 'gridplay';
export const USUAL_SECONDS = 10;

/** The flags that each action takes, besides the game's own. */
const FLAGS = {
  test: ['assignment', 'format', 'build', 'with', 'case', 'seed', 'timeout', 'keys'],
  mark: ['assignment', 'run', 'build', 'with', 'case', 'seed', 'timeout', 'keys'],
  cases: ['assignment', 'seed', 'keys'],
};
export interface Call {
  readonly action: (typeof ACTIONS)[number];
  readonly suite: Suite;
  readonly assignment?: Assignment;
  /** The class's zip or folder, or where the cases go. */
  readonly path: string;
  readonly command: Command;
  readonly build?: string;
  readonly extraFiles: readonly string[];
  readonly format: Format;
  readonly seconds: number;
  /** The words of the call before `--`, without `--case` and `--format`. */
  readonly repeatable: readonly string[];
}

function parse(words: readonly string[]) {
  const gameFlags = GRADED.flatMap(({ needs }) =>
    Object.values(needs.rules).map(({ attribute }) => attribute),
  );
  const names = [...Object.values(FLAGS).flat(), ...gameFlags];
  const options = Object.fromEntries(
    names.map((name) => [name, { type: 'string', multiple: true } as const]),
  );
  try {
    return parseArgs({ args: [...words], options, allowPositionals: true });
  } catch (error) {
    // Node's advice after the first sentence is about its own use of `--`.
    throw new WrongCall(`${(error as Error).message.split('. ')[0]}.`.replace('..', '.'));
  }
}

function keysFlag(text: string | undefined): string[] | undefined {
  const keys = readKeys(text);
  if (text !== undefined && !keys) throw new WrongCall(`--keys takes ${KEYS_WANTED}.`);
  return keys;
}

function assignmentAt(path: string | undefined, game: string): Assignment | undefined {
  if (path === undefined) return undefined;
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new WrongCall(`--assignment names ${path}, which is not a file.`);
  const assignment = readAssignment(new TextDecoder().decode(readFileSync(path)), GRADED);
  if (assignment.grading.name !== game)
    throw new WrongCall(
      `${path} is an assignment for the ${assignment.grading.name}, not the ${game}.`,
    );
  return { ...assignment, with: assignment.with?.map((file) => resolve(dirname(path), file)) };
}

function readSeconds(text: string | number | undefined): number {
  const seconds = Number(text ?? USUAL_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new WrongCall(
    `--timeout is "${text}", but must be a number of seconds, up to ${MOST_SECONDS}.`,
  );
}

/** Throws a `WrongCall` or a `Problem`. */
export function readCall(words: readonly string[]): Call {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const [program, ...programArguments] = words.slice(end + 1);
  const { values, positionals } = parse(words.slice(0, end));
  const [actionName, gameName, ...paths] = positionals;
  const action = choice('The action', actionName || '?', ACTIONS);
  const names = GRADED.map(({ name }) => name);
  if (!gameName) throw new WrongCall(`Name the game: ${names.join(', ')}.`);
  const grading = GRADED[names.indexOf(choice('GAME', gameName, names))];

  const ownOptions = Object.entries(grading.needs.rules);
  const allowed = [
    ...FLAGS[action].filter((name) => name !== 'keys' || grading.keys),
    ...ownOptions.map(([, { attribute }]) => attribute),
  ];
  const stranger = Object.keys(values).find((name) => !allowed.includes(name));
  if (stranger)
    throw new WrongCall(`gridplay ${action} ${grading.name} does not take --${stranger}.`);
  const flag = (name: string): string | undefined => values[name]?.at(-1);

  if (action === 'test' && (!program || paths.length)) {
    throw new WrongCall(
      `Put the command that runs the program after --, as in: gridplay test ${grading.name} -- java Main.java`,
    );
  }
  if (action !== 'test' && (paths.length !== 1 || program)) {
    throw new WrongCall(
      `Name one ${action === 'mark' ? 'zip or folder to mark' : 'folder for the cases'}.`,
    );
  }
  if (action === 'mark' && !flag('run'))
    throw new WrongCall('Give the command that runs a program, as in: --run "java Main"');

  const assignment = assignmentAt(flag('assignment'), grading.name);
  const rules = Object.fromEntries(
    ownOptions.map(([name, { attribute }]) => [name, flag(attribute) ?? assignment?.rules[name]]),
  );
  const options = {
    ...assignment,
    seed: flag('seed') ?? assignment?.seed ?? USUAL_SEED,
    keys: keysFlag(flag('keys')) ?? assignment?.keys,
    rules,
  };
  const kept = Object.entries(values).filter(([name]) => name !== 'case' && name !== 'format');
  return {
    action,
    assignment,
    suite: new Suite(grading, options, flag('case')),
    path: paths[0] ?? '.',
    command: action === 'test' ? [program, ...programArguments] : (flag('run') ?? ''),
    build: flag('build'),
    extraFiles: [...(assignment?.with ?? []), ...(values.with ?? [])],
    format: choice('--format', flag('format'), FORMATS),
    seconds: readSeconds(flag('timeout') ?? assignment?.timeout),
    repeatable: [
      action,
      grading.name,
      ...kept.flatMap(([name, all = []]) => all.map((value) => `--${name}=${value}`)),
    ],
  };
}
