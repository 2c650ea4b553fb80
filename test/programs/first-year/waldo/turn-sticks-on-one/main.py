import random


def border(n):
    print("=" * (n * 4))


def next_player(p):
    if p == 1:
        p = 2
    if p == 2:
        p = 1
    return p


playing = True
while playing:
    print("--- New game ---")
    R = int(input("How many rows are in the auditorium? "))
    S = int(input("How many seats are on each row? "))
    hall = {chr(ord("A") + i): ["  "] * S for i in range(R)}
    w_row = random.choice(list(hall))
    w_seat = random.randint(1, S)
    p = random.choice((1, 2))
    while True:
        entry = input(f"It's player {p}'s turn (example: A 1): ").strip().upper()
        row, _, num = entry.partition(" ")
        if row not in hall or not num.isdigit() or not 1 <= int(num) <= S:
            print("That's not a real seat!")
            continue
        num = int(num)
        if hall[row][num - 1].strip():
            print("That seat was done already!")
            continue
        got_him = row == w_row and num == w_seat
        hall[row][num - 1] = f"W{p}" if got_him else f"{p} "
        border(R)
        for k in range(S):
            print("".join("(" + hall[key][k] + "|" for key in sorted(hall, reverse=True)))
        border(R)
        if got_him:
            break
        p = next_player(p)
    print(f"Great job player {p}!")
    while True:
        yn = input("Do you want to play again (Y/N)? ").strip().upper()
        if yn == "Y" or yn == "N":
            playing = yn == "Y"
            break
