class Ship:
    def __init__(self, name: str, length: int) -> None:
        self.name = name
        self.length = length
        self.initial = name[0]
        self.hits = 0

    def is_sunk(self) -> bool:
        return self.hits == self.length
