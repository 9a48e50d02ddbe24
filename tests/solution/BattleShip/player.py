from __future__ import annotations

from board import Board
from ship import Ship


def is_integer(text: str) -> bool:
    try:
        int(text)
    except ValueError:
        return False
    return True


class Player:
    def __init__(self, name: str, board: Board, fleet: list[Ship]) -> None:
        self.name = name
        self.board = board
        self.fleet = [Ship(ship.name, ship.length) for ship in fleet]

    def place_fleet(self) -> None:
        for ship in self.fleet:
            self.show_placement()
            while mistake := self.try_placing(ship):
                print(mistake)
        self.show_placement()  # The whole fleet.

    def show_placement(self) -> None:
        print(f"{self.name}'s Placement Board")
        self.board.show(True)

    def try_placing(self, ship: Ship) -> str | None:
        word = input(
            f"{self.name} enter horizontal or vertical for the orientation of {ship.name} "
            f"which is {ship.length} long: "
        )
        word = word.strip().lower()
        is_horizontal = "horizontal".startswith(word)
        if not is_horizontal and not "vertical".startswith(word):
            return f"{word} does not represent an Orientation"
        position = input(
            f"{self.name}, enter the starting position for your {ship.name} ship "
            f",which is {ship.length} long, in the form row, column: "
        )
        if position.count(",") != 1:
            return f"{position} is not in the form x,y"
        parts = position.split(",")
        counts = self.board.rows, self.board.cols
        for part, axis, count in zip(parts, ("row", "column"), counts):
            if not is_integer(part):
                first = f"{part} is not a valid value for {axis}."
                return f"{first}\nIt should be an integer between 0 and {count - 1}"
        top, left = map(int, parts)
        cause = self.board.place(ship, top, left, is_horizontal)
        direction = "horizontally" if is_horizontal else "vertically"
        return cause and f"Cannot place {ship.name} {direction} at {top}, {left} because {cause}"

    def show_view(self, other: Player) -> None:
        print(f"{self.name}'s Scanning Board")
        other.board.show(False)
        print(f"\n{self.name}'s Board")
        self.board.show(True)
        print()

    def aim(self, other: Player) -> tuple[int, int]:
        while True:
            line = input(
                f"{self.name}, enter the location you want to fire at in the form row, column: "
            )
            parts = line.split(",")
            if len(parts) != 2:
                print(f"{line} is not a valid location.")
                print("Enter the firing location in the form row, column")
            elif not is_integer(parts[0]):
                print(f"Row should be an integer. {parts[0]} is NOT an integer.")
            elif not is_integer(parts[1]):
                print(f"Column should be an integer. {parts[1]} is NOT an integer.")
            else:
                row, col = map(int, parts)
                size = f"{other.board.rows} X {other.board.cols}"
                if not other.board.contains(row, col):
                    print(f"{row}, {col} is not in bounds of our {size} board.")
                elif (row, col) in other.board.shots:
                    print(f"You have already fired at {row}, {col}.")
                else:
                    return row, col

    def fire(self, other: Player) -> None:
        cell = self.aim(other)
        ship = other.board.ships.get(cell)
        other.board.shots[cell] = "X" if ship else "O"
        if not ship:
            print("Miss")
            return
        ship.hits += 1
        print(f"You hit {other.name}'s {ship.name}!")
        if ship.is_sunk():
            print(f"You destroyed {other.name}'s {ship.name}")

    def has_lost(self) -> bool:
        return all(ship.is_sunk() for ship in self.fleet)
