import random
# Assignment 3 - Waldo

def make_line(seat, guesses, rows, secret):
    line = ""
    row = rows - 1
    while row >= 0:
        inside = "  "
        for g in guesses:
            if g[0] == row and g[1] == seat:
                inside = "W" + str(g[2]) if [row, seat] == secret else str(g[2]) + " "
        line += "(" + inside + "|"
        row -= 1
    return line

def one_game():
    rows = int(input("Tell me how many rows there are: "))
    seats = int(input("Now tell me how many seats each row has: "))
    secret = [random.randint(0, rows - 1), random.randint(1, seats)]
    guesses = []
    p = random.randint(1, 2)
    print("Shh... Waldo has picked a seat!")
    while True:
        letter, number = input("Okay player %d, where is he? " % p).split()
        row = ord(letter.upper()) - 65
        seat = int(number)
        if row < 0 or row >= rows or seat < 1 or seat > seats:
            print("Oops, there's no seat like that. Have another try.")
            continue
        if [row, seat, 1] in guesses or [row, seat, 2] in guesses:
            print("Oops, we looked there. Have another try.")
            continue
        guesses.append([row, seat, p])
        print("====" * rows)
        for s in range(1, seats + 1):
            print(make_line(s, guesses, rows, secret))
        print("====" * rows)
        if [row, seat] == secret:
            print("Great job player %d!" % p)
            print("That took %d guesses in total." % len(guesses))
            return
        p = 3 - p

one_game()
while True:
    more = input("Fancy another game? Y or N: ").upper().strip()
    if more == "N":
        break
    if more == "Y":
        one_game()
