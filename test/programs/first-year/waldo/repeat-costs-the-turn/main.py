import itertools
import random


class Game:
    def __init__(self):
        self.rows = int(input("rows? "))
        self.seats = int(input("seats per row? "))
        self.cells = [[None] * self.seats for _ in range(self.rows)]
        self.waldo = divmod(random.randrange(self.rows * self.seats), self.seats)

    def ask(self, who):
        while True:
            text = input(f"[player {who}] seat> ").strip().lower()
            if len(text) > 2 and text[1] == " " and text[2:].isdigit():
                r, s = ord(text[0]) - ord("a"), int(text[2:]) - 1
                if 0 <= r < self.rows and 0 <= s < self.seats:
                    return r, s
            print("not a seat")

    def draw(self):
        print("=" * self.rows * 4)
        for line in zip(*self.cells[::-1]):
            print("".join("(%-2s|" % (c or "") for c in line))
        print("=" * self.rows * 4)

    def run(self):
        for who in itertools.cycle(random.sample("12", 2)):
            r, s = self.ask(who)
            if self.cells[r][s]:
                print("searched before, try again")
                continue
            hit = (r, s) == self.waldo
            self.cells[r][s] = "W" + who if hit else who
            self.draw()
            if hit:
                print(f"Great job player {who}!")
                return


cmd = "y"
while cmd != "n":
    if cmd == "y":
        Game().run()
    cmd = input("again? y/n ").strip().lower()
