import java from 'inline:java.json';
import reportScript from 'inline:student-report.js';
import { Problem } from '../../models/core/problem.js';
import { gradescopeFiles } from '../../models/grading/kits/gradescope.js';
import { type Files, kitFiles, zipOf } from '../../models/grading/kits/kit.js';
import { type Assignment, assignmentText } from '../../models/grading/marks/assignment.js';
import { loadScript } from '../embed/elements.js';

export interface Download {
  readonly label: string;
  readonly about: string;
  nameFor(game: string): string;
  /** `files` throws if one of the instructor's own is missing, so it is asked for only at need. */
  make(assignment: Assignment, files: () => Files): Promise<string | Uint8Array>;
}

export const DOWNLOADS: readonly Download[] = [
  {
    label: 'Download the kit',
    about:
      'For your students: the handout, the templates, and a tester that they run from their IDE.',
    nameFor: (game) => `${game}-kit.zip`,
    make: async (assignment, files) =>
      zipOf(
        kitFiles(assignment, { java: JSON.parse(java), reportScript }, files()),
        `${assignment.grading.name}-kit/`,
      ),
  },
  {
    label: 'Download assignment.json',
    about:
      'For you: marking reads it, and so does this page. Keep any files of your own beside it.',
    nameFor: () => 'assignment.json',
    make: async (assignment) => assignmentText(assignment),
  },
  {
    label: 'Download the Gradescope zip',
    about: 'If you use Gradescope: upload it as the autograder of a programming assignment.',
    nameFor: (game) => `${game}-gradescope.zip`,
    async make(assignment: Assignment, files: () => Files): Promise<Uint8Array> {
      // A page that was opened from disk could not fetch it.
      const script = await loadScript('gridplay-cli.source.js').catch(({ message }: Error) => {
        throw new Problem('notLoaded', message);
      });
      const command = script.dataset.source ?? '';
      return zipOf(gradescopeFiles(assignment, command, files()));
    },
  },
];
