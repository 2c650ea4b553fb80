import type { GameTesting } from '../cases/test-case.js';
import { fireTesting } from './forest-fire/judging/cases.js';
import { mazeTesting } from './maze/judging/cases.js';
import { waldoTesting } from './waldo/judging/cases.js';

/** The games whose programs the command can test. No element's script has this list. */
export const TESTED: readonly GameTesting[] = [mazeTesting, fireTesting, waldoTesting];
