"""Run Pipwright, or its tests, from a fresh clone with nothing but Python.

python launch.py            the bot, or the practice channel when no token is set
python launch.py test       the tests; further arguments go to pytest
python launch.py practice   any other arguments go to the `pipwright` command
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(requirements: str) -> None:
    """Make the virtual environment, and install into it unless the pins are unchanged."""
    pins = b"".join(file.read_bytes() for file in sorted(ROOT.glob("requirements*.txt")))
    stamp = ENVIRONMENT / f"{requirements}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == pins:
        return
    print(f"Installing {requirements} into {ENVIRONMENT.name} ...", flush=True)
    if not any(ENVIRONMENT.glob("*.installed")) or not PYTHON.exists():
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--requirement", str(ROOT / requirements)]):
        sys.exit("The packages could not be installed. See pip's message above.")
    stamp.write_bytes(pins)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Pipwright needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]]
    else:
        install("requirements.txt")
        command = [str(PYTHON), str(ROOT / "bot.py"), *(arguments or ["--or-practice"])]
    if os.name != "nt":
        # The bot takes this process's place, so that signals reach it.
        os.execv(command[0], command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
