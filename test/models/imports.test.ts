import { expect } from 'chai';
import { build } from 'esbuild';
import { SCRIPTS } from '../../scripts/site.mjs';

describe('the imports between source files', () => {
  /** Each file's imports of values. Those of types alone leave no trace in a script. */
  const imports = new Map();
  before(async () => {
    const { metafile } = await build({
      entryPoints: [...Object.values(SCRIPTS), 'models/index.ts', 'cli/main.ts'],
      bundle: true,
      packages: 'external',
      external: ['inline:*'],
      format: 'esm',
      outdir: 'unused',
      write: false,
      metafile: true,
    });
    for (const [file, { imports: own }] of Object.entries(metafile.inputs))
      imports.set(
        file,
        own.filter(({ external }) => !external).map(({ path }) => path),
      );
  });

  function reachedFrom(file) {
    const reached = new Set(imports.get(file));
    for (const each of reached) for (const next of imports.get(each)) reached.add(next);
    return [...reached];
  }

  it('never run in a circle', () => {
    expect(imports.size).to.be.above(200);
    expect([...imports.keys()].filter((file) => reachedFrom(file).includes(file))).to.eql([]);
  });
});
