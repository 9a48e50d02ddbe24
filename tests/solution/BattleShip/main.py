"""A solution of the assignment, into which the grader's tests plant mistakes."""

import sys

from game import Game
from ship import Ship


def read_config(path: str) -> Game:
    with open(path, encoding="utf-8") as file:
        rows, cols = file.readline().split()
        fleet = [Ship(name, int(length)) for name, length in map(str.split, file)]
    return Game(int(rows), int(cols), fleet)


if __name__ == "__main__":
    read_config(sys.argv[1]).play()
