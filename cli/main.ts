import { constants } from 'node:os';
import { Problem } from '../models/core/problem.js';
import { readCall } from './call.js';
import { writeCases } from './actions/cases.js';
import { HELP } from './help.js';
import { writeKit } from './actions/kit.js';
import { mark } from './actions/mark.js';
import { endAllPrograms } from './processes.js';
import { harmless } from './reports.js';
import { test } from './actions/test.js';
import { removeScratch } from './scratch.js';
import { WrongCall } from './wrong-call.js';

const WRONG_CALL = 2;
/** A shell reports a command that a signal ended as this plus the signal's number. */
const SIGNAL_CODES = 128;

async function main(words: readonly string[]): Promise<number> {
  const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
  if (own.includes('--help') || own.includes('-h') || own[0] === 'help') {
    process.stdout.write(HELP);
    return 0;
  }
  if (!words.length) {
    process.stderr.write(HELP);
    return WRONG_CALL;
  }
  try {
    const call = readCall(words);
    return await { test, mark, kit: writeKit, cases: writeCases }[call.action](call);
  } catch (error) {
    const isFromFiles = (error as NodeJS.ErrnoException).syscall !== undefined;
    if (!(error instanceof WrongCall || error instanceof Problem || isFromFiles)) throw error;
    console.error(`${harmless((error as Error).message)}\nSee gridplay --help.`);
    return WRONG_CALL;
  }
}

// Programs run in process groups of their own, which a terminal's Ctrl+C does not reach.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(SIGNAL_CODES + constants.signals[signal]));
}
process.on('exit', () => {
  endAllPrograms();
  removeScratch();
});
// A reader such as `head` may stop reading.
process.stdout.on('error', () => process.exit(1));

process.exitCode = await main(process.argv.slice(2));
