# A student's Waldo. It asks again until it reads Y or N.
import random

answer = "Y"
while answer == "Y":
    rows, seats = int(input("Rows? ")), int(input("Seats? "))
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:rows]
    names = [f"{letter} {seat}" for letter in letters for seat in range(1, seats + 1)]
    waldo, player, marks = random.choice(names), random.choice([1, 2]), {}
    while waldo not in marks:
        name = input(f"Player {player}'s turn: ")
        if name not in names or name in marks:
            print("You cannot search there.")
            continue
        marks[name] = f"W{player}" if name == waldo else str(player)
        print()
        for seat in range(1, seats + 1):
            print("".join(f"({marks.get(f'{letter} {seat}', ''):>2}|" for letter in reversed(letters)))
        if name != waldo:
            player = 3 - player
    print(f"Great job player {player}!")
    answer = ""
    while answer not in ("Y", "N"):
        answer = input("Again (Y/N)? ").upper()
