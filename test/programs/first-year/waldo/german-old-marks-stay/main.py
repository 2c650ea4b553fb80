from random import randint

gesucht = {}


def saal_ausgeben(reihen, plaetze):
    print(reihen * "====")
    for p in range(plaetze):
        zeile = ""
        for r in range(reihen):
            zeile = "(" + gesucht.get((r, p), "  ") + "|" + zeile
        print(zeile)
    print(reihen * "====")


def runde():
    reihen = int(input("Anzahl der Reihen: "))
    plaetze = int(input("Plätze pro Reihe: "))
    versteck = (randint(0, reihen - 1), randint(0, plaetze - 1))
    spieler = randint(1, 2)
    while True:
        print(f"Spieler {spieler} ist dran.")
        teile = input("Reihe und Platz: ").upper().split()
        if len(teile) != 2 or len(teile[0]) > 1 or not teile[1].isdigit():
            print("Ungültige Eingabe.")
            continue
        platz = (ord(teile[0]) - 65, int(teile[1]) - 1)
        if platz[0] not in range(reihen) or platz[1] not in range(plaetze):
            print("Diesen Platz gibt es nicht.")
            continue
        if platz == versteck:
            gesucht[platz] = f"W{spieler}"
            saal_ausgeben(reihen, plaetze)
            print(f"Great job player {spieler}!")
            break
        if platz in gesucht:
            print("Dort wurde schon gesucht.")
            continue
        gesucht[platz] = f"{spieler} "
        saal_ausgeben(reihen, plaetze)
        spieler = spieler % 2 + 1


runde()
while True:
    weiter = input("Noch eine Runde? (Y/N) ").strip().upper()
    if weiter == "Y":
        runde()
    elif weiter == "N":
        print("Tschüss!")
        break
