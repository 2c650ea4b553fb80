# 迷宫游戏
nums = open("maze.txt").read().split()
n = int(nums.pop(0))
m = int(nums.pop(0))
tongdao = set()
for i in range(n):
    for j in range(m):
        if nums.pop(0) == "1":
            tongdao.add((i, j))

fangxiang = [("U", "↑上", -1, 0), ("D", "↓下", 1, 0), ("L", "←左", 0, -1), ("R", "→右", 0, 1)]
lujing = [(n - 1, 0)]
tishi = ""

print("""Welcome to the maze!
Your current position is marked with an X.
To leave, find your way to the top-right corner.
Press Enter to start!""")
input()

while True:
    x, y = lujing[-1]
    print("\033c", end="")
    if tishi != "":
        print("【提示】" + tishi)
    for i in range(n):
        hang = ""
        for j in range(m):
            if (i, j) == (x, y):
                hang += "X"
            elif (i, j) in lujing:
                hang += "."
            else:
                hang += "#"
        print(hang)
    if x == 0 and y == m - 1:
        print("恭喜你走出迷宫！一共走了%d步。" % (len(lujing) - 1))
        break
    keyi = [f for f in fangxiang if (x + f[2], y + f[3]) in tongdao]
    print("可以走的方向：" + "、".join(f[1] + "（" + f[0] + "）" for f in keyi))
    shuru = input("请输入方向：").strip().upper()
    tishi = "此路不通，请重新输入"
    for f in keyi:
        if f[0] == shuru:
            lujing.append((x + f[2], y + f[3]))
            tishi = ""
