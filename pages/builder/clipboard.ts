/** Copies text that is already selected on screen, and returns what to tell the user. */
export async function copyOrAsk(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    return 'It is selected. Copy it with the keyboard or menu.';
  }
}
