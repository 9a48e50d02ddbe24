"""Makes the course's submission: python3 scripts/make_zip.py [ZIP]"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tarfile
import tempfile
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


def source_files() -> dict[Path, bytes]:
    """As `cargo package` writes them: its manifest and lock file need no other workspace member."""
    with tempfile.TemporaryDirectory() as folder:
        cargo("package", "--no-verify", "--allow-dirty", "--quiet", "--target-dir", folder)
        with tarfile.open(next(Path(folder).glob("package/*.crate"))) as package:
            files = {
                Path(*Path(file.name).parts[1:]): package.extractfile(file) for file in package
            }
            return {name: file.read() for name, file in files.items() if file}


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the course's submission.")
    parser.add_argument("zip", nargs="?", type=Path, default=ROOT / "BattleShip.zip")
    parser.add_argument("--program", type=Path, help="ship this one, and build none")
    arguments = parser.parse_args()
    destination = arguments.zip
    try:
        program = arguments.program or portable_program()
        sources = source_files()
        with zipfile.ZipFile(
            destination, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as zip_:
            zip_.write(ROOT / FOLDER / "main.py", FOLDER / "main.py")
            zip_.write(program, FOLDER / "bin" / program.name)
            for name, contents in sources.items():
                zip_.writestr((FOLDER / "source" / name).as_posix(), contents)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The zip could not be made: {error}")
    print(destination)


if __name__ == "__main__":
    main()
