class Labirint:
    SHAGI = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
    SLOVA = {"L": "налево", "R": "направо", "U": "вверх", "D": "вниз"}

    def __init__(self, imya):
        with open(imya) as f:
            chisla = iter(f.read().split())
        self.n = int(next(chisla))
        self.m = int(next(chisla))
        self.karta = [[next(chisla) for _ in range(self.m)] for _ in range(self.n)]
        self.sled = [["#" for _ in range(self.m)] for _ in range(self.n)]
        self.y = self.n - 1
        self.x = 0
        self.sled[self.y][self.x] = "X"

    def mozhno(self, bukva):
        if bukva not in self.SHAGI:
            return False
        y = self.y + self.SHAGI[bukva][0]
        x = self.x + self.SHAGI[bukva][1]
        return y in range(self.n) and x in range(self.m) and self.karta[y][x] == "1"

    def idti(self, bukva):
        self.sled[self.y][self.x] = "."
        self.y += self.SHAGI[bukva][0]
        self.x += self.SHAGI[bukva][1]
        self.sled[self.y][self.x] = "X"

    def __str__(self):
        return "\n".join("".join(s) for s in self.sled)


def main():
    lab = Labirint("maze.txt")
    print("Welcome to the maze!")
    print("Your current position is marked with an X.")
    print("To leave, find your way to the top-right corner.")
    print("Press Enter to start!")
    input()
    oshibka = False
    while lab.y > 0 or lab.x < lab.m - 1:
        print("\n" * 12)
        if oshibka:
            print("Туда идти нельзя!")
        print(lab)
        print("-" * 20)
        for b in "LRUD":
            if lab.mozhno(b):
                print(b, "—", lab.SLOVA[b])
        hod = input("Ваш ход: ").strip().upper()
        oshibka = not lab.mozhno(hod)
        if not oshibka:
            lab.idti(hod)
    print("\n" * 12)
    print(lab)
    print("Поздравляем! Выход найден.")


main()
