"""A bot to start from. Try: stonelens-cli explain --ai starter.py --rule tictactoe"""

import sys

Point = tuple[int, int]  # x and y, from 0 at the top left
ME, OPPONENT = 1, 2
board: dict[Point, int] = {}
width = height = connect = 5


def score(x: int, y: int, who: int) -> int:
    """What a stone of `who` is worth here: 1 for each line it can still win, times 10 for each stone on it."""
    lines = [[(x + (i - back) * dx, y + (i - back) * dy) for i in range(connect)]
             for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)) for back in range(connect)]
    alive = [line for line in lines
             if all(0 <= a < width and 0 <= b < height and board.get((a, b), who) == who for a, b in line)]
    return sum(10 ** sum(point in board for point in line) for line in alive)


def play() -> None:
    """Reports how it chooses, and then its move. For debugging, print to sys.stderr."""
    scores = {(x, y): (2 * score(x, y, ME), score(x, y, OPPONENT))
              for y in range(height) for x in range(width) if (x, y) not in board}
    for (x, y), (attack, defense) in scores.items():
        print(f"MESSAGE score {x},{y} {attack} {defense}")
    x, y = max(scores, key=lambda point: sum(scores[point]))
    attack, defense = scores[x, y]
    print("MESSAGE branch", "first" if not board else "attack" if attack >= defense else "defend")
    print(f"MESSAGE reason attack {attack} and defense {defense} make the highest total.")
    board[x, y] = ME
    print(f"{x},{y}", flush=True)


for text in sys.stdin:
    command, *words = text.upper().replace(",", " ").split() or [""]
    if command in ("START", "RECTSTART"):  # before every game
        width, height, board = int(words[0]), int(words[-1]), {}
        print("OK", flush=True)
    elif command == "INFO" and words[0] == "CONNECT":  # how many in a row win
        connect = int(words[1])
    elif command == "BOARD":  # lines "x,y,who" follow, and then DONE
        board = {}
    elif command.isdigit():
        board[int(command), int(words[0])] = int(words[1])
    elif command in ("BEGIN", "TURN", "DONE"):
        if command == "TURN":
            board[int(words[0]), int(words[1])] = OPPONENT
        play()
    elif command == "END":
        break
    elif command not in ("INFO", ""):
        print("UNKNOWN", command, flush=True)
