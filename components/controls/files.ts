import { Problem } from '../../models/core/problem.js';
import { checkLength } from '../../models/core/settings.js';
import { pageProblem } from '../base/messages.js';
import { isTyping } from './keys.js';

/** Resolves to the text, or to why it cannot be had. */
export function readText(file: Blob): Promise<string | Problem> {
  return new Promise<string | Problem>((resolve) => {
    checkLength(file.size);
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => resolve(pageProblem('fileUnreadable'));
    reader.readAsText(file);
  }).catch((tooLong: Problem) => tooLong);
}

/** Reads a picked or dropped file, or reports why it cannot be read. */
export async function readFirstFile(
  [file]: Iterable<File>,
  errors: { report(problem: Problem): void },
  use: (text: string) => unknown,
): Promise<void> {
  const text = file && (await readText(file));
  if (text instanceof Problem) errors.report(text);
  else if (text !== undefined) use(text);
}

/** `attribute` is the one to recommend where no file can be fetched. */
export async function fetchText(url: string, attribute: string): Promise<string | Problem> {
  try {
    const response = await fetch(url);
    if (!response.ok) return pageProblem('srcStatus', { url, status: response.status });
    checkLength(Number(response.headers.get('content-length')));
    return await readText(await response.blob());
  } catch (error) {
    if (error instanceof Problem) return error;
    return pageProblem(location.protocol === 'file:' ? 'srcFromDisk' : 'srcUnreachable', {
      url,
      attribute,
    });
  }
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Takes text that is pasted anywhere but into a field. */
export function pastedText(event: ClipboardEvent): string | undefined {
  if (isTyping(event)) return undefined;
  event.preventDefault();
  return event.clipboardData?.getData('text');
}

/** Lets files be dropped on an element. Of nested ones the outer wins. Dragged text is left to the fields. */
export function acceptDrops(
  target: HTMLElement,
  drop: (transfer: DataTransfer) => unknown,
  isWanted = (): boolean => true,
): void {
  for (const type of ['dragover', 'drop'] as const) {
    target.addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes('Files') || !isWanted()) return;
        event.preventDefault();
        event.stopPropagation();
        if (type === 'drop') drop(event.dataTransfer);
      },
      { capture: true },
    );
  }
}
