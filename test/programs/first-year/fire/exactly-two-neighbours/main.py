# Forest fire simulator
infile = open("landscape.txt", "r")
everything = infile.read().split()
size = int(everything[0])

# one extra line of empty cells on each side
trees = [["0"] * (size + 2) for i in range(size + 2)]
turns_left = [[0] * (size + 2) for i in range(size + 2)]
place = 2
for i in range(1, size + 1):
    for j in range(1, size + 1):
        trees[i][j] = everything[place]
        turns_left[i][j] = int(everything[place])
        place = place + 1


def do_step():
    old = [row[:] for row in trees]
    for i in range(1, size + 1):
        for j in range(1, size + 1):
            hot = [old[i - 1][j], old[i + 1][j], old[i][j - 1], old[i][j + 1]].count("*")
            if old[i][j] == "1" and hot > 0:
                trees[i][j] = "*"
            if old[i][j] == "2" and hot == 2:
                trees[i][j] = "*"
            if old[i][j] == "*":
                turns_left[i][j] = turns_left[i][j] - 1
                if turns_left[i][j] == 0:
                    trees[i][j] = "x"


def show_forest(last):
    print("\nLast command:", last)
    for row in trees[1:-1]:
        print(" ".join(row[1:-1]))


show_forest("(none)")
while True:
    try:
        command = input("Your wish is my command: ").strip()
    except EOFError:
        break
    if command == "quit":
        break
    elif command == "nextStep":
        do_step()
    elif command == "completeRun":
        while "*" in str(trees):
            do_step()
    elif "ignite" in command:
        i = int(command.split()[1]) + 1
        j = int(command.split()[2]) + 1
        if 1 <= i <= size and 1 <= j <= size and trees[i][j] in ["1", "2"]:
            trees[i][j] = "*"
    show_forest(command)
print("Stay safe, and don't play with matches!")
