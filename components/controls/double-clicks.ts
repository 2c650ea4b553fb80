/**
 * A button such as Start gives way to a new screen. The second half of a double click on it would
 * land on whatever is then under the pointer, such as a seat, so it is dropped. So is that
 * on a button within `.swaps`, which would undo the first half.
 */
export function dropStrayClicks(root: EventTarget): void {
  let first: Element | undefined;
  const listener = (event: Event): void => {
    if ((event as MouseEvent).detail < 2)
      first = (event.target as Element).closest('button') ?? undefined;
    else if (first && (!first.isConnected || first.closest('.swaps'))) event.stopPropagation();
  };
  root.addEventListener('click', listener, { capture: true });
}
