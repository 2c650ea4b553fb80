import random

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
answer = "Y"
while answer == "Y":
    print("To find Waldo, we need to know the size of the room.")
    num_rows = int(input("Number of rows: "))
    num_seats = int(input("Number of seats in each row: "))
    room = []
    for s in range(num_seats):
        room.append(["(  |"] * num_rows)
    waldo_row = random.randint(0, num_rows - 1)
    waldo_seat = random.randint(0, num_seats - 1)
    player = random.randint(1, 2)
    found = False
    while found == False:
        parts = input("Player " + str(player) + ", enter row and seat: ").upper().split()
        if len(parts) != 2 or len(parts[0]) != 1 or parts[0] not in ALPHABET or not parts[1].isdigit():
            print("Bad format.")
        else:
            row = ALPHABET.index(parts[0])
            seat = int(parts[1]) - 1
            if row >= num_rows or seat >= num_seats or seat < 0:
                print("Out of range.")
            elif room[seat][row] != "(  |":
                print("Already searched.")
            else:
                if row == waldo_row and seat == waldo_seat:
                    room[seat][row] = "(W" + str(player) + "|"
                    found = True
                else:
                    room[seat][row] = "(" + str(player) + " |"
                    if player == 1:
                        player = 2
                    else:
                        player = 1
                print("====" * num_rows)
                for line in room:
                    print("".join(line))
                print("====" * num_rows)
    print("Great job player " + str(player) + "!")
    answer = input("Play again? [Y/N] ").upper()
    while answer != "Y" and answer != "N":
        answer = input("Please type Y or N: ").upper()
