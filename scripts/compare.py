"""Measures this checkout beside an earlier commit, in seconds of CPU. It needs Linux or macOS.

python3 scripts/compare.py builds COMMIT     first builds of that commit and of HEAD
python3 scripts/compare.py programs OLD NEW  two built programs, on the same jobs in turn
"""

from __future__ import annotations

import os
import resource
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RUNS = 9
FLEET = "Patrol 2 Submarine 3 Destroyer 3 Battleship 4 Carrier 5"
PLACING = "".join(f"h\n{row},0\n" for row in range(5))
SHOTS = [f"{row},{col}\n" for row in range(10) for col in range(10)]
DIALOGUE = f"Ada\n{PLACING}Bo\n{PLACING}" + "".join(shot * 2 for shot in SHOTS)
# Each has its arguments and its input. `review` takes the game that `play` saved.
JOBS = {
    "10x10.txt": DIALOGUE,
    "100x100.txt": DIALOGUE,
    "play --text --name=Ada --vs=hard --seed=1": "random\n" + "".join(SHOTS),
    "review --json": "",
    "odds --json --shots -": "4,4 miss\n5,5 miss\n",
    "odds sea-battle --json --shots -": "2,3 miss\n",
    "odds 100x100.txt --json": "",
    "arena --bot=hard --games=100 --seed=1": "",
    "arena --bot=density --games=1000 --seed=1": "",
    "arena sea-battle-8 --bot=hard --games=100 --seed=1": "",
}
# The earlier commit's command, and HEAD's.
BUILDS = [
    ("cargo test", "cargo test"),
    ("cargo build --release", "cargo build --release"),
    ("cargo build --release", "python3 BattleShip/main.py configs/classic.txt"),
]


def cpu_seconds(command: list[str], typed: str, folder: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = {**os.environ, "XDG_STATE_HOME": str(folder)}
    done = subprocess.run(
        command, input=typed.encode(), cwd=folder, env=environment, capture_output=True, check=False
    )
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{(done.stdout + done.stderr).decode()[-3000:]}")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report(name: str, old: float, new: float) -> None:
    print(f"{name:<50} {old:>9.4g} {new:>9.4g} {new / old:>6.2f}", flush=True)


def first_build(commit: str, command: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        subprocess.run(["cargo", "fetch", "--quiet"], cwd=folder, check=True)
        return cpu_seconds(command.split(), DIALOGUE, Path(folder))


def compare_build(commit: str, old_command: str, new_command: str) -> None:
    """Both run at once, since a busy core slows its neighbour."""
    with ProcessPoolExecutor(2) as pool:
        report(new_command, *pool.map(first_build, [commit, "HEAD"], [old_command, new_command]))


def compare_programs(programs: list[str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for side in (10, 100):
            (folder / f"{side}x{side}.txt").write_text(f"{side} {side} {FLEET}")
        for job, typed in JOBS.items():
            commands = [[os.path.abspath(program), *job.split()] for program in programs]
            runs = [[cpu_seconds(it, typed, folder) for it in commands] for _ in range(RUNS)]
            report(job, *map(min, zip(*runs)))


def main() -> None:
    arguments = sys.argv[1:]
    if len(arguments) == 2 and arguments[0] == "builds":
        for old, new in BUILDS:
            compare_build(arguments[1], old, new)
    elif len(arguments) == 3 and arguments[0] == "programs":
        compare_programs(arguments[1:])
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main()
