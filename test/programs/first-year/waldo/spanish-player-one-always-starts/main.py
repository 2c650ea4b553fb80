import random


def pintar(butacas, filas, asientos):
    borde = "=" * (4 * filas)
    lineas = [borde]
    for a in range(1, asientos + 1):
        celdas = ["({:<2}|".format(butacas.get((f, a), "")) for f in range(filas, 0, -1)]
        lineas.append("".join(celdas))
    print("\n".join(lineas + [borde]))


def otra_vez():
    while True:
        r = input("¿Otra partida? (Y = sí, N = no): ").strip().upper()
        if r in ("Y", "N"):
            return r == "Y"


while True:
    filas = int(input("¿Cuántas filas tiene el auditorio? "))
    asientos = int(input("¿Cuántos asientos por fila? "))
    waldo = (random.randint(1, filas), random.randint(1, asientos))
    jugador = random.randrange(1, 2)
    print(f"Sorteo: empieza el jugador {jugador}")
    butacas = {}
    while waldo not in butacas:
        try:
            letra, numero = input(f"Turno del jugador {jugador}: ").split()
            sitio = (ord(letra.upper()) - 64, int(numero))
        except (ValueError, TypeError):
            print("Formato: letra, espacio y número.")
            continue
        if not (1 <= sitio[0] <= filas and 1 <= sitio[1] <= asientos):
            print("Ese asiento no existe.")
        elif sitio in butacas:
            print("Ahí ya se buscó.")
        elif sitio == waldo:
            butacas[sitio] = "W" + str(jugador)
            pintar(butacas, filas, asientos)
        else:
            butacas[sitio] = str(jugador)
            pintar(butacas, filas, asientos)
            jugador = 1 if jugador == 2 else 2
    print(f"Great job player {jugador}!")
    if not otra_vez():
        break
