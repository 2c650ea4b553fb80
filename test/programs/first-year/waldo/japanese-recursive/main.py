# ウォーリーをさがせ
import random


def hyouji(zaseki):
    sen = "=" * (len(zaseki[0]) * 4)
    print(sen)
    for yoko in zaseki:
        print("(" + "|(".join(yoko) + "|")
    print(sen)


def nyuuryoku(ban, zaseki):
    moji = input("プレイヤー" + str(ban) + "の番です。列と番号を入力：").strip().upper()
    bangou = moji[1:].strip(" ,")
    if moji == "" or not "A" <= moji[0] <= "Z" or not bangou.isdecimal():
        print("入力の形が違います。")
        return nyuuryoku(ban, zaseki)
    x = len(zaseki[0]) - 1 - (ord(moji[0]) - ord("A"))
    y = int(bangou) - 1
    if x < 0 or y < 0 or y >= len(zaseki):
        print("その席はありません。")
        return nyuuryoku(ban, zaseki)
    if zaseki[y][x] != "  ":
        print("その席はもう探しました。")
        return nyuuryoku(ban, zaseki)
    return x, y


def game():
    retsu = int(input("列の数："))
    seki = int(input("一列の席の数："))
    zaseki = [["  "] * retsu for _ in range(seki)]
    waldo = random.randint(0, retsu - 1), random.randint(0, seki - 1)
    ban = random.randint(1, 2)
    hyouji(zaseki)
    x, y = nyuuryoku(ban, zaseki)
    while (x, y) != waldo:
        zaseki[y][x] = str(ban) + " "
        hyouji(zaseki)
        ban = 2 if ban == 1 else 1
        x, y = nyuuryoku(ban, zaseki)
    zaseki[y][x] = "W" + str(ban)
    hyouji(zaseki)
    print("Great job player {}!".format(ban))
    while True:
        kotae = input("もう一度遊びますか？[Y/N]：").strip().upper()
        if kotae == "Y":
            return game()
        if kotae == "N":
            return


game()
