//! Beginners' mistakes, planted one at a time.

use super::{check, hand_in, lost};
use crate::run::{Home, assert_has, is_installed};

/// Its name; its edits; the tests that report it; how many tests it may cost; and some of what the first says.
type Mistake =
    (&'static str, &'static [(&'static str, &'static str)], &'static str, usize, &'static str);

#[rustfmt::skip]
const MISTAKES: &[Mistake] = &[
    ("a reworded prompt",
        &[("please enter your name: ", "who are you? ")],
        "name-prompt", 1, "expected *Player 1 please enter your name:*, but got *Player 1 who are you?*"),
    ("players counted from 0",
        &[("for number in (1, 2)", "for number in (0, 1)")],
        "name-prompt", 1, "expected *Player 1 please enter your name:*, but got *Player 0 please enter your name:*"),
    ("a welcome",
        &[("    read_config(sys.argv[1]).play()", "    print(\"Welcome to Battleship!\")\n    read_config(sys.argv[1]).play()")],
        "name-prompt", 1, "got *Welcome to Battleship!*, which should not be there"),
    ("a debugging line",
        &[("        cell = self.aim(other)\n", "        cell = self.aim(other)\n        print(\"DEBUG\", cell)\n")],
        "miss", 1, "got *DEBUG (2, 2)*, which should not be there"),
    ("other water",
        &[("self.ships else \"*\"", "self.ships else \"~\"")],
        "empty-board", 1, "row 0, column 0 of *Emil's Placement Board* should be `*`, but is `~`:"),
    ("no header",
        &[("        print(gap * 2 + gap.join(str(col) for col in range(self.cols)))\n", "")],
        "empty-board", 1, "is not numbered or laid out as it should be"),
    ("rows numbered from 1",
        &[("[str(row), *symbols]", "[str(row + 1), *symbols]")],
        "empty-board", 1, "is not numbered or laid out as it should be"),
    ("rows and columns swapped in the config",
        &[("rows, cols = file", "cols, rows = file")],
        "wide-board", 13, "*Dara's Placement Board* should have 5 rows of 8 cells, but has 8 of 5:"),
    ("a length of one digit",
        &[("int(length)", "int(length[0])")],
        "ship-of-ten-cells", 1, "which is 1 long:*"),
    ("a sorted fleet",
        &[("int(cols), fleet)", "int(cols), sorted(fleet, key=lambda it: it.length))")],
        "ships-in-the-order-of-the-config", 3, "orientation of Dinghy"),
    ("no board after the last ship",
        &[("        self.show_placement()  # The whole fleet.\n", "")],
        "board-after-the-last-ship", 1, "expected *Chen's Placement Board* and its grid, but they are missing"),
    ("vertical runs right",
        &[("else (row + step, col)", "else (row, col + step)")],
        "vertical-ship", 12, "row 3, column 4 of *Greta's Placement Board* should be `*`, but is `B`:"),
    ("position is column then row",
        &[("top, left = map", "left, top = map")],
        "position-is-row-then-column", 17, "row 1, column 4 of *Bruno's Placement Board* should be `*`, but is `B`:"),
    ("one board for both",
        &[("self.ships: dict[tuple[int, int], Ship] = {}", "self.ships = Board.shared"), ("class Board:\n", "class Board:\n    shared: dict = {}\n\n")],
        "second-board-is-empty", 10, "row 1, column 1 of *Greta's Placement Board* should be `*`, but is `T`:"),
    ("no check of names",
        &[("if all(player.name != name for player in self.players)", "if True")],
        "name-taken", 2, "expected *Someone is already using Chen for their name.*, but got *Chen's Placement Board*"),
    ("names not trimmed",
        &[("name: \").strip()", "name: \")")],
        "name-is-trimmed", 1, "expected *Someone is already using Chen for their name.*, but got *Chen 's Placement Board*"),
    ("no prefixes",
        &[("is_horizontal = \"horizontal\".startswith(word)", "is_horizontal = word in (\"h\", \"horizontal\")")],
        "prefix-of-horizontal", 1, "but got *hori does not represent an Orientation*"),
    ("only the first letter",
        &[("is_horizontal = \"horizontal\".startswith(word)", "is_horizontal = word[0] == \"h\"")],
        "orientation-only-starts-right", 1, "expected *hexagon does not represent an Orientation*, but got *"),
    ("any part of the word",
        &[("is_horizontal = \"horizontal\".startswith(word)", "is_horizontal = word in \"horizontal\"")],
        "orientation-from-the-middle", 1, "expected *zon does not represent an Orientation*, but got *"),
    ("no lower case",
        &[("word.strip().lower()", "word.strip()")],
        "orientation-in-capitals", 1, "but got *VERTical does not represent an Orientation*"),
    ("a crash without a comma",
        &[("if position.count(\",\") != 1", "if position.count(\",\") > 1")],
        "position-without-a-comma", 1, "expected *0 0 is not in the form x,y*, but got *0 0 is not a valid value for row.*"),
    ("a crash on a word",
        &[("elif not is_integer(parts[1])", "elif False")],
        "shot-column-is-no-integer", 1, "File \"BattleShip/player.py\", line"),
    ("isdigit refuses a minus",
        &[("        int(text)\n", "        int(text.replace(\"-\", \"x\"))\n")],
        "start-above-the-board shot-above-the-board", 2, "but got *-1 is not a valid value for row.*"),
    ("the count for the last index",
        &[("{count - 1}", "{count}")],
        "position-row-is-no-integer", 1, "but got *It should be an integer between 0 and 5*"),
    ("a negative row is taken",
        &[("0 <= row < self.rows", "row < self.rows")],
        "start-above-the-board shot-above-the-board", 2, "but got *Chen's Placement Board*"),
    ("one column too many",
        &[("0 <= col < self.cols", "0 <= col <= self.cols")],
        "start-right-of-the-board end-right-of-the-board shot-right-of-the-board", 3, "but got *Cannot place Skiff horizontally at 0, 5 because it would end up out of bounds.*"),
    ("columns bounded by the rows",
        &[("0 <= col < self.cols", "0 <= col < self.rows")],
        "start-right-of-the-board end-in-the-last-column end-right-of-the-board shot-below-the-board shot-right-of-the-board", 6, "but got *Farah's Placement Board*"),
    ("the last cell is refused",
        &[("self.contains(*cells[-1])", "self.contains(cells[-1][0] + 1, cells[-1][1] + 1)")],
        "end-in-the-last-column", 3, "but got *Cannot place Skiff horizontally at 2, 5 because it would end up out of bounds.*"),
    ("one message for both ends",
        &[("it would end up out", "it would be out")],
        "end-right-of-the-board", 1, "but got *Cannot place Skiff horizontally at 3, 3 because it would be out of bounds.*"),
    ("overlap of the first cell only",
        &[("for cell in cells if cell in self.ships", "for cell in cells[:1] if cell in self.ships")],
        "vertical-overlaps-horizontal overlap-list-is-sorted", 4, "but got *Chen's Placement Board*"),
    ("an unsorted overlap",
        &[("{sorted(overlapped)}", "{sorted(overlapped)[::-1]}")],
        "overlap-list-is-sorted", 1, "but got *Cannot place Ferry vertically at 1, 1 because it would overlap with ['L', 'D']*"),
    ("a refused ship stays",
        &[("        if overlapped:\n", "        if overlapped:\n            self.ships.setdefault(cells[0], ship)\n")],
        "refused-ship-leaves-no-trace", 1, "row 3, column 4 of *Dara's Placement Board* should be `*`, but is `S`:"),
    ("a board after a mistake",
        &[("                print(mistake)\n", "                print(mistake)\n                self.show_placement()\n")],
        "no-board-after-a-mistake", 1, "got *Dara's Placement Board*, which should not be there"),
    ("the scanning board shows ships",
        &[("other.board.show(False)", "other.board.show(True)")],
        "boards-before-a-shot", 1, "row 1, column 1 of *Emil's Scanning Board* should be `*`, but is `B`:"),
    ("no boards after a shot",
        &[("            current.show_view(other)  # With the shot.\n", "")],
        "boards-after-a-miss", 2, "expected *Ada's Scanning Board* and its grid, but they are missing"),
    ("a zero for a miss",
        &[("else \"O\"", "else \"0\"")],
        "boards-after-a-miss", 1, "row 1, column 1 of *Ada's Scanning Board* should be `O`, but is `0`:"),
    ("a reworded miss",
        &[("print(\"Miss\")", "print(\"You missed.\")")],
        "miss", 1, "expected *Miss*, but got *You missed.*"),
    ("the shooters name in a hit",
        &[("You hit {other.name}", "You hit {self.name}")],
        "hit", 1, "expected *You hit Dara's Barge!*, but got *You hit Chen's Barge!*"),
    ("a shot is column then row",
        &[("row, col = map(int, parts)", "col, row = map(int, parts)")],
        "shot-is-row-then-column", 11, "expected *You hit Farah's Barge!*, but got *Miss*"),
    ("a hit fires again",
        &[("            current, other = other, current\n", "            if list(other.board.shots.values())[-1] == \"O\":\n                current, other = other, current\n")],
        "turn-passes-after-a-hit", 7, "enter the location you want"),
    ("a miss can be repeated",
        &[("elif (row, col) in other.board.shots", "elif other.board.shots.get((row, col)) == \"X\"")],
        "repeat-of-a-miss", 1, "After `3, 3` a second time, expected *You have already fired at 3, 3.*, but got *Miss*"),
    ("the size the wrong way round",
        &[("{other.board.rows} X {other.board.cols}", "{other.board.cols} X {other.board.rows}")],
        "shot-below-the-board", 1, "but got *5, 0 is not in bounds of our 8 X 5 board.*"),
    ("no word of a sinking",
        &[("        if ship.is_sunk():\n", "        if False:\n")],
        "sinking", 2, "expected *You destroyed Ada's Barge*, but it is missing"),
    ("one sinking wins",
        &[("return all(ship.is_sunk()", "return any(ship.is_sunk()")],
        "game-goes-on-after-a-sinking", 1, "but got *Emil won the game!*, and then the end of the program"),
    ("player 1 always wins",
        &[("{current.name} won", "{self.players[0].name} won")],
        "player-2-wins", 1, "expected *Greta won the game!*, but got *Bruno won the game!*"),
    ("the game never ends",
        &[("if other.has_lost()", "if current.has_lost()")],
        "player-1-wins", 2, "expected *Bruno won the game!*, but got *Emil's Scanning Board*"),
    ("a question after the end",
        &[("won the game!\")\n", "won the game!\")\n        input(\"Play again? \")\n")],
        "player-1-wins", 1, "got *Play again?*, which should not be there"),
    ("a crash at the end",
        &[("{current.name} won", "{current.nmae} won")],
        "player-1-wins", 2, "AttributeError: 'Player' object has no attribute 'nmae'"),
    ("an endless loop",
        &[("                    print(f\"You have already fired at {row}, {col}.\")\n", "                    while row == row:\n                        pass\n")],
        "repeat-of-a-miss", 2, "was still running after 5.0 s"),
    ("a flood",
        &[("            while mistake := self.try_placing(ship):\n                print(mistake)", "            mistake = self.try_placing(ship)\n            while mistake and \"x,y\" in mistake:\n                print(mistake)\n            while mistake:\n                print(mistake)\n                mistake = self.try_placing(ship)")],
        "position-without-a-comma", 1, "kept printing"),
    ("a syntax error",
        &[("def has_lost(self) -> bool:", "def has_lost(self) -> bool")],
        "name-prompt classes type hints", 86, "SyntaxError"),
    ("no space after a prompt",
        &[("your name: \"", "your name:\"")],
        "white space", 1, "expected  Player·1·please·enter·your·name:·\n"),
    ("spaces after each row",
        &[("[str(row), *symbols]))", "[str(row), *symbols]) + \" \")")],
        "white space", 1, "*·*·↵"),
    ("no blank lines",
        &[("f\"\\n{self.name}'s Board\"", "f\"{self.name}'s Board\""), ("        print()\n", "")],
        "white space", 1, "expected  ↵"),
    ("two lines as one",
        &[("name.\\nPlease", "name. Please")],
        "white space", 1, "their·name.↵"),
    ("white space and a real mistake",
        &[("your name: \"", "your name:\\n\""), ("[str(row), *symbols]))", "[str(row), *symbols]) + \" \")"), ("elif (row, col) in other.board.shots", "elif other.board.shots.get((row, col)) == \"X\"")],
        "repeat-of-a-miss white space", 2, "After `3, 3` a second time, expected *You have already fired at 3, 3.*, but got *Miss*"),
    ("a missing hint",
        &[("def contains(self, row: int, col: int) -> bool", "def contains(self, row: int, col)")],
        "type hints", 1, "board.py, line 13: contains has no type hint for `col` and what it returns."),
    ("a misnamed class",
        &[("class Game:", "class BattleshipGame:"), ("from game import Game", "from game import BattleshipGame as Game")],
        "classes", 1, "There is no class named Game. game.py, line 8, has BattleshipGame."),
    ("two classes in one file",
        &[("from ship import Ship\n\n\nclass Game:", "from ship import Ship\n\n\nclass Board(Board):\n    pass\n\n\nclass Game:")],
        "classes", 1, "game.py, line 12: the class Game shares a file with Board. Give it its own."),
    ("a moved space",
        &[(" ship \"\n            f\",which", " ship, \"\n            f\"which")],
        "white space", 1, "ship,·which"),
    ("a misspelt prompt",
        &[("enter the starting position", "enter the staring position")],
        "position-prompt", 1, "enter the staring position"),
];

#[test]
fn each_mistake_is_described_under_the_rule_that_it_breaks_and_spares_the_rest() {
    if !is_installed("python3") {
        return;
    }
    let home = Home::new();
    MISTAKES.iter().for_each(|(name, edits, ..)| hand_in(&home, &format!("class/{name}"), edits));
    let mut grade = home.command(&["course", "grade", "class", "--no-sandbox", "--json"]);
    // The system's own Python starts quickest, and is started thousands of times.
    #[cfg(target_os = "linux")]
    grade.env("PATH", format!("/usr/bin:{}", std::env::var("PATH").unwrap()));
    let class: serde_json::Value = serde_json::from_slice(&grade.output().unwrap().stdout).unwrap();
    for &(name, _, reporters, max_lost, words) in MISTAKES {
        let marks = class["submissions"].as_array().unwrap().iter().find(|it| it["name"] == name);
        let mut lost = lost(marks.unwrap());
        assert!(lost.len() <= max_lost, "{name}: {lost:#?}");
        lost.retain(|(_, said)| {
            !said.contains("shows here too") && !said.contains("not be tested")
        });
        assert_eq!(Vec::from_iter(lost.iter().map(|it| it.0)).join(" "), reporters, "{name}");
        assert_has(lost[0].1, words);
    }
}

#[test]
fn the_solution_gets_full_marks_and_a_student_is_told_what_was_typed() {
    if !is_installed("python3") {
        return;
    }
    let home = Home::new();
    hand_in(&home, "BattleShip", &[]);
    assert_eq!(check(&home, &["BattleShip"])["score"], 117.0);
    assert!(!home.path().join("BattleShip/__pycache__").exists());
    let edits = [
        ("(row, col) in other.board.shots", "False"),
        ("else \"O\"", "else \"\\x1b\""),
        ("name: \"", "name:\""),
    ];
    hand_in(&home, "BattleShip", &edits);
    insta::assert_snapshot!(home.run(&["course", "check", "BattleShip"], "").stdout);
}
