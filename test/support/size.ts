// `npm run test:all` runs each test file that imports this module a second time, at full size.
// Keep a file's other tests few, since they are repeated too.
const size = globalThis.document
  ? document.documentElement.dataset.testSize
  : process.env.TEST_SIZE;

/** `sample` in `npm test`, and `full` under `TEST_SIZE=full`. */
export const sized = (sample, full) => (size === 'full' ? full : sample);
