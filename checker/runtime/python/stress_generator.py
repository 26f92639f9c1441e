"""Runs a generator with its draws on the tape: stress_generator.py FILE ARGUMENTS..."""
from __future__ import annotations

import os
import random
import sys

import stress_clocks
import stress_random
import stress_tape
from stress_script import Script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType


class Generator(Script):
    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.hooked = stress_tape.attach()
        if self.hooked:
            stress_random.install()
            stress_clocks.install()
            if b"datetime" in self.text:  # it is slow to import
                stress_clocks.install_in_datetime()
        # The server takes a loaded ctypes to be the user's, and then ends every case the slow way. Nor may
        # what the hooks have imported hide the user's own modules.
        hidden = {file[:-3] for file in os.listdir(self.folder) if file.endswith(".py")}
        hidden -= {"random", "os", *sys.builtin_module_names}
        for name in [name for name in sys.modules if name.partition(".")[0] in {"ctypes", *hidden}]:
            del sys.modules[name]

    def start_case(self) -> None:
        if self.hooked:
            stress_tape.start_case()
            random.seed()
            stress_clocks.start_case()


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Prints a traceback without the launcher's frames."""
    while trace is not None and trace.tb_frame.f_code.co_filename.startswith(stress_tape.FOLDER):
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def main() -> None:
    sys.excepthook = report
    generator = Generator(sys.argv[1])
    generator.prepare()
    generator.run(sys.argv[2:])


if __name__ == "__main__":
    main()
