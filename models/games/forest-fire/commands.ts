export type Command =
  | { name: 'nextstep' | 'completerun' | 'startnewrun' | 'quit' | 'unknown' }
  | { name: 'ignite'; row: number; col: number }
  | { name: 'size'; size: string };

/** `ignite 3 4` or `ignite 3,4`. */
const IGNITE = /^ignite\s+(-?\d+)[\s,]+(-?\d+)$/;
/** `size 20`. The size is checked later, like any other. */
const SIZE = /^size\s+(\S+)$/;

export function readCommand(line: string): Command {
  const typed = line.trim().toLowerCase();
  const name = typed.replace(/\s/g, '') || 'nextstep';
  if (name === 'nextstep' || name === 'completerun' || name === 'startnewrun' || name === 'quit') {
    return { name };
  }
  const point = IGNITE.exec(typed);
  if (point) return { name: 'ignite', row: Number(point[1]), col: Number(point[2]) };
  const size = SIZE.exec(typed);
  return size ? { name: 'size', size: size[1] } : { name: 'unknown' };
}
