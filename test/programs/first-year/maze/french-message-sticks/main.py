def lire_labyrinthe(nom):
    valeurs = list(map(int, open(nom).read().split()))
    h, l = valeurs[:2]
    cases = {}
    for k, v in enumerate(valeurs[2:]):
        cases[divmod(k, l)] = v
    return h, l, cases


def voisins(pos):
    i, j = pos
    return {"l": (i, j - 1), "r": (i, j + 1), "u": (i - 1, j), "d": (i + 1, j)}


def afficher(pos, trace, message):
    print("\x1b[2J\x1b[H")
    if message:
        print(message)
    for i in range(H):
        for j in range(L):
            if (i, j) == pos:
                print("X", end="")
            else:
                print("." if (i, j) in trace else "#", end="")
        print()
    print()


NOMS = {"l": "à gauche", "r": "à droite", "u": "en haut", "d": "en bas"}
H, L, cases = lire_labyrinthe("maze.txt")
print("Welcome to the maze!")
print("Your current position is marked with an X.")
print("To leave, find your way to the top-right corner.")
input("Press Enter to start!")
pos = (H - 1, 0)
trace = []
message = ""
while pos != (0, L - 1):
    afficher(pos, trace, message)
    possibles = {t: p for t, p in voisins(pos).items() if cases.get(p) == 1}
    for t in possibles:
        print(f"Vous pouvez aller {NOMS[t]} ({t})")
    choix = input("Votre choix ? ").strip().lower()
    if choix in possibles:
        trace.append(pos)
        pos = possibles[choix]
    else:
        message = "Déplacement impossible !"
afficher(pos, trace, "")
print("Bravo, vous avez trouvé la sortie !")
