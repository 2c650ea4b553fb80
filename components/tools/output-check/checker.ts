import type { TemplateResult } from 'lit';
import type { CheckResult } from '../../../models/grading/compare/check.js';
import type { JudgeResult } from '../../../models/grading/marks/pasted.js';

/** One of the two things that `<output-check>` can be. */
export interface Checker {
  /** Checks the output in the box. It gives `undefined` if it has shown an error instead. */
  check(): (CheckResult & Partial<JudgeResult>) | undefined;
  openFiles(files: Iterable<File>): Promise<void>;
  /** `buttons` gives the row that both checkers have, with anything more at its end. */
  render(buttons: (more?: unknown) => TemplateResult): TemplateResult;
}
