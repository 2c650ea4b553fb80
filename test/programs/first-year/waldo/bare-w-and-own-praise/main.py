import random as rd

EMPTY = " "


def get_size():
    a = int(input("Enter rows >> "))
    b = int(input("Enter seats >> "))
    return a, b


def print_grid(grid, a, b):
    bar = "".join("====" for _ in range(a))
    print()
    print(bar)
    for y in range(b):
        print("".join("(" + grid[x * b + y] + " |" for x in range(a - 1, -1, -1)))
    print(bar)
    print()


def main():
    a, b = get_size()
    names = [chr(65 + x) + " " + str(y + 1) for x in range(a) for y in range(b)]
    grid = [EMPTY] * len(names)
    target = rd.choice(names)
    count = rd.randint(0, 1)
    while True:
        player = count % 2 + 1
        guess = " ".join(input(f"PLAYER {player} >> ").upper().split())
        if guess not in names:
            print("INVALID SEAT")
        elif grid[names.index(guess)] != EMPTY:
            print("SEAT ALREADY SEARCHED")
        elif guess == target:
            grid[names.index(guess)] = "W"
            print_grid(grid, a, b)
            print(f"Good job Player {player}!")
            break
        else:
            grid[names.index(guess)] = str(player)
            print_grid(grid, a, b)
            count += 1


option = "Y"
while option == "Y":
    main()
    option = "?"
    while option not in ("Y", "N"):
        option = input("RESTART? (Y/N) >> ").strip().upper()
