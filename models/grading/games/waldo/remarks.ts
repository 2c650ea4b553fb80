import { remarksFrom } from '../../../core/remark.js';

export const waldoRemarks = {
  waldoAppearance:
    'A board is one line for each seat number, with a seat such as (  | or (1 | for each row.',
  shouldBeEmpty: 'an empty seat',
  shouldBeSearched: '{seat}, searched by player {player}',
  shouldBeFound: '{seat}: Waldo, found by player {player}',
  noSearch: 'The output shows no search. Play further, and give all that the program printed.',
  neverFound:
    'Every seat of the board that ends on line {line} has been searched, so Waldo should have been found.',
  noSecondGame:
    'The output ends on line {line}, but line {number} of the input asks to play again.',
  orientationGood: 'Each mark is on the seat that was typed.',
  orientationUnknown:
    'A mirrored board would look the same, so give the lines that you typed to have that checked too.',
  wrongSeat: 'The board on line {line} marks {marked}, but the seat that was typed is {typed}.',
  promptsGood: 'Each prompt names the player whose turn it is.',
  promptsUnread:
    'The prompts do not name the players in words that can be checked, such as Player 1.',
  wrongPrompt: 'Line {line} has "{found}", but it is the turn of player {player}.',
  promptMissing: 'Above the board on line {line} there should be a prompt for player {player}.',
  winnerGood: 'The player who found Waldo is congratulated.',
  winnerUnread:
    'There is a congratulation, but it does not name the player in words that can be checked.',
  waldoNotFound: 'Waldo was not found, so the congratulation was not checked.',
  wrongWinner: 'Line {line} has "{found}", but player {player} found Waldo.',
  winnerMissing:
    'The board that ends on line {line} shows Waldo, so this should follow it: Great job player {player}!',
  winnerStray: 'Line {line} has "{found}", but no board shows that Waldo was found.',
};
export const waldoRemark = remarksFrom(waldoRemarks);
