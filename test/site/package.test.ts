// Real installs need a registry, so they are in test/slow. This unpacks the site's own tarball.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describePackage, run } from '../support/consumer.js';

describePackage('the site’s tarball', (project) => {
  const { name, version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const modules = join(project, 'node_modules');
  mkdirSync(join(modules, name), { recursive: true });
  const tarball = resolve(`dist/site/${name}-${version}.tgz`);
  run(join(modules, name), 'tar', '-xzf', tarball, '--strip-components=1');
  for (const dependency of Object.keys(dependencies))
    symlinkSync(resolve('node_modules', dependency), join(modules, dependency), 'junction');
});
