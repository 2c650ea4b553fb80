/** Tells a student that their work will earn nothing, and leads back. It begins hidden. */
export function wayBack(words: string, label: string, goBack: () => void): HTMLElement {
  const button = Object.assign(document.createElement('button'), {
    textContent: label,
    onclick: goBack,
  });
  button.style.cssText = 'min-height: 2.75em; font: inherit';
  const notice = document.createElement('p');
  notice.append(`${words} `, button);
  // A frame may be scrolled to the controls at its foot.
  notice.style.cssText =
    'position: sticky; top: 0; z-index: 1; margin: 0 0 0.25em; padding: 0.125em 0.75em; border-left: 0.3em solid #b45309; background: Canvas; color: CanvasText';
  return Object.assign(notice, { hidden: true });
}
