// Fails if the source uses what one of the oldest supported browsers lacks.
import { readdirSync } from 'node:fs';
import { floorFaults } from './check.mjs';

const faults = floorFaults(
  ['components', 'models', 'pages'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  ),
);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
