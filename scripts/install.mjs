// Installs the npm packages if they are missing or out of date. It must itself need none.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Gridplay needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const isInstalled = ([path, { version, optional }]) =>
  !path ||
  optional ||
  (existsSync(`${path}/package.json`) && readJson(`${path}/package.json`).version === version);

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1);
}
