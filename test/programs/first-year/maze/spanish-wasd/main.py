# Práctica 2: el laberinto
TECLAS = {
    "a": (0, -1, "izquierda"),
    "d": (0, 1, "derecha"),
    "w": (-1, 0, "arriba"),
    "s": (1, 0, "abajo"),
}


def cargar():
    with open("maze.txt") as archivo:
        datos = [int(n) for n in archivo.read().split()]
    filas, columnas = datos[0], datos[1]
    return [datos[2 + i * columnas:2 + (i + 1) * columnas] for i in range(filas)]


def libre(mapa, f, c):
    return 0 <= f < len(mapa) and 0 <= c < len(mapa[0]) and mapa[f][c] == 1


def dibujar(camino, aviso):
    print("\033[2J\033[H", end="")
    if aviso:
        print(aviso)
        print()
    for fila in camino:
        print("".join(fila))
    print()


mapa = cargar()
camino = [["#"] * len(mapa[0]) for _ in mapa]
f, c = len(mapa) - 1, 0
camino[f][c] = "X"
print("Welcome to the maze!")
print("Your current position is marked with an X.")
print("To leave, find your way to the top-right corner.")
input("Press Enter to start!\n")
aviso = ""
while (f, c) != (0, len(mapa[0]) - 1):
    dibujar(camino, aviso)
    print("Caminos posibles:")
    for tecla, (df, dc, nombre) in TECLAS.items():
        if libre(mapa, f + df, c + dc):
            print(f"  [{tecla}] {nombre}")
    orden = input("¿A dónde vas? ").strip().lower()
    aviso = ""
    if orden not in TECLAS:
        aviso = "No entiendo esa tecla."
    elif not libre(mapa, f + TECLAS[orden][0], c + TECLAS[orden][1]):
        aviso = "¡Por ahí no se puede pasar!"
    else:
        camino[f][c] = "."
        f += TECLAS[orden][0]
        c += TECLAS[orden][1]
        camino[f][c] = "X"
dibujar(camino, "")
print("¡Enhorabuena! Has salido del laberinto.")
