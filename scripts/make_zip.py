"""Makes the course's submission: python3 scripts/make_zip.py [ZIP]"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path("BattleShip")


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments]
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout


def build(*rustc_flags: str) -> Path:
    options = [
        "--release",
        "--locked",
        "--bin=battleship",
        "--message-format=json-render-diagnostics",
    ]
    messages = map(json.loads, cargo("rustc", *options, "--", *rustc_flags).splitlines())
    return next(Path(message["executable"]) for message in messages if message.get("executable"))


def portable_program() -> Path:
    """A static program also runs where the grader's C library is older than ours."""
    if sys.platform == "linux":
        try:
            return build("-Ctarget-feature=+crt-static")
        except subprocess.CalledProcessError:
            print("No static C library was found, so linking dynamically.", file=sys.stderr)
    return build()


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the course's submission.")
    parser.add_argument("zip", nargs="?", type=Path, default=ROOT / "BattleShip.zip")
    destination = parser.parse_args().zip
    try:
        program = portable_program()
        sources = cargo("package", "--list", "--allow-dirty").splitlines()
        with zipfile.ZipFile(
            destination, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as zip_:
            zip_.write(ROOT / FOLDER / "main.py", FOLDER / "main.py")
            zip_.write(program, FOLDER / "bin" / program.name)
            for name in sources:
                if (ROOT / name).is_file():
                    zip_.write(ROOT / name, FOLDER / "source" / name)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The zip could not be made: {error}")
    print(destination)


if __name__ == "__main__":
    main()
