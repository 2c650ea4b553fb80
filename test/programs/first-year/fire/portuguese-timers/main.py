import sys

dados = [int(x) for x in open("landscape.txt").read().split()]
N = dados[0]
tipo = {(i, j): dados[2 + i * N + j] for i in range(N) for j in range(N)}
fogo = {}  # posição -> passos que ainda vai arder
cinzas = set()
passo = 0


def viva(p):
    return tipo.get(p, 0) > 0 and p not in fogo and p not in cinzas


def avancar():
    global passo
    if not fogo:
        return
    novas = []
    for (i, j), t in tipo.items():
        vizinhos = [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]
        if viva((i, j)) and sum(v in fogo for v in vizinhos) >= t:
            novas.append((i, j))
    for p in list(fogo):
        fogo[p] -= 1
        if fogo[p] == 0:
            del fogo[p]
            cinzas.add(p)
    for p in novas:
        fogo[p] = tipo[p]
    passo += 1


def mostrar():
    for i in range(N):
        print(" ".join("*" if (i, j) in fogo else "x" if (i, j) in cinzas else str(tipo[i, j]) for j in range(N)))
    t1 = sum(tipo[p] == 1 for p in cinzas)
    print(f"Passo {passo} | vivas: {sum(map(viva, tipo))} | a arder: {len(fogo)} | "
          f"queimadas: {len(cinzas)} (tipo 1: {t1}, tipo 2: {len(cinzas) - t1})")
    print(flush=True)


mostrar()
for linha in sys.stdin:
    cmd = linha.lower().split() or ["nextstep"]
    if cmd[0] == "quit":
        break
    if cmd[0] == "nextstep":
        avancar()
    elif cmd[0] == "completerun":
        while fogo:
            avancar()
    elif cmd[0] == "ignite" and len(cmd) == 3 and cmd[1].isdecimal() and cmd[2].isdecimal():
        p = (int(cmd[1]), int(cmd[2]))
        if viva(p):
            fogo[p] = tipo[p]
    else:
        print("Comando inválido.")
    mostrar()
