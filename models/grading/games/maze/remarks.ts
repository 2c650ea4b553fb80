import { remarksFrom } from '../../../core/remark.js';

export const mazeRemarks = {
  mazeNeeded: 'Walls cannot be read from the output. Give the maze.txt that the program read.',
  mazeUnreadable: 'The maze file cannot be used. {cause}',
  mazeAppearance:
    'A board is {rows} lines of {cols} cells: X for the player, . for the route and # for the rest.',
  otherMaze: 'Is this the maze.txt that the program read?',
  noMoves: 'The output shows no move. Play further, and give all that the program printed.',
  keysUnknown:
    'The program refused line {number} of the input, {typed}, and never moved. Type the directions as your program expects them.',
  shouldBePlayer: 'an X, for the player',
  shouldBeRoute: 'a dot, for the route',
  shouldBeUnvisited: 'a #, since the player has not been there',
  moveRefused:
    'The board on line {line} is unchanged, but line {number} of the input is a move {direction}, and that way is open.',
  openingGood: 'The four opening lines are there.',
  openingMissing: 'This opening line should come before the board on line {line}: {expected}',
  openingAltered: 'Line {line} has "{found}", where this opening line should be: {expected}',
  directionsGood: 'The open directions are listed under each board.',
  directionsUnread:
    'The open directions are not in words that can be checked, such as left, right, up and down.',
  directionClosed: 'Line {line} offers "{found}", but that way is closed there.',
  directionMissing:
    'The board that ends on line {line} should be followed by its open directions: {expected}.',
  refusalsGood: 'Each refused move has a message.',
  refusalsUntried: 'No move was refused, so the message for that was not checked.',
  refusalMissing:
    'The board on line {line} follows a refused move, so there should be a message above it.',
  refusalStray: 'Line {line} has "{found}", but the move before the next board was not refused.',
  congratulationGood: 'The player is congratulated at the exit.',
  exitNotReached: 'The exit was not reached, so the congratulation was not checked.',
  congratulationMissing:
    'The board that ends on line {line} is at the exit, so a congratulation should follow it.',
  exitBoardMissing: 'Line {line} has "{found}", but no board shows the player at the exit.',
  congratulationStray: 'Line {line} has "{found}", but the player is not at the exit.',
};
export const mazeRemark = remarksFrom(mazeRemarks);
