// For the pages that serve all three assignments. The address holds the one that is chosen.
const choices = [...document.querySelectorAll<HTMLInputElement>('[name=game]')];

/** Each assignment has elements of its own, so that what was done in them stays there. */
function showChosenGame(): void {
  const chosen = choices.find(({ checked }) => checked)?.value ?? '';
  for (const part of document.querySelectorAll<HTMLElement>('[data-game]'))
    part.hidden = part.dataset.game !== chosen;
  for (const link of document.querySelectorAll<HTMLElement>('[data-section]'))
    link.setAttribute('aria-current', String(link.dataset.section === chosen));
}

function choose({ value }: HTMLInputElement): void {
  const address = new URL(location.href);
  address.searchParams.set('game', value);
  history.replaceState(null, '', address);
  showChosenGame();
}

const asked = new URLSearchParams(location.search).get('game');
for (const choice of choices) {
  choice.checked ||= choice.value === asked;
  choice.addEventListener('change', () => choose(choice));
}
showChosenGame();
// A browser may have put back the choice from an earlier visit.
addEventListener('pageshow', showChosenGame);
