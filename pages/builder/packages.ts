import { strToU8, zipSync } from 'fflate';
import scormScript from 'inline:../scoring/scorm.ts';
import notices from 'inline:NOTICES.txt';
import { type Design, elementsOf, hasGame, titleOf } from '../embed/design.js';
import { loadScript } from '../embed/elements.js';
import { designMarkup, escapeMarkup } from './markup.js';
import { withSize } from './scored.js';

/** The extras that cannot put another game in the place of the instructor's. */
const KEEPING_EXTRAS = 'history view play fullscreen hint';

/** The text of each script that a design needs. A page opened from disk could not fetch them. */
function scriptsOf(design: Design): Promise<string[]> {
  return Promise.all(
    elementsOf(design).map(
      async ({ tag }) => (await loadScript(`${tag}.source.js`)).dataset.source ?? '',
    ),
  );
}

/** The `<` of `<!--` or `</script`, after either of which a parser may miss a script's end. */
const SCRIPT_BREAKER = /<(?=!--|\/script)/gi;

function page(design: Design, ending: string): string {
  const title = titleOf(design);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>body { max-width: ${design.tool ? 80 : 64}rem; margin: auto; padding: 0.25rem; font-family: system-ui, sans-serif }</style>
</head>
<body>
<main aria-label="${title}">${designMarkup(design)}</main>
${ending}
</body>
</html>
`;
}

export async function offlinePage(design: Design): Promise<string> {
  const script = (await scriptsOf(design)).join('\n').replace(SCRIPT_BREAKER, '\\x3c');
  return page(
    design,
    `<script>${script}</script>\n<template>${escapeMarkup(notices).replaceAll('&#10;', '\n')}</template>`,
  );
}

function manifest(design: Design, files: string[]): string {
  const [{ tag }, title] = [design.tool ?? design.game, titleOf(design)];
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="gridplay-${tag}" version="1.0"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="item" identifierref="game"><title>${title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((file) => `      <file href="${file}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

export async function scormZip(design: Design): Promise<Uint8Array<ArrayBuffer>> {
  // The learning system resumes the game. Browser storage would mix up students who share a computer.
  const attributes = withSize(design).attributes.filter(([name]) => name !== 'persist');
  if (hasGame(design) && !attributes.some(([name]) => name === 'controls'))
    attributes.push(['controls', KEEPING_EXTRAS]);
  const files = {
    'index.html': page(
      { ...design, attributes },
      '<script src="game.js"></script>\n<script src="scorm.js"></script>',
    ),
    'game.js': (await scriptsOf(design)).join('\n'),
    'scorm.js': scormScript,
    'NOTICES.txt': notices,
  };
  const all = { 'imsmanifest.xml': manifest(design, Object.keys(files)), ...files };
  return zipSync(
    Object.fromEntries(Object.entries(all).map(([name, text]) => [name, strToU8(text)])),
  );
}
