# a = last step of burning, b = first of two steps
t = open("landscape.txt").read().split()
n = int(t[0])
g = [t[2 + i * n:2 + i * n + n] for i in range(n)]
LIT = {"1": "a", "2": "b"}
AGE = {"b": "a", "a": "x"}


def nxt(i, j):
    v = g[i][j]
    if v in LIT:
        k = 0
        for y, x in (i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j):
            if 0 <= y < n and 0 <= x < n and g[y][x] in AGE:
                k += 1
        return LIT[v] if k >= int(v) else v
    return AGE.get(v, v)


def step():
    return [[nxt(i, j) for j in range(n)] for i in range(n)]


while True:
    for r in g:
        print(*("*" if v in AGE else v for v in r))
    print()
    try:
        c = input().lower().split()
    except EOFError:
        break
    match c:
        case ["quit"]:
            break
        case ["nextstep"] | []:
            g = step()
        case ["completerun"]:
            while step() != g:
                g = step()
        case ["ignite", a, b] if a.isdecimal() and b.isdecimal():
            a, b = int(a), int(b)
            if a < n and b < n:
                g[a][b] = LIT.get(g[a][b], g[a][b])
