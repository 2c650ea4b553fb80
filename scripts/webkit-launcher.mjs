// Runs the test runner's pages in WebKitGTK over plain WebDriver. It needs a display, such as Xvfb.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

const KEYS = {
  Backspace: '\ue003',
  Tab: '\ue004',
  Enter: '\ue006',
  Shift: '\ue008',
  Control: '\ue009',
  Escape: '\ue00c',
  End: '\ue010',
  Home: '\ue011',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export function webkitLauncher() {
  let driver, address, activeSession;
  async function call(method, path, body) {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  }
  return {
    name: 'WebKit',
    type: 'webkit-webdriver',
    concurrency: 1,
    async initialize() {
      const port = await freePort();
      driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
      address = `http://127.0.0.1:${port}`;
      const isListening = () => call('GET', '/status').catch(() => false);
      for (let waited = 0; waited < 100 && !(await isListening()); waited++) await pause(100);
      const { sessionId } = await call('POST', '/session', { capabilities: {} });
      address += `/session/${sessionId}`;
      await call('POST', '/window/rect', { width: 1000, height: 900 });
    },
    async startSession(id, url) {
      activeSession = id;
      await call('POST', '/url', { url });
    },
    isActive: (id) => id === activeSession,
    getBrowserUrl: () => call('GET', '/url'),
    async stopSession() {
      activeSession = undefined;
      await call('POST', '/url', { url: 'about:blank' });
      return {};
    },
    async stop() {
      await call('DELETE', '').finally(() => driver.kill());
    },
    act: (source) => call('POST', '/actions', { actions: [source] }),
  };
}

function keyActions({ type, press, down, up }) {
  const key = (action, name) => ({ type: action, value: KEYS[name] ?? name });
  if (down || up) return [key(down ? 'keyDown' : 'keyUp', down ?? up)];
  return (press ? [press] : [...type]).flatMap((name) => [
    key('keyDown', name),
    key('keyUp', name),
  ]);
}

function mouseActions({ type, position: [x, y] = [] }) {
  const [move, down, up] = [
    { type: 'pointerMove', x, y },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return { move: [move], down: [down], up: [up], click: [move, down, up] }[type];
}

/** Gives WebKit the `sendKeys` and `sendMouse` of @web/test-runner-commands. */
export const webkitInput = {
  name: 'webkit-input',
  async executeCommand({ command, payload, session: { browser } }) {
    if (command === 'webkit-send-keys')
      await browser.act({ type: 'key', id: 'keyboard', actions: keyActions(payload) });
    else if (command === 'webkit-send-mouse')
      await browser.act({ type: 'pointer', id: 'mouse', actions: mouseActions(payload) });
    else return undefined;
    return true;
  },
};
