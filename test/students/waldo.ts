import { diceFor, gridOf, Transcript } from './transcript.js';

const PROMPTS = [
  (player) => `Player ${player}, enter row letter and seat number to search separated by a space:`,
  (player) => `Player ${player}:`,
  (player) => `Your turn, player ${player}. Which seat?`,
  (player) => `Player ${player}'s guess (e.g. A 1) >`,
];
const REFUSALS = [
  '',
  'Try again.',
  'That seat is not available',
  'There is no such seat, or it has been searched.',
];
const NEWS = [
  () => '',
  () => '',
  () => 'Not there!',
  (player) => `Sorry, player ${player} missed.`,
];
const PRAISE = [
  (player) => `Great job player ${player}!`,
  (player) => `Great job player ${player}!`,
  (player) => `GREAT JOB, PLAYER ${player}`,
  (player) => `Waldo is found. Great job player ${player}!`,
];

/** A right Waldo program in a style of its own, and one run of it. */
export function waldoStudent(seed) {
  const dice = diceFor(`waldo ${seed}`);
  const pad = dice.pick([
    (mark) => mark.padEnd(2),
    (mark) => mark.padEnd(2),
    (mark) => mark.padStart(2),
    (mark) => ` ${mark.padEnd(2)}`,
  ]);
  const gap = dice.pick(['', '', ' ']);
  const label = dice.pick(['', '', '', '  STAGE']);
  const out = new Transcript(dice, (row) => row.map((mark) => `(${pad(mark)}|`).join(gap) + label);
  const [prompt, refusal, news, praise] = [PROMPTS, REFUSALS, NEWS, PRAISE].map(dice.pick);
  const [takesAnySpelling, sizeInOneLine, showsEmpty, reprints, hasEdges] = [
    0.5, 0.2, 0.2, 0.2, 0.85,
  ].map(dice.chance);

  function play(isFinished) {
    const [rows, seats] = [dice.between(1, 6), dice.between(1, 5)];
    const names = gridOf(rows, seats, (row, seat) => `${'ABCDEF'[row]} ${seat + 1}`).flat();
    const [hidden, marks] = [dice.pick(names), {}];
    let player = dice.between(1, 2);
    const edge = hasEdges ? `${'===='.repeat(rows)}\n` : '';
    const show = (more) =>
      out.show(
        gridOf(seats, rows, (seat, col) => marks[`${'ABCDEF'[rows - 1 - col]} ${seat + 1}`] ?? ''),
        { edge, ...more },
      );
    const ask = (typed) =>
      out.ask(prompt(player), typed, { altered: [/(?<=layer )\d/, String(3 - player)] });
    const refuse = (typed) => {
      ask(typed);
      if (refusal) out.say(refusal);
      if (reprints) show();
    };

    out.say(
      'To find Waldo, we need to know:\nHow many rows are in the auditorium\nHow many seats are on each row\n',
    );
    if (sizeInOneLine) out.ask('Rows and seats:', `${rows} ${seats}`);
    else
      [
        ['rows', rows],
        ['seats on each row', seats],
      ].forEach(([what, count]) => out.ask(`Please enter the number of ${what}:`, count));
    out.say("\nRows start at A and seats start at one '1'");
    if (showsEmpty) show();
    for (let left = isFinished ? Infinity : dice.between(1, 4); left; left--) {
      const open = names.filter((name) => !marks[name]);
      const seat = dice.chance(0.15) ? hidden : dice.pick(open);
      if (dice.chance(0.15)) refuse(dice.pick(['Z 1', 'A 0', 'A 99', ...Object.keys(marks)]));
      const odd = dice.chance(0.15) && dice.pick([seat.toLowerCase(), seat.replace(' ', '')]);
      if (odd && !takesAnySpelling) refuse(odd);
      const typed = odd && takesAnySpelling ? odd : seat;
      ask(typed);
      out.clear();
      marks[seat] = seat === hidden ? `W${player}` : String(player);
      // The last seat of a run could as well have been Waldo's.
      const mayAlter = (from, to) => !(from === marks[seat] && to === `W${from}`);
      show({ isNeeded: typed === seat, isSingle: true, mayAlter });
      if (seat === hidden) {
        out.say(praise(player), { isRequired: true, altered: [/\d/, String(3 - player)] });
        return true;
      }
      out.say(news(player), { stray: `Great job player ${player}!` });
      player = 3 - player;
    }
    ask();
    if (dice.chance(0.5))
      out.say(
        'Traceback (most recent call last):\n  File "waldo.py", line 9, in <module>\nEOFError: EOF when reading a line',
      );
    return false;
  }

  for (
    let games = dice.pick([1, 1, 1, 2, 3]);
    games && play(games > 1 || dice.chance(0.8));
    games--
  ) {
    out.ask('Would you like to find Waldo again[Y/N]?', games > 1 ? 'Y' : 'N');
  }
  return {
    output: out.print(),
    input: `${out.input.join('\n')}\n`,
    setup: {},
    spoil: () => out.spoil(dice, ['', '1', '2', 'W1', 'W2', 'X']),
  };
}
