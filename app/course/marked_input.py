"""Runs before a solution, as `sitecustomize`, and marks in its output each read of a line."""

import faulthandler
import io
import os
import sys

MARK = b"\x1e"
# A loop that catches every error would ask for ever.
MAX_READS_PAST_THE_END = 20


class MarkedInput(io.RawIOBase):
    source = sys.stdin.buffer
    reads_past_the_end = 0

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.source.fileno()

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        sys.stdout.flush()
        os.write(1, MARK)
        line = self.source.readline(len(buffer))
        self.reads_past_the_end += not line
        if self.reads_past_the_end > MAX_READS_PAST_THE_END:
            os._exit(1)
        buffer[: len(line)] = line
        return len(line)


sys.stdin = io.TextIOWrapper(io.BufferedReader(MarkedInput()), encoding="utf-8")
# It says where a solution hangs, and ends it even if the runner has been killed.
faulthandler.dump_traceback_later(float(os.environ["BATTLESHIP_SECONDS"]), exit=True)
