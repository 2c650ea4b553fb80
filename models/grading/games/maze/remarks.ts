import { remarksFrom } from '../../../core/remark.js';

export const mazeRemarks = {
  mazeNeeded: 'Walls cannot be read from the output. Give the maze.txt that the program read.',
  mazeUnreadable: 'The maze file cannot be used. {cause}',
  mazeAppearance:
    'A board is {rows} lines of {cols} cells: X for the player, . for the route and # for the rest.',
  otherMaze: 'Is this the maze.txt that the program read?',
  noMoves: 'The output shows no move. Play further, and give all that the program printed.',
  keysUnknown:
    'The program refused line {number} of the input, {typed}, and never moved. If it takes these keys, see whether it compares strings with == instead of equals. If it takes others, use those.',
  junkMoves:
    'The board on line {line} has the player moved, but {typed} is no direction, and should be refused.',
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
    'Too few places were visited to check the open directions. Walk further, past ways that are open and closed.',
  directionsClosed:
    'The text under the boards seems to name the closed directions, and not the open ones.',
  directionsReversed:
    'The text under the boards changes with the open directions, but its words seem to say the opposite.',
  directionMissing:
    'The board that ends on line {line} should be followed by its open directions, and no others: {expected}.',
  refusalsGood: 'Each refused move has a message.',
  refusalsUntried: 'No move was refused, so the message for that was not checked.',
  refusalMissing:
    'The board on line {line} follows a refused move, so there should be a message above it.',
  refusalWiped:
    'The message for a refused move is printed before the screen is cleared, so it is gone at once, unless the program pauses. Clear the screen first.',
  refusalStays:
    'The message above the board on line {line} stays on the screen after good moves. Forget it once it has been shown.',
  refusalAtExit:
    'The board that ends on line {line} is at the exit, but its screen has the message for a refused move.',
  clearingGood: 'The screen is cleared for each move.',
  notCleared: 'The screen should be cleared before the board on line {line}.',
  congratulationGood: 'The player is congratulated at the exit.',
  exitNotReached: 'The exit was not reached, so the congratulation was not checked.',
  congratulationMissing:
    'The board that ends on line {line} is at the exit, so a congratulation should follow it that no earlier screen has.',
};
export const mazeRemark = remarksFrom(mazeRemarks);
