"""Runs a command in the project's own environment, setting that up first: python assets/run.py mazestep

No one line can both install and run in every shell: cmd has no `;`, and PowerShell 5.1 no `&&`.
"""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# pip installs into a folder even where it refuses to touch the system's Python.
UV_FOLDER = ROOT / "build" / "uv"
NO_UV = """
pip could not install uv. Check the network, or get uv from your package manager and type: uv run {command}
pip로 uv를 설치하지 못했습니다. 네트워크를 확인하거나, 패키지 관리자로 uv를 설치한 뒤 입력하세요: uv run {command}"""


def find_uv() -> "str | None":  # Quoted, because the Python that starts this may be older than the project's.
    return shutil.which("uv", path=UV_FOLDER / "bin")


def main(command: "list[str]") -> "int | str":
    if not find_uv():
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", UV_FOLDER, "uv"])
    if not (uv := find_uv()):
        return NO_UV.format(command=" ".join(command))
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the command too, which may have work to save.
    return subprocess.run([uv, "run", "--project", ROOT, *command]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
