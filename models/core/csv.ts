/** Text that a spreadsheet would run, such as `=1+1` or `@SUM(A1)`. A lone dash is none. */
const FORMULA = /^(?!-$)\s*[=+\-@]|^[\t\r]/;

/** What would end a field early, such as the comma in `Kim, Lee`. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

/** A formula gets a leading apostrophe, which keeps it text. */
function csvField(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csv(rows: readonly (readonly (string | number)[])[]): string {
  return rows.map((row) => `${row.map(csvField).join()}\n`).join('');
}

/** The byte-order mark is what makes Excel read names as UTF-8. */
export function spreadsheet(rows: Parameters<typeof csv>[0]): string {
  return `\ufeff${csv(rows)}`;
}

/** The rows that are not blank. A spreadsheet may have saved them with semicolons or tabs. */
export function readCsv(whole: string): string[][] {
  const text = whole.replace(/^\ufeff/, '');
  const separator = /^(?:"[^"]*"|[^,;\t\n]*)([,;\t])/.exec(text)?.[1] ?? ',';
  const field = new RegExp(
    `(?:"([^"]*(?:""[^"]*)*)"|([^${separator}\\r\\n]*))(${separator}|[\\r\\n]+|$)`,
    'g',
  );
  const rows: string[][] = [[]];
  for (const [, quoted, plain, end] of text.matchAll(field)) {
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? plain);
    if (end !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}
