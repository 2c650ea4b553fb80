import random


def mostra(plateia):
    largura = 4 * len(plateia)
    print("=" * largura)
    for lugar in range(len(plateia[0])):
        for fila in plateia[::-1]:
            print("(" + fila[lugar] + "|", end="")
        print("")
    print("=" * largura)


def valida(texto, plateia):
    p = texto.upper().split()
    if len(p) != 2 or len(p[0]) != 1 or not p[1].isdigit():
        return "Entrada inválida."
    f, l = ord(p[0]) - ord("A"), int(p[1]) - 1
    if f < 0 or f >= len(plateia) or l < 0 or l >= len(plateia[0]):
        return "Esse lugar não existe."
    if plateia[f][l] != "  ":
        return "Esse lugar já foi revistado."
    return f, l


resposta = "Y"
while resposta != "N":
    nf = int(input("Quantas filas? "))
    nl = int(input("Quantos lugares por fila? "))
    plateia = [["  " for _ in range(nl)] for _ in range(nf)]
    alvo = (random.randrange(nf), random.randrange(nl))
    vez = random.randrange(2)
    while True:
        jogada = valida(input(f"Jogador {vez + 1}, sua jogada: "), plateia)
        if type(jogada) == str:
            print(jogada)
            continue
        if jogada == alvo:
            break
        plateia[jogada[0]][jogada[1]] = f"{vez} "
        mostra(plateia)
        vez = 1 - vez
    plateia[alvo[0]][alvo[1]] = f"W{vez + 1}"
    mostra(plateia)
    print(f"Great job player {vez + 1}!")
    resposta = None
    while resposta not in {"Y", "N"}:
        resposta = input("Jogar de novo? [Y/N] ").strip().upper()
