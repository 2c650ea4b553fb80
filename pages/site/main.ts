/** Gives a snippet this site's own address, and a button to copy it. */
function completeSnippet(snippet: Element): void {
  const code = snippet.firstElementChild as HTMLElement;
  code.textContent = code.textContent.replace(
    /src="(.+?)"/,
    (_, file: string) => `src="${new URL(file, location.href)}"`,
  );
  const button = Object.assign(document.createElement('button'), {
    textContent: 'Copy the snippet',
  });
  const status = document.createElement('output');
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      status.textContent = 'Copied.';
    } catch {
      getSelection()?.selectAllChildren(code);
      status.textContent = 'It is selected. Copy it with the keyboard or menu.';
    }
  };
  snippet.after(button, status);
}

document.querySelectorAll('.snippet').forEach(completeSnippet);

export {};
