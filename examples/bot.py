"""A small bot for the arena: it searches a checkerboard, and fires next to its hits.

battleship arena --bot "cmd:python3 examples/bot.py" --bot random
"""

from __future__ import annotations

import random
import sys
from dataclasses import dataclass, field


@dataclass
class Game:
    dice: random.Random
    rows: int
    cols: int
    lengths: list[int] = field(default_factory=list)
    rules: set[str] = field(default_factory=set)
    islands: set[tuple[int, int]] = field(default_factory=set)
    fired: set[tuple[int, int]] = field(default_factory=set)
    hits: set[tuple[int, int]] = field(default_factory=set)

    def water(self) -> list[tuple[int, int]]:
        cells = [(row, col) for row in range(self.rows) for col in range(self.cols)]
        return [cell for cell in cells if cell not in self.islands]

    def place(self) -> str:
        """Puts each ship in the first place that is free: simple, but easy to guess."""
        gap = int("no-touch" in self.rules)
        near = range(-gap, gap + 1)
        free = set(self.water())
        ways = [("h", 0, 1), ("v", 1, 0)][:: 1 if self.cols >= self.rows else -1]
        words = ["layout"]
        for length in self.lengths:
            options = (
                (way, [(row + down * step, col + right * step) for step in range(length)])
                for way, down, right in ways
                for row, col in self.water()
            )
            way, cells = next(option for option in options if free.issuperset(option[1]))
            free -= {(row + a, col + b) for row, col in cells for a in near for b in near}
            words.append(f"{way} {cells[0][0]},{cells[0][1]}")
        return " ".join(words)

    def appeal(self, cell: tuple[int, int]) -> tuple[bool, bool, float]:
        row, col = cell
        beside = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
        return not self.hits.isdisjoint(beside), (row + col) % 2 == 0, self.dice.random()

    def fire(self, shots: int) -> str:
        unfired = [cell for cell in self.water() if cell not in self.fired]
        best = sorted(unfired, key=self.appeal)[-shots:]
        return " ".join(["shot", *(f"{row},{col}" for row, col in best)])


def main() -> None:
    game = Game(random.Random(), 0, 0)
    for line in sys.stdin:
        keyword, *words = line.split() or [""]
        if keyword == "battleship":
            print("ready example", flush=True)
        elif keyword == "knows":
            known = {"islands", "quiet-sinkings", "three-shots"}
            print("yes" if known.issuperset(words) else "no", flush=True)
        elif keyword == "game":
            game = Game(random.Random(int(words[0])), int(words[1]), int(words[2]))
        elif keyword == "ship":
            game.lengths.append(int(words[0]))
        elif keyword == "rule":
            game.rules.add(words[0])
        elif keyword == "island":
            row, col = map(int, words[0].split(","))
            game.islands.add((row, col))
        elif keyword == "place":
            print(game.place(), flush=True)
        elif keyword == "fire":
            print(game.fire(int(words[0])), flush=True)
        elif keyword == "result":
            row, col = map(int, words[0].split(","))
            game.fired.add((row, col))
            if words[1] != "miss":
                game.hits.add((row, col))
        elif keyword == "quit":
            return


if __name__ == "__main__":
    main()
