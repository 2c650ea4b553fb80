VACIO, QUEMADO = 0, -1
ARDE_1, ARDE_2 = 11, 12
DIBUJO = {0: "0", 1: "1", 2: "2", QUEMADO: "x", ARDE_1: "*", ARDE_2: "*"}


def arde(bosque, f, c):
    try:
        return bosque[f][c] > 10
    except IndexError:
        return False


def siguiente(bosque):
    nuevo = []
    for f in range(len(bosque)):
        fila = []
        for c in range(len(bosque)):
            v = bosque[f][c]
            cerca = arde(bosque, f - 1, c) + arde(bosque, f + 1, c) + arde(bosque, f, c - 1) + arde(bosque, f, c + 1)
            if v == ARDE_2:
                v = ARDE_1
            elif v == ARDE_1:
                v = QUEMADO
            elif v in (1, 2) and cerca >= v:
                v += 10
            fila.append(v)
        nuevo.append(fila)
    return nuevo


with open("landscape.txt") as fichero:
    n, _, *resto = [int(x) for x in fichero.read().split()]
bosque = [resto[i * n:i * n + n] for i in range(n)]
print("MENÚ\n a) ignite FILA COLUMNA\n b) nextStep\n c) completeRun\n d) quit\n")
orden = ""
while orden != "quit":
    if orden == "nextStep":
        bosque = siguiente(bosque)
    elif orden == "completeRun":
        while max(map(max, bosque)) > 10:
            bosque = siguiente(bosque)
    elif orden[:6] == "ignite":
        f, c = [int(x) for x in orden[6:].split()]
        if f in range(n) and c in range(n) and bosque[f][c] in (1, 2):
            bosque[f][c] += 10
    for fila in bosque:
        print(" ".join(DIBUJO[v] for v in fila))
    try:
        orden = input("\nOrden:\n").strip()
    except EOFError:
        orden = "quit"
print("Fin de la simulación.")
