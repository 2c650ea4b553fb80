"""Lets the gridplay command test a forest fire. It does the reading and printing.

Fill in the four methods of Fire, or have them call your own code. Then run:

    node gridplay-cli.mjs test fire -- python3 fire_harness.py
"""

import sys


class Fire:
    def __init__(self, types):
        self.types = types  # 0 for no tree, and else the tree's type

    def symbol_at(self, row, col):
        """'0', '1' or '2' as in the file, '*' for a burning tree and 'x' for a burned one."""
        return str(self.types[row][col])

    def ignite(self, row, col):
        """Lights the tree there, if there is a live one."""

    def next_step(self):
        """Takes one step."""

    def complete_run(self):
        """Takes steps until nothing burns."""


def main():
    with open("landscape.txt") as file:
        rows, cols, *cells = map(int, file.read().split())
    fire = Fire([cells[row * cols : (row + 1) * cols] for row in range(rows)])

    def show():
        for row in range(rows):
            print(*(fire.symbol_at(row, col) for col in range(cols)))
        print()

    show()
    for line in sys.stdin:
        command, *numbers = line.split() or [""]
        if command == "quit":
            return
        if command == "ignite":
            fire.ignite(*map(int, numbers))
        if command == "nextStep":
            fire.next_step()
        if command == "completeRun":
            fire.complete_run()
        show()


if __name__ == "__main__":
    main()
