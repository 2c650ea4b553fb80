import { extname } from 'node:path';
import { DOWNLOADS } from './scripts/downloads.mjs';
import { bundle } from './scripts/inline.mjs';
import { asSource, FILES, SCRIPTS } from './scripts/site.mjs';

/** Serves the site at the addresses that it has when built, straight from the source. */
const site = {
  name: 'site',
  serverStart: ({ fileWatcher }) =>
    void fileWatcher.add(['components', 'models', 'pages', 'java', 'docs']),
  // A page is made of several files, so the server cannot tell when its copy is stale.
  transform: () => ({ transformCache: false }),
  async serve({ path }) {
    const file = path.slice(1) || 'index.html';
    const type = extname(file).slice(1);
    if (Object.hasOwn(SCRIPTS, file)) return { body: await bundle(SCRIPTS[file]), type };
    const packed = file.replace(/\.source\.js$/, '.js');
    if (Object.hasOwn(SCRIPTS, packed))
      return { body: asSource(await bundle(SCRIPTS[packed], { minify: true })), type };
    if (Object.hasOwn(DOWNLOADS, file))
      return { body: await DOWNLOADS[file](), type: type === 'js' ? type : 'bin' };
    return Object.hasOwn(FILES, file) ? { body: await FILES[file](), type } : undefined;
  },
};

export default { rootDir: 'pages', watch: true, plugins: [site] };
