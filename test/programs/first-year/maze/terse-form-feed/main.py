import sys

R, C, *v = map(int, open("maze.txt").read().split())
seen = set()
p = (R - 1) * C


def ways(p):
    w = {}
    if p % C > 0:
        w["l"] = p - 1
    if p % C < C - 1:
        w["r"] = p + 1
    if p >= C:
        w["u"] = p - C
    if p + C < R * C:
        w["d"] = p + C
    return {k: q for k, q in w.items() if v[q]}


def show(bad):
    sys.stdout.write("\f")
    if bad:
        print("no")
    s = "".join("X" if i == p else "." if i in seen else "#" for i in range(R * C))
    for i in range(0, R * C, C):
        print(s[i:i + C])


print("Welcome to the maze!")
print("Your current position is marked with an X.")
print("To leave, find your way to the top-right corner.")
input("Press Enter to start!")
bad = False
while p != C - 1:
    show(bad)
    print("open:", *ways(p))
    k = input("> ").strip().lower()
    bad = k not in ways(p)
    if not bad:
        seen.add(p)
        p = ways(p)[k]
show(False)
print("you win")
