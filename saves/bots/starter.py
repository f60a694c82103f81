"""A bot to start from. Change score(), and try: stonelens-cli audit --ai starter.py"""

EMPTY, ME, OPPONENT = 0, 1, 2
board: dict[tuple[int, int], int] = {}  # board[x, y], from 0 at the top left
connect = 5  # how many in a row win


def score(x: int, y: int, who: int) -> int:
    total = 0  # each line through x,y that `who` can still win adds 1, 10, 100...
    for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]:
        for back in range(connect):  # the line starts so many steps before x,y
            line = [board.get((x + i * dx, y + i * dy)) for i in range(-back, connect - back)]
            if line.count(who) + line.count(EMPTY) == connect:
                total += 10 ** line.count(who)
    return total


def play() -> None:
    scores = {(x, y): (2 * score(x, y, ME), score(x, y, OPPONENT)) for x, y in board if board[x, y] == EMPTY}
    for (x, y), (attack, defense) in scores.items():
        print(f"MESSAGE score {x},{y} {attack} {defense}")
    x, y = max(scores, key=lambda point: sum(scores[point]))
    attack, defense = scores[x, y]
    branch = "attack" if attack >= defense else "defend"
    print("MESSAGE branch", "first" if len(scores) == len(board) else branch)
    print(f"MESSAGE reason attack {attack} and defense {defense} make the highest total.")
    print(f"{x},{y}", flush=True)
    board[x, y] = ME


while (text := input().strip()) != "END":  # the protocol: you need not change this part
    numbers = [int(word) for word in text.replace(",", " ").split() if word.isdecimal()]
    if text.startswith(("START", "RECTSTART")):  # a new game
        board = {(x, y): EMPTY for y in range(numbers[-1]) for x in range(numbers[0])}
        print("OK", flush=True)
    elif text.startswith("INFO connect"):
        connect = numbers[0]
    elif text.startswith("TURN"):  # the opponent's move
        board[numbers[0], numbers[1]] = OPPONENT
    elif text == "BOARD":  # a whole position: lines "x,y,who" follow, and then DONE
        board = dict.fromkeys(board, EMPTY)
    elif text[:1].isdecimal():
        board[numbers[0], numbers[1]] = numbers[2]
    if text.startswith(("BEGIN", "TURN", "DONE")):
        play()
