import { availableParallelism } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { sortClass, type Student } from '../../models/grading/classes/submissions.js';
import type { Call } from '../call.js';
import { openArchive } from '../folders.js';
import { ClassRun } from '../marking/class-run.js';
import { checkTools } from '../marking/tools.js';
import { harmless } from '../reports.js';
import { WrongCall } from '../wrong-call.js';

const tell = (words: string): void => console.error(harmless(words));
const folded = (text: string): string => text.normalize().toLowerCase();

/** `gridplay mark`. Returns the exit code. */
export async function mark(call: Call): Promise<number> {
  const { path, out, student: wanted, jobs = availableParallelism() } = call;
  const { reading, submissions: all } = sortClass(openArchive(path, out), basename(resolve(path)));
  const isWanted = ({ student, id }: Student): boolean =>
    [student, id].some((each) => folded(each).includes(folded(wanted ?? '')));
  if (!all.length) throw new WrongCall(`There are no submissions in ${path}.`);
  if (!all.some(isWanted))
    throw new WrongCall(`No student’s name or ID in ${path} holds "${wanted}".`);
  tell(`${reading.about} Students: ${all.length}.`);
  for (const file of reading.unowned) tell(`This went to nobody: ${file}`);

  // A folder's results are always those of the whole class.
  const submissions = out === undefined ? all.filter(isWanted) : all;
  const run = new ClassRun(call, { reading, submissions });
  const due = await run.resume(
    wanted === undefined ? undefined : (place) => isWanted(submissions[place]),
  );
  if (wanted === undefined && due.size < all.length)
    tell(`Kept from an earlier call with the same files and settings: ${all.length - due.size}.`);
  await checkTools(call, [...due.values()]);

  // Ctrl+C leaves what has been marked so far.
  const interrupt = (): void => {
    run.publish();
    if (out !== undefined) tell('Stopped. The same call goes on from here.');
  };
  process.prependOnceListener('exit', interrupt);
  const late = await run.mark([...due.keys()], jobs, false);
  if (late.length)
    tell(`Out of time, and so to be run again alone: ${late.length}. --timeout gives longer.`);
  await run.mark(late, 1, true);
  process.off('exit', interrupt);
  run.publish();
  if (run.needingPerson) tell(`Students who need a person: ${run.needingPerson}.`);
  if (out !== undefined) tell(`Open ${join(out, 'report.html')}.`);
  return 0;
}
