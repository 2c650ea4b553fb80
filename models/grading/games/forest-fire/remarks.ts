import { remarksFrom } from '../../../core/remark.js';

export const fireRemarks = {
  fireAppearance:
    'A board is rows of 0, 1 and 2, with one symbol for burning trees and another for burned ones.',
  fireSetupUnusable: 'The fire’s set-up cannot be used. {cause}',
  landscapeNeeded:
    'The board on line {line} has nothing to be compared with. Print the forest before it burns too, or give the landscape.',
  typesNeeded:
    'The board on line {line} hides the types of the trees that are lit. Print the forest before it is lit too, or give the landscape.',
  ignitionNeeded:
    'The output does not show which trees were lit before the board on line {line}. Give the ignition, such as top-row or 0,0, or the lines that you typed.',
  clickUnseen:
    'The board on line {line} has one more burning tree, as if it had been clicked. Give the lines that you typed.',
  nothingBurns:
    'Nothing happens in the output. Light a tree, take some steps, and give all that the program printed.',
  shapeUnread:
    'The board on line {line} cannot be read as this forest. Print one symbol for each cell, and rows of one length.',
  symbolUnread:
    'Line {line} has "{found}" for a tree that has caught fire, and it cannot be told what that means. Use one symbol for burning trees and another for burned ones.',
  treesUnread:
    'The board on line {line} is drawn with {symbols}, so the types of its trees cannot be read. Print 0, 1 and 2 for the cells that have not caught fire.',
  cadenceUnread:
    'No board is seen to break a rule, but they do not match the input one for one. Print a board at the start and after each line, or leave the input out.',
  shouldBeNoTree: 'a 0, since there is no tree',
  shouldBeLive: 'a {type}, since that tree has not caught fire',
  shouldBeBurning: 'a burning tree',
  shouldBeBurned: 'a burned tree',
  countsGood: 'The counts are those of the boards.',
  countsUnread: 'No counts are printed with the boards.',
  numberUnread:
    'Line {line} has "{found}". That number changes, but is neither the step nor a count of the board’s trees.',
  wrongCount: 'Line {line} has "{found}", but the board has {expected}.',
};
export const fireRemark = remarksFrom(fireRemarks);
