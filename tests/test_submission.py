"""The launcher and the zip. They need a release build, so `cargo test` leaves them out.

Run them with: python3 -m unittest discover tests
"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAME = "Ada\nh\n0,0\nBo\nh\n0,0\n0,0\n"


class Submission(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.shared = tempfile.TemporaryDirectory()
        cls.addClassCleanup(cls.shared.cleanup)
        cls.zip = Path(cls.shared.name) / "submission.zip"
        subprocess.run([sys.executable, ROOT / "scripts/make_zip.py", cls.zip], check=True)

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(dir=self.shared.name))
        # Python's zipfile drops the run bit, as many graders' tools do.
        with zipfile.ZipFile(self.zip) as archive:
            archive.extractall(self.home)
        self.folder = self.home / "BattleShip"
        (self.home / "completions").write_text("1 1 Raft 1")

    def play(self, **environment):
        return subprocess.run(
            [sys.executable, "BattleShip/main.py", "completions"],
            cwd=self.home,
            env={"HOME": str(self.home), "PATH": str(self.home / "tools"), **environment},
            input=GAME,
            capture_output=True,
            text=True,
            check=False,
        )

    def assert_plays(self, **environment):
        game = self.play(**environment)
        self.assertEqual(game.returncode, 0, game.stderr)
        self.assertTrue(game.stdout.startswith("Player 1 please enter your name: "))
        self.assertTrue(game.stdout.endswith("Ada won the game!\n"))
        return game

    def mock_cargo(self):
        """A cargo that is noisy, eats its input and 'builds' by copying the zip's program."""
        built = shutil.copy(self.folder / "bin/battleship", self.home / "built")
        os.chmod(built, 0o755)
        cargo = self.home / "tools/cargo"
        cargo.parent.mkdir()
        cargo.write_text(
            f"#!{sys.executable}\nimport json, os, shutil, sys\n"
            "print('noise'); print('Compiling', file=sys.stderr); sys.stdin.read()\n"
            "system = os.environ.get('CARGO_BUILD_TARGET', os.environ.get('CONFIGURED', ''))\n"
            "assert system != 'not-installed'\n"
            "folder = os.path.join(sys.argv[-1], system, 'classic')\n"
            "os.makedirs(folder, exist_ok=True)\n"
            f"program = shutil.copy({str(built)!r}, folder + '/battleship-classic')\n"
            "print(json.dumps({'executable': program}))\n"
        )
        cargo.chmod(0o755)

    def test_the_zip_holds_one_folder_that_plays_without_cargo(self):
        with zipfile.ZipFile(self.zip) as archive:
            self.assertEqual({name.split("/")[0] for name in archive.namelist()}, {"BattleShip"})
        self.assertEqual(self.assert_plays().stderr, "")

    def test_a_program_for_another_system_is_rebuilt(self):
        self.mock_cargo()
        (self.folder / "bin/battleship").write_bytes(b"\xcf\xfa\xed\xfe")
        self.assertIn("Compiling", self.assert_plays().stderr)

    def test_the_zips_source_builds_and_plays(self):
        (self.folder / "bin/battleship").unlink()
        self.assertIn("Compiling", self.assert_plays(**os.environ).stderr)

    def test_it_plays_whichever_target_cargo_is_set_to(self):
        self.mock_cargo()
        (self.folder / "bin/battleship").unlink()
        for setting in ({"CARGO_BUILD_TARGET": "not-installed"}, {"CONFIGURED": "this-system"}):
            self.assertIn("Compiling", self.assert_plays(**setting).stderr)
            self.assertEqual(self.assert_plays(**setting).stderr, "")
            shutil.rmtree(self.folder / "source/target")

    def test_without_a_working_program_or_cargo_it_says_what_to_install(self):
        (self.folder / "bin/battleship").write_bytes(b"\xcf\xfa\xed\xfe")
        game = self.play()
        self.assertEqual((game.returncode, game.stdout), (1, ""))
        self.assertIn("Install Rust", game.stderr)

    def test_a_checkout_is_built_only_when_missing_or_stale(self):
        self.mock_cargo()
        self.folder.rename(self.home / "zip")
        for entry in (self.home / "zip/source").iterdir():
            entry.rename(self.home / entry.name)
        self.assertIn("Compiling", self.assert_plays().stderr)
        self.assertEqual(self.assert_plays().stderr, "")
        os.utime(self.home / "target/classic/battleship-classic", (0, 0))
        self.assertIn("Compiling", self.assert_plays().stderr)
