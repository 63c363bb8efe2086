"""The dashboard on a pseudo-terminal, for timing a key to its frame."""

import fcntl
import os
import pty
import re
import select
import struct
import termios
import time
from typing import NamedTuple

from measure import PROGRAM

FRAME_END = b"\x1b[?2026l"
NEW_DIGIT = re.compile(rb"[mH] *\d.*?" + re.escape(FRAME_END), re.DOTALL)


class Frame(NamedTuple):
    seconds: float
    output: bytes


class Dashboard:
    def __init__(self, *arguments: str, columns: int = 160, rows: int = 45, program: str = PROGRAM) -> None:
        self.process, self.terminal = pty.fork()
        if self.process == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
            os.execv(program, [program, "--theme", "dark", *arguments])

    def drain(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self.terminal], [], [], left)[0]:
                os.read(self.terminal, 1 << 16)

    def press(self, key: bytes) -> float:
        """The seconds from a key to the end of the first frame that changes a digit."""
        started, received = time.perf_counter(), b""
        os.write(self.terminal, key)
        while not NEW_DIGIT.search(received):
            received += os.read(self.terminal, 1 << 16)
        return time.perf_counter() - started

    def frames(self, key: bytes, quiet: float) -> list[Frame]:
        """All that follows a key, until nothing has come for `quiet` seconds."""
        frames, received = [], b""
        started = time.perf_counter()
        os.write(self.terminal, key)
        while select.select([self.terminal], [], [], quiet)[0]:
            *whole, received = (received + os.read(self.terminal, 1 << 16)).split(FRAME_END)
            frames += [Frame(time.perf_counter() - started, output) for output in whole]
        return frames

    def close(self) -> None:
        os.write(self.terminal, b"q")
        os.waitpid(self.process, 0)
        os.close(self.terminal)
