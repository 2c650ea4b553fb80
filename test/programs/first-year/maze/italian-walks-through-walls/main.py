import sys

MOSSE = {"w": (-1, 0), "s": (1, 0), "a": (0, -1), "d": (0, 1)}
NOMI = {"w": "su", "s": "giù", "a": "sinistra", "d": "destra"}

testo = open("maze.txt", "r").read().split()
righe, colonne = int(testo[0]), int(testo[1])
mappa = [[testo[2 + i * colonne + j] for j in range(colonne)] for i in range(righe)]
percorso = [["#"] * colonne for i in range(righe)]


def dentro(i, j):
    return 0 <= i < righe and 0 <= j < colonne


def stampa(avviso=""):
    sys.stdout.write("\033[2J\033[H")
    print(avviso)
    for riga in percorso:
        print("".join(riga))


print("Welcome to the maze!")
print("Your current position is marked with an X.")
print("To leave, find your way to the top-right corner.")
print("Press Enter to start!")
input()
i, j = righe - 1, 0
percorso[i][j] = "X"
stampa()
while i != 0 or j != colonne - 1:
    aperte = []
    for t, (di, dj) in MOSSE.items():
        if dentro(i + di, j + dj) and mappa[i + di][j + dj] == "1":
            aperte.append(NOMI[t] + " = " + t)
    print("Puoi andare: " + "; ".join(aperte))
    t = input("Mossa: ").strip().lower()
    if t not in MOSSE:
        stampa("Comando sconosciuto.")
        continue
    ni, nj = i + MOSSE[t][0], j + MOSSE[t][1]
    if not dentro(ni, nj):
        stampa("Non puoi uscire dal labirinto!")
    elif mappa[ni][nj] == 0:
        stampa("C'è un muro!")
    else:
        percorso[i][j] = "."
        i, j = ni, nj
        percorso[i][j] = "X"
        stampa()
print("Complimenti, hai vinto!")
