import { strToU8, zipSync } from 'fflate';
import scormScript from 'inline:./scorm-runtime.ts';
import gameScripts from 'inline:GAMES';
import notices from 'inline:NOTICES.txt';
import { type Design, elementMarkup, escapeMarkup } from './markup.js';

// The builder carries these itself, since a page opened from disk cannot fetch them.
const SCRIPTS = JSON.parse(gameScripts) as Record<string, string>;

/** The `<` of `<!--` or `</script`, after either of which a parser may miss a script's end. */
const SCRIPT_BREAKER = /<(?=!--|\/script)/gi;

function page(design: Design, ending: string): string {
  const { title } = design;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>body { max-width: 64rem; margin: auto; padding: 0.25rem; font-family: system-ui, sans-serif }</style>
</head>
<body>
<main aria-label="${title}">${elementMarkup(design)}</main>
${ending}
</body>
</html>
`;
}

export function offlinePage(design: Design): string {
  const script = SCRIPTS[design.tag].replace(SCRIPT_BREAKER, '\\x3c');
  return page(
    design,
    `<script>${script}</script>\n<template>${escapeMarkup(notices).replaceAll('&#10;', '\n')}</template>`,
  );
}

function manifest({ tag, title }: Design, files: string[]): string {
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

export function scormZip(design: Design): Uint8Array<ArrayBuffer> {
  // The learning system resumes the game. Browser storage would mix up students who share a computer.
  const attributes = design.attributes.filter(([name]) => name !== 'persist');
  const files = {
    'index.html': page(
      { ...design, attributes },
      '<script src="game.js"></script>\n<script src="scorm.js"></script>',
    ),
    'game.js': SCRIPTS[design.tag],
    'scorm.js': scormScript,
    'NOTICES.txt': notices,
  };
  const all = { 'imsmanifest.xml': manifest(design, Object.keys(files)), ...files };
  return zipSync(
    Object.fromEntries(Object.entries(all).map(([name, text]) => [name, strToU8(text)])),
  );
}
