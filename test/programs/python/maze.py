# A student's maze. It takes letters in either case.
rows, cols, *cells = map(int, open("maze.txt").read().split())
corridors = {divmod(index, cols) for index, cell in enumerate(cells) if cell}
WAYS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
here, route = (rows - 1, 0), set()


def beside(way):
    return here[0] + WAYS[way][0], here[1] + WAYS[way][1]


def show():
    for row in range(rows):
        print("".join("X" if (row, col) == here else "." if (row, col) in route else "#" for col in range(cols)))


print("Welcome to the maze!\nYour current position is marked with an X.")
input("To leave, find your way to the top-right corner.\nPress Enter to start!")
show()
while here != (0, cols - 1):
    print("Open:", [way for way in WAYS if beside(way) in corridors])
    way = input("> ").upper()
    print("\033[2J\033[H", end="")
    if way in WAYS and beside(way) in corridors:
        route.add(here)
        here = beside(way)
    else:
        print("Bump!")
    show()
print("Congratulations!")
