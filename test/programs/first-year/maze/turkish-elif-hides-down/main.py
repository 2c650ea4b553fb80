# Labirent ödevi
veri = [int(s) for s in open("maze.txt").read().split()]
satir_sayisi = veri[0]
sutun_sayisi = veri[1]
harita = []
iz = []
for i in range(satir_sayisi):
    bas = 2 + i * sutun_sayisi
    harita.append(veri[bas:bas + sutun_sayisi])
    iz.append(list("#" * sutun_sayisi))


def acik(a, b):
    return -1 < a < satir_sayisi and -1 < b < sutun_sayisi and harita[a][b] == 1


print("Welcome to the maze!\nYour current position is marked with an X.")
print("To leave, find your way to the top-right corner.\nPress Enter to start!")
input()
a = satir_sayisi - 1
b = 0
hata = False
while True:
    iz[a][b] = "X"
    print("\033[H\033[J", end="")
    if hata:
        print("Geçersiz hamle, tekrar deneyin.")
    for s in iz:
        print("".join(s))
    if a == 0 and b == sutun_sayisi - 1:
        break
    print("\nGidebileceğiniz yönler:")
    if acik(a, b - 1):
        print("* Sol (L)")
    if acik(a, b + 1):
        print("* Sağ (R)")
    if acik(a - 1, b):
        print("* Yukarı (U)")
    elif acik(a + 1, b):
        print("* Aşağı (D)")
    yon = input("Yön seçin: ").strip().upper()
    iz[a][b] = "."
    hata = False
    if yon == "L" and acik(a, b - 1):
        b -= 1
    elif yon == "R" and acik(a, b + 1):
        b += 1
    elif yon == "U" and acik(a - 1, b):
        a -= 1
    elif yon == "D" and acik(a + 1, b):
        a += 1
    else:
        hata = True
print("\nTebrikler, çıkışı buldunuz!")
