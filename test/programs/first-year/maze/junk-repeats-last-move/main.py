"""Maze game, lab 5."""


def read_maze():
    with open("maze.txt") as source:
        values = source.read().split()
    size = (int(values[0]), int(values[1]))
    floor = [divmod(n, size[1]) for n, v in enumerate(values[2:]) if v == "1"]
    return size, floor


def paint(size, steps, banner):
    print("\n" * 15 + banner)
    picture = [["#"] * size[1] for _ in range(size[0])]
    for row, col in steps:
        picture[row][col] = "."
    picture[steps[-1][0]][steps[-1][1]] = "X"
    for row in picture:
        print("".join(row))
    print(f"\nSteps taken: {len(steps) - 1}")


def play():
    size, floor = read_maze()
    steps = [(size[0] - 1, 0)]
    print("Welcome to the maze!")
    print("Your current position is marked with an X.")
    print("To leave, find your way to the top-right corner.")
    input("Press Enter to start!\n")
    banner = ""
    change = (0, 0)
    while steps[-1] != (0, size[1] - 1):
        paint(size, steps, banner)
        row, col = steps[-1]
        around = {"left": (row, col - 1), "right": (row, col + 1), "up": (row - 1, col), "down": (row + 1, col)}
        print("There is a passage going " + " and ".join(k for k in around if around[k] in floor) + ".")
        command = input("Direction (left/right/up/down): ").strip().lower()
        if command == "left":
            change = (0, -1)
        elif command == "right":
            change = (0, 1)
        elif command == "up":
            change = (-1, 0)
        elif command == "down":
            change = (1, 0)
        target = (row + change[0], col + change[1])
        if target in floor and target != (row, col):
            steps.append(target)
            banner = ""
        else:
            banner = "You can't walk that way."
    paint(size, steps, "")
    print("You solved it. Congratulations!")


if __name__ == "__main__":
    play()
