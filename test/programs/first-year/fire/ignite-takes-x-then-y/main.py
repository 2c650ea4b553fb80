from dataclasses import dataclass


@dataclass
class Cell:
    kind: int
    lit: bool = False
    age: int = 0

    def symbol(self):
        if not self.lit:
            return str(self.kind)
        return "*" if self.age < self.kind else "x"


def burning():
    return {xy for xy, cell in world.items() if cell.symbol() == "*"}


def tick():
    global clock
    flames = burning()
    if flames:
        clock += 1
    for (x, y), cell in world.items():
        if (x, y) in flames:
            cell.age += 1
        elif cell.kind and len(flames & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}) >= cell.kind:
            cell.lit = True


numbers = list(map(int, open("landscape.txt").read().split()))
side = numbers[0]
world = {(i % side, i // side): Cell(k) for i, k in enumerate(numbers[2:])}
clock = 0

while True:
    for y in range(side):
        print(" ".join(world[x, y].symbol() for x in range(side)))
    ash = [c.kind for c in world.values() if c.symbol() == "x"]
    alive = sum(1 for c in world.values() if c.kind and not c.lit)
    print(f"t={clock} live={alive} burning={len(burning())} burned={len(ash)} "
          f"burned1={ash.count(1)} burned2={ash.count(2)}")
    try:
        name, *rest = input("fire> ").split() or ["nextStep"]
    except EOFError:
        break
    print()
    if name == "quit":
        break
    if name == "nextStep":
        tick()
    if name == "completeRun":
        while burning():
            tick()
    if name == "ignite":
        x, y = map(int, rest)
        if (x, y) in world and world[x, y].kind:
            world[x, y].lit = True
