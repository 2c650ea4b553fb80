// Every documented way to write a grid, and to save it.
import { gridFile } from './properties.js';

/** A damaged grid says in `cols` how wide it should be. */
const size = (grid, between = ' ') => `${grid.length}${between}${grid.cols ?? grid[0].length}`;
const rowsAs = (grid, write, between = '\n') => grid.map(write).join(between);

export const DIGIT_FORMS = {
  'no header': (grid) => gridFile(grid),
  'a header': (grid) => `${size(grid)}\n${gridFile(grid)}`,
  'a header with a comma': (grid) => `${size(grid, ', ')}\n${gridFile(grid, ', ')}`,
  'a header with an x': (grid) => `${size(grid, ' x ')}\n${gridFile(grid)}`,
  'a header on two lines': (grid) => `${size(grid, '\n')}\n${gridFile(grid, '')}`,
  'one number for a square': (grid) =>
    `${grid.length === (grid.cols ?? grid[0].length) ? grid.length : size(grid, 'x')}\n${gridFile(grid)}`,
  'one long line': (grid) => `${size(grid)} ${grid.flat().join(' ')}`,
  'one value a line': (grid) => `${size(grid, '\n')}\n${grid.flat().join('\n')}`,
  'a header on two lines, and spaces': (grid) => `${size(grid, '\n')}\n${gridFile(grid)}`,
  'one long line under a header on two lines': (grid) =>
    `${size(grid, '\n')}\n${grid.flat().join(' ')}`,
  'packed digits': (grid) => gridFile(grid, ''),
  tabs: (grid) => gridFile(grid, '\t'),
  'no-break spaces': (grid) => gridFile(grid, '\u00a0'),
  'a spreadsheet': (grid) =>
    `${size(grid, ';')};;;\n;;;;\n${rowsAs(grid, (row) => `${row.map((value) => `"${value}"`).join(';')};`)}\n;;;;`,
  decimals: (grid) => rowsAs(grid, (row) => row.map((value) => `${value}.0`).join()),
  'NumPy’s savetxt': (grid) =>
    rowsAs(grid, (row) => row.map((value) => `${value}.000000000000000000e+00`).join(' ')),
  'a Java array': (grid) =>
    `int[][] maze = new int[][] {\n${rowsAs(grid, (row, index) => `  {${row.join(', ')}}, // row ${index}`)}\n};`,
  'a C array': (grid) =>
    `int maze[${size(grid, '][')}] = {${rowsAs(grid, (row) => `{${row}}`, ',')}};`,
  'a call': (grid) =>
    `Maze m = new Maze(new int[][] {${rowsAs(grid, (row) => `{${row}}`, ',\n')}}, 0, 0);`,
  'a method': (grid) =>
    `class Mazes {\n  /** 1 is open. */\n  static int[][] first() {\n    int[] start = {0, 0};\n    return new int[][] {${rowsAs(grid, (row, index) => `new int[] {${row}}, /* row ${index} */`)}\n};\n  }\n}`,
  'a NumPy call': (grid) =>
    `import numpy as np\nmaze = np.array([\n${rowsAs(grid, (row, index) => `  [${row}],  # row ${index}`)}\n], dtype=np.int8)\nprint(maze[0][0])`,
  'printed rows': (grid) => rowsAs(grid, (row) => `[${row.join(', ')}]`),
  'a Python list': (grid) => `maze = ${JSON.stringify(grid)}`,
  'a list with wrapped rows': (grid) =>
    `[${rowsAs(grid, (row) => `[${row[0]},\n${row.slice(1)}]`, ',\n')}]`,
};

const drawn = (grid, corridor, between = '', wall = '#') =>
  rowsAs(grid, (row) => row.map((value) => (value ? corridor : wall)).join(between));
export const DRAWN_FORMS = {
  dots: (grid) => drawn(grid, '.'),
  spaces: (grid) => drawn(grid, ' '),
  'spaced cells': (grid) => drawn(grid, '.', ' '),
  'a header and tabs': (grid) => `${size(grid, '\t')}\t\t\n${drawn(grid, '.', '\t')}`,
  'a spreadsheet with empty corridors': (grid) => drawn(grid, '', ','),
  'an array of strings': (grid) =>
    `String[] maze = {\n${drawn(grid, '.').replace(/.+/g, '  "$&",')}\n};`,
  'an array of characters': (grid) =>
    `char[][] maze = {\n${drawn(grid, "'.'", ', ', "'#'").replace(/.+/g, '  {$&},')}\n};`,
  'short lines': (grid) => drawn(grid, '.').replace(/(?<=\..*)#+$/gm, ''),
};

const quoted = (grid) => drawn(grid, "' '", ',', "'#'");
/** These lose no blank cell, even in a row or column of nothing else. */
export const EXACT_FORMS = {
  'quoted blanks': (grid) => `char[][] m = {\n${quoted(grid).replace(/.+/g, '{$&},')}\n};`,
  'quoted blanks on one line': (grid) => `m = [${quoted(grid).replace(/(.+)\n?/g, '[$1], ')}]`,
  'strings with blanks': (grid) =>
    `String[] m = {\n${drawn(grid, ' ').replace(/.+/g, '"$&",')}\n};`,
  'lists of strings': (grid) =>
    `m = [\n${drawn(grid, ' ').replace(/.+/g, 'list("$&"),  # a row')}\n]`,
  'Java’s deepToString': (grid) =>
    `[${drawn(grid, ' ', ', ').replace(/.+/g, '[$&]').replaceAll('\n', ', ')}]`,
  dots: DRAWN_FORMS.dots,
  'spaced dots': DRAWN_FORMS['spaced cells'],
};

/** These need a header if a whole outer row or column is blank. */
export const BLANK_FORMS = {
  spaces: DRAWN_FORMS.spaces,
  'empty cells between commas': (grid) => drawn(grid, '', ','),
  'empty cells between tabs': (grid) => drawn(grid, '', '\t'),
};

export const SAVED_AS = [
  (text) => text,
  (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  (text) => text.replaceAll('\n', '\r'),
  (text) => `\`\`\`text\n${text}\n\`\`\``,
  (text) => `\n${text.replaceAll('\n', '\n\n')}\n\n`,
  (text) => text.replace(/$/gm, '  '),
  (text) => `\n${text.replace(/^/gm, '      ')}\n    `,
  (text) => `Maze 1, by group 10\n# 1 is corridor and 0 is wall\n${text}`,
];
