f = open("maze.txt")
stuff = f.read().split()
f.close()
rows = int(stuff[0])
cols = int(stuff[1])
maze = []
walk = []
for r in range(rows):
    maze.append(stuff[2 + r * cols:2 + r * cols + cols])
    walk.append(["#"] * cols)


def printBoard(msg):
    print("\033[2J\033[1;1H" + msg)
    for line in walk:
        print(*line, sep="")


r = rows - 1
c = 0
walk[r][c] = "X"
print("Welcome to the maze!")
print("Your current position is marked with an X.")
print("To leave, find your way to the top-right corner.")
print("Press Enter to start!")
input()
msg = ""
while not (r == 0 and c == cols - 1):
    printBoard(msg)
    if c > 0 and maze[r][c - 1] == "1":
        print("Left is clear")
    if c < cols - 1 and maze[r][c + 1] == "1":
        print("Right is clear")
    if r > 0 and maze[r - 1][c] == "1":
        print("Up is clear")
    if r < rows - 1 and maze[r + 1][c] == "1":
        print("Down is clear")
    go = input("Enter move: ").strip().upper()
    try:
        r2, c2 = {"L": (r, c - 1), "R": (r, c + 1), "U": (r - 1, c), "D": (r + 1, c)}[go]
        if maze[r2][c2] == "1":
            walk[r][c] = "."
            r, c = r2, c2
            walk[r][c] = "X"
            msg = ""
        else:
            msg = "Blocked!"
    except (KeyError, IndexError):
        msg = "Invalid move!"
printBoard("")
print("Congrats, you beat the maze")
