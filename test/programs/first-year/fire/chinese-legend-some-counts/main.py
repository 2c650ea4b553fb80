from collections import Counter


class Senlin:
    def __init__(self):
        with open("landscape.txt") as f:
            s = f.read().split()
        self.n = int(s[0])
        self.ge = s[2:]
        self.sheng = [int(v) for v in self.ge]  # 还能烧几步

    def dianhuo(self, r, c):
        if 0 <= r < self.n and 0 <= c < self.n and self.ge[r * self.n + c] in "12":
            self.ge[r * self.n + c] = "*"
            return True
        return False

    def xiayibu(self):
        re = Counter()
        for k in [k for k, v in enumerate(self.ge) if v == "*"]:
            r, c = divmod(k, self.n)
            re.update([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])
            self.sheng[k] -= 1
            if self.sheng[k] == 0:
                self.ge[k] = "x"
        for (r, c), shu in re.items():
            if 0 <= r < self.n and 0 <= c < self.n and shu >= self.sheng[r * self.n + c]:
                self.dianhuo(r, c)

    def dayin(self):
        for r in range(self.n):
            print(" ".join(self.ge[r * self.n:(r + 1) * self.n]))
        t = Counter(self.ge)
        print(f"🌲存活{t['1'] + t['2']}棵，🔥燃烧{t['*']}棵，烧毁{t['x']}棵")


print("森林火灾模拟")
print("图例：0 空地，1 一类树，2 二类树，* 燃烧中，x 已烧毁")
lin = Senlin()
lin.dayin()
while True:
    try:
        ml = input("请输入命令：").strip().lower()
    except EOFError:
        break
    print()
    if ml == "quit":
        print("再见！")
        break
    elif ml in ("nextstep", ""):
        lin.xiayibu()
    elif ml == "completerun":
        while "*" in lin.ge:
            lin.xiayibu()
    elif ml.startswith("ignite"):
        try:
            _, r, c = ml.split()
            if not lin.dianhuo(int(r), int(c)):
                print("这里没有可以点燃的树。")
        except ValueError:
            print("格式：ignite 行 列")
    else:
        print("未知命令。")
    lin.dayin()
