// The skill `form`: the methods that an assignment asks for, and the imports that it allows.
import { type Remark, remarksFrom } from '../../core/remark.js';
import type { SkillVerdict } from '../judge/findings.js';
import type { Sign } from '../judge/judge.js';
import { FORM } from './skills.js';
import { nameOf, type Place } from './source.js';
import type { SuiteOptions } from './suite.js';

const remark = remarksFrom({
  methodsMissing: 'The program should have these methods, spelled just so: {names}.',
  methodEmpty: 'The method {name} is still empty, in {file} on line {line}.',
  importForbidden:
    '{file} imports {name} on line {line}, but the assignment allows only: {allowed}.',
  formNotDue: 'Not tried, because the program does nothing yet.',
});

/** `java.io.*` allows itself, and each class in that package. */
export function isAllowed(name: string, allowed: readonly string[]): boolean {
  return allowed.includes(name) || allowed.includes(name.replace(/[^.]+$/, '*'));
}

function faultIn(places: readonly Place[], options: SuiteOptions): Remark | undefined {
  const { methods = [], imports } = options;
  const find = (kind: Place['kind'], name: string): Place | undefined =>
    places.find((place) => place.kind === kind && place.name === name);
  const unwritten = methods.filter((name) => !find('method', name));
  const missing = unwritten.filter((name) => !find('stub', name));
  if (missing.length) return remark('methodsMissing', { names: missing.join(', ') });
  if (unwritten.length) return remark('methodEmpty', { ...find('stub', unwritten[0]) });
  const forbidden =
    imports && places.find(({ kind, name }) => kind === 'import' && !isAllowed(name, imports));
  return forbidden && remark('importForbidden', { ...forbidden, allowed: imports.join(', ') });
}

/** A template has its form already, so a program must do something before that counts. */
export function formSign(places: readonly Place[], options: SuiteOptions, works: boolean): Sign {
  const signOf = (verdict: SkillVerdict, said: Remark): Sign => ({
    skill: FORM.name,
    finding: { verdict, remark: said },
    isCause: verdict === 'untried',
  });
  if (!works) return signOf('untried', remark('formNotDue'));
  const instructors = options.with?.map(nameOf) ?? [];
  const own = places.filter(({ file }) => !instructors.includes(nameOf(file)));
  const fault = faultIn(own, options);
  return fault ? signOf('fail', fault) : signOf('pass', FORM.about);
}
