import random
import re


def demander_nombre(question):
    while True:
        reponse = input(question).strip()
        if reponse.isdecimal() and int(reponse) > 0:
            return int(reponse)
        print("Il faut un entier positif.")


def afficher(salle):
    print("====" * len(salle))
    for place in range(len(salle[0])):
        print("".join("(" + rang[place].ljust(2) + "|" for rang in reversed(salle)))
    print("====" * len(salle))


def partie():
    rangs = demander_nombre("Combien de rangées ? ")
    places = demander_nombre("Combien de sièges par rangée ? ")
    salle = [[""] * places for _ in range(rangs)]
    cachette = (random.randrange(rangs), random.randrange(places))
    joueur = random.choice([1, 2])
    while True:
        saisie = input(f"Joueur {joueur}, quel siège fouillez-vous ? ")
        m = re.fullmatch(r"\s*([A-Z])[ ,]*(\d+)\s*", saisie.upper())
        if not m:
            print("Écrivez une lettre puis un numéro, par exemple B 2.")
            continue
        r, p = ord(m[1]) - 65, int(m[2]) - 1
        if r >= rangs or not 0 <= p < places:
            print("Ce siège n'existe pas.")
        elif salle[r][p]:
            print("Ce siège a déjà été fouillé.")
        elif (r, p) == cachette:
            salle[r][p] = f"W{joueur}"
            afficher(salle)
            print(f"Great job player {joueur}!")
            return
        else:
            salle[r][p] = str(joueur)
            afficher(salle)
            joueur = 3 - joueur


print("Où est Waldo ? Un jeu pour 2 personnes.")
encore = "Y"
while encore == "Y":
    partie()
    encore = ""
    while encore not in ("Y", "N"):
        encore = input("Rejouer (Y/N) ? ").strip().upper()
print("À bientôt !")
