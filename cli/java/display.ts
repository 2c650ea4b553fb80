import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { PROGRAM_ENVIRONMENT } from '../environment.js';
import { startProcess } from '../processes.js';

/** Where a program's windows open. */
export interface Display {
  readonly environment: NodeJS.ProcessEnv;
  readonly server?: ChildProcess;
}

const XVFB = ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'];

/** An unseen display of its own if Xvfb is there, so that no two programs' windows meet. Else the user's. */
export async function openDisplay(): Promise<Display> {
  const { DISPLAY, XAUTHORITY } = process.env;
  const users = { environment: { DISPLAY, XAUTHORITY } };
  if (process.platform !== 'linux') return users;
  const server = startProcess('Xvfb', XVFB, {
    env: PROGRAM_ENVIRONMENT,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const number = await new Promise<string | undefined>((resolve) => {
    for (const event of ['error', 'exit']) server.once(event, () => resolve(undefined));
    (server.stdio[3] as Readable | undefined)?.once('data', (data) => resolve(String(data).trim()));
  });
  return number ? { environment: { DISPLAY: `:${number}` }, server } : users;
}
