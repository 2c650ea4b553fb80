import { realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from '../../scripts/browsers.mjs';
import { folderWith } from './command.js';

/** A folder for PATH that holds these programs, and no others. */
export function onlyOnPath(...names) {
  const folder = folderWith();
  for (const name of names) symlinkSync(realpathSync(onPath(name)), join(folder, name));
  return folder;
}
