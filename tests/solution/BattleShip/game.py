from __future__ import annotations

from board import Board
from player import Player
from ship import Ship


class Game:
    def __init__(self, rows: int, cols: int, fleet: list[Ship]) -> None:
        self.players: list[Player] = []
        for number in (1, 2):
            player = Player(self.ask_name(number), Board(rows, cols), fleet)
            player.place_fleet()
            self.players.append(player)

    def ask_name(self, number: int) -> str:
        while True:
            name = input(f"Player {number} please enter your name: ").strip()
            if all(player.name != name for player in self.players):
                return name
            print(f"Someone is already using {name} for their name.\nPlease choose another name.")

    def play(self) -> None:
        current, other = self.players
        while True:
            current.show_view(other)
            current.fire(other)
            current.show_view(other)  # With the shot.
            if other.has_lost():
                break
            current, other = other, current
        print(f"{current.name} won the game!")
