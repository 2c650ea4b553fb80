import sys

liczby = open("landscape.txt").read().split()
N = int(liczby[0])
zywe = {}
plonace = {}
spalone = set()
for nr in range(N * N):
    if liczby[nr + 2] != "0":
        zywe[nr // N, nr % N] = int(liczby[nr + 2])


def podpal(pole):
    if pole in zywe:
        plonace[pole] = zywe.pop(pole)


def krok():
    global plonace
    zapalone = [(w, k) for (w, k), typ in zywe.items()
                if sum(s in plonace for s in ((w - 1, k), (w + 1, k), (w, k - 1), (w, k + 1))) >= typ]
    spalone.update(p for p in plonace if plonace[p] == 1)
    plonace = {p: t - 1 for p, t in plonace.items() if t > 1}
    for p in zapalone:
        podpal(p)


def rysuj():
    for k in range(N):
        for w in range(N):
            if (w, k) in plonace:
                znak = "*"
            elif (w, k) in spalone:
                znak = "x"
            else:
                znak = zywe.get((w, k), 0)
            print(znak, end=" ")
        print()
    print(f"żywe: {len(zywe)}, płonące: {len(plonace)}, spalone: {len(spalone)}\n", flush=True)


rysuj()
while polecenie := sys.stdin.readline():
    slowa = polecenie.split()
    if "quit" in slowa:
        break
    if "ignite" in slowa:
        podpal((int(slowa[1]), int(slowa[2])))
    if "nextStep" in slowa:
        krok()
    if "completeRun" in slowa:
        while plonace:
            krok()
    rysuj()
