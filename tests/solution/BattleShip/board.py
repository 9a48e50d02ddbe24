from __future__ import annotations

from ship import Ship


class Board:
    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.ships: dict[tuple[int, int], Ship] = {}
        self.shots: dict[tuple[int, int], str] = {}

    def contains(self, row: int, col: int) -> bool:
        return 0 <= row < self.rows and 0 <= col < self.cols

    def place(self, ship: Ship, row: int, col: int, is_horizontal: bool) -> str | None:
        """Returns why it cannot be done."""
        if not self.contains(row, col):
            return "it would be out of bounds."
        steps = range(ship.length)
        cells = [(row, col + step) if is_horizontal else (row + step, col) for step in steps]
        if not self.contains(*cells[-1]):
            return "it would end up out of bounds."
        overlapped = {self.ships[cell].initial for cell in cells if cell in self.ships}
        if overlapped:
            return f"it would overlap with {sorted(overlapped)}"
        self.ships.update((cell, ship) for cell in cells)
        return None

    def symbol(self, cell: tuple[int, int], shows_ships: bool) -> str:
        if cell in self.shots:
            return self.shots[cell]
        return self.ships[cell].initial if shows_ships and cell in self.ships else "*"

    def show(self, shows_ships: bool) -> None:
        gap = " " * len(str(max(self.rows, self.cols) - 1))
        print(gap * 2 + gap.join(str(col) for col in range(self.cols)))
        for row in range(self.rows):
            symbols = [self.symbol((row, col), shows_ships) for col in range(self.cols)]
            print(gap.join([str(row), *symbols]))
