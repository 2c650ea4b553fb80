# Coordinates are like in maths: (0, 0) is the start, x across, y along.
def load():
    numbers = open("maze.txt").read().split()
    h = int(numbers[0])
    w = int(numbers[1])
    rows = [numbers[i:i + w] for i in range(2, 2 + h * w, w)]
    rows.reverse()
    return w, h, rows


def options(state):
    x, y = state["at"]
    found = []
    for name, nx, ny in (("Left", x - 1, y), ("Right", x + 1, y), ("Up", x, y + 1), ("Down", x, y - 1)):
        if 0 <= nx < W and 0 <= ny < H and MAP[ny][nx] == "1":
            found.append((name, (nx, ny)))
    return found


def display(state):
    print("\n" * 40)
    if state["warning"]:
        print("⚠️  You can't go there")
    for y in range(H):
        text = ""
        for x in range(W):
            text += "X" if (x, y) == state["at"] else "." if (x, y) in state["been"] else "#"
        print(text)
    print()


W, H, MAP = load()
state = {"at": (0, 0), "been": set(), "warning": False}
print("Welcome to the maze!")
print("Your current position is marked with an X.")
print("To leave, find your way to the top-right corner.")
input("Press Enter to start! ")
while state["at"] != (W - 1, H - 1):
    display(state)
    print("🧭 " + " | ".join(f"{n} ({n[0]})" for n, _ in options(state)))
    letter = input("👉 ").strip().upper()
    state["warning"] = True
    for name, target in options(state):
        if letter == name[0]:
            state["been"].add(state["at"])
            state["at"] = target
            state["warning"] = False
display(state)
print("🎉 Congratulations, you got out! 🎉")
