import sys

chisla = open("landscape.txt").read().split()
n = int(chisla[0])
les = [[int(chisla[2 + i * n + j]) for j in range(n)] for i in range(n)]
gorit = []    # [строка, столбец, сколько осталось]
sgorelo = []


def simvol(i, j):
    if (i, j) in sgorelo:
        return "x"
    for g in gorit:
        if g[0] == i and g[1] == j:
            return "*"
    return str(les[i][j])


def shag():
    global gorit
    novye = []
    for i in range(n):
        for j in range(n):
            if simvol(i, j) in "12":
                ryadom = len([g for g in gorit if abs(g[0] - i) + abs(g[1] - j) == 1])
                if ryadom >= les[i][j]:
                    novye.append([i, j, les[i][j]])
    for g in gorit:
        g[2] -= 1
        if g[2] == 0:
            sgorelo.append((g[0], g[1]))
    gorit = [g for g in gorit if g[2] > 0] + novye
    return len(novye)


def vyvod():
    for i in range(n):
        print(*[simvol(i, j) for j in range(n)])
    print("Горит:", len(gorit), " Сгорело:", len(sgorelo))
    print("Введите команду", flush=True)


vyvod()
for stroka in sys.stdin:
    k = stroka.strip()
    if k == "quit":
        sys.exit()
    elif k == "nextStep":
        shag()
    elif k == "completeRun":
        while shag() > 0:
            pass
    elif k.startswith("ignite "):
        i, j = int(k.split()[1]), int(k.split()[2])
        if 0 <= i < n and 0 <= j < n and simvol(i, j) in "12":
            gorit.append([i, j, les[i][j]])
    vyvod()
