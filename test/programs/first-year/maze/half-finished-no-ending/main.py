file = open("maze.txt")
x = file.read().split()
rows = int(x[0])
columns = int(x[1])
x = x[2:]
board = []
for i in range(rows):
    board.append([])
    for j in range(columns):
        board[i].append("#")
myrow = rows - 1
mycol = 0
board[myrow][mycol] = "X"

print("Welcome to the maze!")
print("Your current position is marked with an X.")
print("To leave, find your way to the top-right corner.")
print("Press Enter to start!")
a = input()
wrong = 0
playing = True
while playing == True:
    for i in range(25):
        print("")
    if wrong == 1:
        print("cant go there")
    for i in range(rows):
        s = ""
        for j in range(columns):
            s = s + board[i][j]
        print(s)
    print("you can go left (L)")
    print("you can go right (R)")
    print("you can go up (U)")
    print("you can go down (D)")
    a = input("which way ")
    newrow = myrow
    newcol = mycol
    if a == "L":
        newcol = mycol - 1
    if a == "R":
        newcol = mycol + 1
    if a == "U":
        newrow = myrow - 1
    if a == "D":
        newrow = myrow + 1
    wrong = 1
    if newrow != myrow or newcol != mycol:
        if newrow >= 0 and newrow < rows and newcol >= 0 and newcol < columns:
            if x[newrow * columns + newcol] == "1":
                board[myrow][mycol] = "."
                myrow = newrow
                mycol = newcol
                board[myrow][mycol] = "X"
                wrong = 0
