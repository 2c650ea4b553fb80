// Programs that were written from the assignments' rules alone, with their model-labelled skills.
import { readdirSync, readFileSync } from 'node:fs';
import { MAZE } from '../fixtures/examples.js';
import { programText } from './command.js';

const FOLDER = 'test/programs/first-year';

/** `loses` are the skills that its slips cost, and `blocked` those that they may keep from being tried. */
export const FIRST_YEAR = Object.entries(JSON.parse(programText('first-year/labels.json'))).map(
  ([path, label]) => {
    const names = readdirSync(`${FOLDER}/${path}`);
    const files = Object.fromEntries(
      names.map((name) => [name, readFileSync(`${FOLDER}/${path}/${name}`)]),
    );
    return { path, game: path.split('/')[0], ...label, files: { 'maze.txt': MAZE, ...files } };
  },
);
