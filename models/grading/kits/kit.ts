// The files that an instructor hands out.
import { strFromU8, strToU8, zipSync } from 'fflate';
import { problemsFrom } from '../../core/problem.js';
import { planFor } from '../java/plan.js';
import { type Assignment, assignmentText } from '../marks/assignment.js';
import { isAllowed } from '../marks/form.js';
import { nameOf } from '../marks/source.js';
import { Suite, USUAL_SECONDS, USUAL_SEED } from '../marks/suite.js';
import { handout, titleOf } from './handout.js';
import { Markup, markup, page, script, scriptJson } from './markup.js';

export const kitProblems = {
  templateImports: '{file} imports {name}, so the assignment’s imports must allow that.',
};
const problem = problemsFrom(kitProblems);

/** The content of each file, by its path. */
export type Files = Readonly<Record<string, Uint8Array>>;

/** What the build puts into the command and the Set page. */
export interface KitParts {
  /** The text of each file under `java/`, by its path there. */
  readonly java: Readonly<Record<string, string>>;
  /** The script of a student's report. */
  readonly reportScript: string;
}

/** What a student's report is told of its assignment. */
export interface ReportSettings {
  readonly assignment: string;
  readonly sample?: string;
}

const IMPORT = /^\s*import\s+(?:static\s+)?([\w.*]+)\s*;/gm;
export const HAS_MAIN = /\bvoid\s+main\s*\(/;

/** The files under a folder of `java/`, by their names. */
export function javaIn(java: KitParts['java'], folder: string): Record<string, string> {
  const inside = Object.entries(java).filter(([path]) => path.startsWith(`${folder}/`));
  return Object.fromEntries(inside.map(([path, text]) => [nameOf(path), text]));
}

export const asFiles = (texts: Readonly<Record<string, string>>): Files =>
  Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)]));

/** The instructor's templates replace all of ours, and a driver of theirs replaces our driver. */
function templatesOf(assignment: Assignment, { java }: KitParts, own: Files): Files {
  const { name, kit, needs } = assignment.grading;
  const ours = javaIn(java, `kits/${name}`);
  const hasDriver = Object.values(own).some((bytes) => HAS_MAIN.test(strFromU8(bytes)));
  const hasTemplates = assignment.templates?.some((path) => path.endsWith('.java'));
  const kept = Object.entries(ours).filter(([file]) =>
    file === kit.driver ? !hasDriver : !hasTemplates,
  );
  const sample = needs.file && kit.sample ? [[needs.file.name, kit.sample]] : [];
  return { ...asFiles(Object.fromEntries([...kept, ...sample])), ...own };
}

/** A student who keeps a template's imports must not lose a mark for them. */
function checkImports({ imports, with: drivers = [] }: Assignment, templates: Files): void {
  for (const [file, bytes] of Object.entries(templates)) {
    if (!imports || drivers.map(nameOf).includes(file)) continue;
    for (const [, name] of strFromU8(bytes).matchAll(IMPORT))
      if (!isAllowed(name, imports)) throw problem('templateImports', { file, name });
  }
}

/**
 * `own` holds the assignment's `templates` and `with`, by their names. The seed is for marking, and
 * so is in none of this. Throws a `Problem` if the templates break the assignment's own rules.
 */
export function kitFiles(given: Assignment, parts: KitParts, own: Files = {}): Files {
  const assignment = {
    ...given,
    seed: undefined,
    templates: undefined,
    with: given.with?.map(nameOf),
  };
  const { grading, timeout = USUAL_SECONDS, main } = assignment;
  const suite = new Suite(grading, { ...assignment, seed: USUAL_SEED });
  const templates = templatesOf(given, parts, own);
  checkImports(assignment, templates);

  const support = `${grading.name}-tester`;
  const finished = [grading.kit.driver, ...(assignment.with ?? [])];
  const work = Object.keys(templates).filter(
    (name) => name.endsWith('.java') && !finished.includes(name),
  );
  const sample = own[grading.needs.file?.name ?? ''];
  const settings: ReportSettings = {
    assignment: assignmentText(assignment),
    sample: sample && strFromU8(sample),
  };
  // TestMyProgram fills in the record.
  const data = new Markup(`<script type="application/json" id="record"><RECORD></script>
<script type="application/json" id="settings">${scriptJson(settings)}</script>`);
  const report = markup`${data}<noscript>This report needs JavaScript.</noscript>${script(parts.reportScript)}`;
  const recorder = Object.entries(javaIn(parts.java, 'gridplay'));
  return {
    ...templates,
    ...asFiles({
      'handout.html': handout(assignment, suite, work),
      'TestMyProgram.java': parts.java['TestMyProgram.java']
        .replace('{{support}}', support)
        .replace('{{notice}}', grading.kit.notice ?? ''),
      [`${support}/plan.properties`]: planFor(suite, { seconds: timeout, main }),
      [`${support}/report.txt`]: page(`Your report: ${titleOf(assignment)}`, report),
      ...Object.fromEntries(recorder.map(([name, text]) => [`${support}/${name}.txt`, text])),
    }),
  };
}

/** Its date is fixed, so that the same files give the same zip. */
export function zipOf(files: Files, folder = ''): Uint8Array {
  const entries = Object.entries(files).map(([path, bytes]) => {
    const isScript = strFromU8(bytes.subarray(0, 2)) === '#!';
    // A zip keeps a Unix file's mode in the top half of its attributes.
    return [folder + path, [bytes, { os: 3, attrs: (isScript ? 0o100755 : 0o100644) << 16 }]];
  });
  return zipSync(Object.fromEntries(entries), { mtime: '2026-01-01T12:00' });
}
