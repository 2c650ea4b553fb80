INTRO = [
    "Welcome to the maze!",
    "Your current postion is marked with an X.",
    "To leave, find your way to the top-right corner.",
    "Press Enter to start!",
]
NAMES = ["left", "right", "up", "down"]
DX = [-1, 1, 0, 0]
DY = [0, 0, -1, 1]

with open("maze.txt") as fh:
    tokens = [int(t) for line in fh for t in line.split()]
height, width = tokens[0], tokens[1]
route = [["#" for x in range(width)] for y in range(height)]


def walkable(x, y):
    if x < 0 or y < 0 or x >= width or y >= height:
        return False
    return tokens[2 + y * width + x] == 1


def new_screen(note=None):
    print("\n\n")
    if note:
        print(note)
    print("\n".join(map("".join, route)))


for line in INTRO:
    print(line)
input()
px, py = 0, height - 1
route[py][px] = "X"
new_screen()
while (px, py) != (width - 1, 0):
    exits = [NAMES[i] for i in range(4) if walkable(px + DX[i], py + DY[i])]
    print("Exits:", ", ".join(exits))
    want = input("Where to? ").lower().strip()
    if want in exits:
        i = NAMES.index(want)
        route[py][px] = "."
        px += DX[i]
        py += DY[i]
        route[py][px] = "X"
        new_screen()
    else:
        new_screen("That isn't one of the exits.")
print("Hooray! You are free!")
