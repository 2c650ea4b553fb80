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
  promptsUnread: 'There are too few searches to check whom the prompts name.',
  promptsMixed: 'Within one turn, the prompts seem to name both players.',
  promptMissing: 'Above the board on line {line} there should be a prompt for player {player}.',
  sizeAsked: 'The program asks for the size.',
  sizeNotAsked:
    'The program should ask for the number of rows and of seats before the board on line {line}.',
  randomGood: 'Waldo’s seat and the first player change from game to game.',
  sameFirstPlayer:
    'Player {player} began each of {count} games, but the first player should be chosen at random.',
  sameSeat:
    'Waldo had the same seat in every game of one size, but his seat should be chosen at random.',
  winnerGood: 'The player who found Waldo is congratulated.',
  waldoNotFound: 'Waldo was not found, so the congratulation was not checked.',
  wrongWinner: 'Line {line} has "{found}", but player {player} found Waldo.',
  winnerMissing:
    'The board that ends on line {line} shows Waldo, so this should follow it: Great job player {player}!',
  winnerStray: 'Line {line} has "{found}", but no board shows that Waldo was found.',
};
export const waldoRemark = remarksFrom(waldoRemarks);
