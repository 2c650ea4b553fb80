from random import choice
from string import ascii_uppercase

wins = {1: 0, 2: 0}
badge = {1: "🔴", 2: "🔵"}
keep_going = True

print("🔍 Welcome to the Waldo hunt! 🔍")
while keep_going:
    letters = ascii_uppercase[:int(input("🎭 Rows in the theatre: "))]
    numbers = range(1, int(input("💺 Seats per row: ")) + 1)
    marks = {f"{l}{n}": "  " for l in letters for n in numbers}
    hiding = choice(list(marks))
    me, other = choice([(1, 2), (2, 1)])
    over = False

    while not over:
        raw = input(f"\n{badge[me]} P{me} ➜ ")
        seat = raw.upper().replace(" ", "").replace(",", "")
        if not (seat[:1].isalpha() and seat[1:].isdigit()):
            print("🤔 Huh? Try something like A 1")
            continue
        if seat not in marks:
            print(f"🚫 {seat} isn't a seat here, go again")
            continue
        if marks[seat] != "  ":
            print(f"👀 {seat} was checked already, go again")
            continue
        over = seat == hiding
        marks[seat] = f"W{me}" if over else f"{me} "
        print("=" * 4 * len(letters))
        for n in numbers:
            print("".join(f"({marks[l + str(n)]}|" for l in letters[::-1]))
        print("=" * 4 * len(letters))
        if not over:
            print("Seats left to check:", list(marks.values()).count("  "))
            me, other = other, me

    print(f"Great job player {me}!")
    wins[me] += 1
    print(f"🏆 Score: player 1 has {wins[1]}, player 2 has {wins[2]}")
    while (reply := input("🔁 Play again? Y/N ").strip().upper()) not in ["Y", "N"]:
        print("Just Y or N please 🙏")
    keep_going = reply == "Y"
print("Bye! 👋")
