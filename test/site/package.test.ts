// Real installs build everything again, so they are in test/slow. This copies what npm would pack.
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describePackage } from '../support/consumer.js';

describePackage('the built files', (project) => {
  const { name, files, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const modules = join(project, 'node_modules');
  for (const file of [...files, 'package.json', 'LICENSE'])
    cpSync(file, join(modules, name, file), { recursive: true });
  for (const dependency of Object.keys(dependencies))
    symlinkSync(resolve('node_modules', dependency), join(modules, dependency), 'junction');
});
