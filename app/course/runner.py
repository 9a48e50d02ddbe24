"""Runs one solution on every case, inside its sandbox. It never sees an expected output.

Standard input has the job as a line of JSON, and then the solution's files. Standard output gets a
line of JSON on the source, and then one for each case.
"""

from __future__ import annotations

import ast
import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

# Once a solution has hung, later cases wait only so many times as long as its slowest did.
PATIENCE = 10
MIN_SECONDS = 0.5
ERROR_BYTES = 4000
# For a program that does not stop itself, as `marked_input.py` asks it to.
GRACE_SECONDS = 0.5
# Without a buffer, what was printed before a hang is seen.
VARIABLES = {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", "PYTHONHASHSEED": "0", "NO_COLOR": "1"}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def missing_hints(function: ast.FunctionDef | ast.AsyncFunctionDef, is_method: bool) -> list[str]:
    given = function.args
    is_static = any(getattr(it, "id", "") == "staticmethod" for it in function.decorator_list)
    positional = [*given.posonlyargs, *given.args][is_method and not is_static :]
    parameters = [*positional, given.vararg, *given.kwonlyargs, given.kwarg]
    missing = [it.arg for it in parameters if it and not it.annotation]
    return missing if function.returns else [*missing, "return"]


def outline(path: str, source: bytes) -> dict[str, Any]:
    """The classes and functions of a file, which is parsed and not run."""
    found: dict[str, Any] = {"path": path, "classes": [], "functions": []}
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", str(error))
        return {**found, "error": {"line": line, "name": cause}}
    methods = {it for node in nodes if isinstance(node, ast.ClassDef) for it in node.body}
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            found["classes"].append({"line": node.lineno, "name": node.name})
        elif isinstance(node, FUNCTIONS):
            missing = missing_hints(node, node in methods)
            found["functions"].append({"line": node.lineno, "name": node.name, "missing": missing})
    return found


def kill(processes: list[subprocess.Popen[bytes]]) -> None:
    for process in processes:
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)


def run(main: str, case: dict[str, Any], seconds: float) -> dict[str, Any]:
    Path("config.txt").write_bytes(case["config"].encode())
    os.environ["BATTLESHIP_SECONDS"] = str(seconds)
    command = [sys.executable, main, "config.txt"]
    started: list[subprocess.Popen[bytes]] = []
    # The timer comes first, since the solution may use up all the threads.
    timer = threading.Timer(seconds + GRACE_SECONDS, kill, [started])
    timer.start()
    began = time.monotonic()
    with tempfile.TemporaryFile() as typed, tempfile.TemporaryFile() as errors:
        typed.write(case["input"].encode())
        typed.seek(0)
        try:
            with subprocess.Popen(
                command, stdin=typed, stdout=subprocess.PIPE, stderr=errors, start_new_session=True
            ) as process:
                started.append(process)
                output = process.stdout.read(case["max_bytes"]) if process.stdout else b""
                is_flood = len(output) == case["max_bytes"]
                if is_flood:
                    kill(started)
            kill(started)
        finally:
            timer.cancel()
        errors.seek(max(0, errors.seek(0, os.SEEK_END) - ERROR_BYTES))
        tail = errors.read().decode(errors="replace").replace(os.getcwd() + os.sep, "")
    took = time.monotonic() - began
    ending = "hang" if took >= seconds else "crash" if process.returncode else "normal"
    return {
        "output": output.decode(errors="replace"),
        "errors": tail,
        "ending": "flood" if is_flood else ending,
        "status": process.returncode,
        "seconds": min(took, seconds),
    }


def send(message: object) -> None:
    print(json.dumps(message), flush=True)


def unpack(job: dict[str, Any]) -> list[dict[str, Any]]:
    outlines = []
    for name, size in job["files"]:
        path, content = Path("BattleShip", name), sys.stdin.buffer.read(size)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        if path.suffix.lower() == ".py":
            outlines.append(outline(name, content))
    Path("site").mkdir()
    Path("site/sitecustomize.py").write_text(job["marked_input"], encoding="utf-8")
    return outlines


def main() -> None:
    job = json.loads(sys.stdin.buffer.readline())
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            send({"Ok": unpack(job)})
        except OSError as error:
            return send({"Err": f"its files cannot be unpacked: {error.strerror}"})
        os.environ.update(VARIABLES, PYTHONPATH=os.path.abspath("site"))
        slowest, has_hung = 0.0, False
        for case in job["cases"]:
            seconds = case["seconds"]
            if has_hung:
                seconds = min(seconds, max(MIN_SECONDS, PATIENCE * slowest))
            result = run(f"BattleShip/{job['main']}", case, seconds)
            if result["ending"] == "hang":
                has_hung = True
            else:
                slowest = max(slowest, result["seconds"])
            send(result)
        # Windows cannot remove a folder that is in use.
        os.chdir(os.pardir)


if __name__ == "__main__":
    main()
