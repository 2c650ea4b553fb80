import { checkLength } from '../../core/settings.js';

/* eslint-disable no-control-regex -- terminal codes are made of control characters */
/** A terminal code that clears the screen, such as `ESC[2J`. */
const CLEAR = /\x1b\[[\d;]{0,12}[HJ]|\x1bc/g;
/** What a terminal does not show: colours such as `ESC[31m`, `tput`'s `ESC(B`, control characters and byte-order marks. */
const INVISIBLE =
  /\x1b[()][A-Z\d]|\x1b\[[\d;?]{0,40}[A-Za-z]|[\x00-\x08\x0b\x0e-\x1a\x1c-\x1f\ufeff]+|\x1b/g;
/* eslint-enable no-control-regex */

/** jGRASP's mark before each line, such as `ÏÏ§Ï`, and an IDE's own lines, such as `Process finished with exit code 0`. */
const IDE_TEXT =
  /^[Ï¼]{2}[§©«]Ï|(?<=^|Ï) *(?:----jGRASP.*|Process finished with exit code.*|BUILD SUCCESSFUL.*)$/gm;
/** The spaces that a web page or a word processor puts in, such as the non-breaking one. */
const ODD_SPACE = /[\u00a0\u2007\u202f]/g;
/** Any line end but a plain `\n`, even `\r\r\n` from a file that was converted twice. */
const ODD_LINE_END = /\r{1,2}\n|\r/g;
/** A line from its first visible character on. A form feed ends it too. */
const VISIBLE_LINE = /\S[^\n\f]*/g;

/** A stretch of an output, by offsets into its text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface OutputLine extends Span {
  /** Without the spaces around it. */
  readonly text: string;
}

/** What a program printed, as a terminal shows it. Each clearing of the screen is a form feed. */
export class Output {
  readonly text: string;

  constructor(printed: string) {
    checkLength(printed.length);
    this.text = printed
      .replace(ODD_LINE_END, '\n')
      .replace(CLEAR, '\f')
      .replace(INVISIBLE, '')
      .replace(IDE_TEXT, '')
      .replace(ODD_SPACE, ' ');
  }

  get whole(): Span {
    return { start: 0, end: this.text.length };
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** The lines that are not blank. */
  *lines(span = this.whole): Generator<OutputLine> {
    for (const match of this.slice(span).matchAll(VISIBLE_LINE)) {
      const text = match[0].trimEnd();
      const start = span.start + match.index;
      yield { text, start, end: start + text.length };
    }
  }

  /** The spaces before a stretch that begins its line. */
  indentOf({ start }: Span): string {
    let from = start;
    while (this.text[from - 1] === ' ' || this.text[from - 1] === '\t') from--;
    return !from || '\n\f'.includes(this.text[from - 1]) ? this.text.slice(from, start) : '';
  }

  /** The number of the line that holds an offset, from 1 as editors count. */
  lineNumber(offset: number): number {
    let number = 1;
    for (let at = this.text.indexOf('\n'); at >= 0 && at < offset; number++) {
      at = this.text.indexOf('\n', at + 1);
    }
    return number;
  }

  /** The offset of the last visible character. */
  get last(): number {
    return Math.max(0, this.text.trimEnd().length - 1);
  }
}

/** A line that was typed into a program. */
export interface TypedLine {
  readonly text: string;
  /** From 1. */
  readonly number: number;
}

export function typedLines(input: string): TypedLine[] {
  const lines = new Output(input).text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines.map((text, index) => ({ text, number: index + 1 }));
}
