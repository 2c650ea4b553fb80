import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { HandedFile } from '../models/grading/classes/archive.js';

export interface ProgramFile extends HandedFile {
  readonly mode?: number;
}

let scratch: string | undefined;

/** A new folder, which is removed at the latest when the command ends. */
export function scratchFolder(): string {
  scratch ??= mkdtempSync(join(tmpdir(), 'gridplay-'));
  return mkdtempSync(join(scratch, 'part-'));
}

/** A program may leave behind what cannot be removed, and that is no reason to stop. */
export function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    console.error(`Could not remove ${folder}.`);
  }
}

export function removeScratch(): void {
  if (scratch) remove(scratch);
}

export function writeFiles(folder: string, files: readonly ProgramFile[]): void {
  mkdirSync(folder, { recursive: true });
  for (const { path, bytes, mode = 0o644 } of files) {
    const target = join(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytes, { mode: mode | 0o600 });
  }
}

export const filesOf = (texts: Readonly<Record<string, string>>, mode?: number): ProgramFile[] =>
  Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text), mode }));
