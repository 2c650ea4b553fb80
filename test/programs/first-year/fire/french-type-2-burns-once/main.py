import copy
import sys


def charger():
    mots = open("landscape.txt").read().split()
    n = int(mots[0])
    return [mots[d:d + n] for d in range(2, 2 + n * n, n)]


def voisins_en_feu(foret, l, c):
    total = 0
    for dl, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if 0 <= l + dl < len(foret) and 0 <= c + dc < len(foret):
            if foret[l + dl][c + dc] == "*":
                total += 1
    return total


def etape(foret):
    suite = copy.deepcopy(foret)
    for l, ligne in enumerate(foret):
        for c, case in enumerate(ligne):
            if case == "*":
                suite[l][c] = "x"
            elif case == "1" and voisins_en_feu(foret, l, c) >= 1:
                suite[l][c] = "*"
            elif case == "2" and voisins_en_feu(foret, l, c) >= 2:
                suite[l][c] = "*"
    return suite


def afficher(foret):
    print("+" + "-" * (2 * len(foret) - 2))
    for ligne in foret:
        print(" ".join(ligne))
    print("Entrez une commande :", flush=True)


foret = charger()
afficher(foret)
for commande in sys.stdin:
    mots = commande.split()
    if mots == ["quit"]:
        break
    if mots == ["nextStep"]:
        foret = etape(foret)
    elif mots == ["completeRun"]:
        while any("*" in ligne for ligne in foret):
            foret = etape(foret)
    elif len(mots) == 3 and mots[0] == "ignite":
        l, c = int(mots[1]), int(mots[2])
        if 0 <= l < len(foret) and 0 <= c < len(foret) and foret[l][c] in ("1", "2"):
            foret[l][c] = "*"
    afficher(foret)
