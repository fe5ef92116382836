"""Gathers the licences of everything in the standalone program. mazestep.spec calls it."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LICENCE_NAME = re.compile(r"(?i)(licen[cs]e|copying|notice|lgpl)[^/]*(?<!\.py)(?<!\.pyc)$")

Licences = Iterator[tuple[Path, Path]]  # where each goes, and where it is


def _kept_here() -> Licences:
    yield Path("Mazestep/LICENSE"), ROOT / "LICENSE"
    yield Path("pygame-ce/libraries.txt"), ROOT / "assets" / "pygame-libraries.txt"  # Its wheels leave these out.
    for path in (ROOT / "assets" / "fonts").glob("*.txt"):
        yield Path("fonts", path.name), path


def _of_python() -> Licences:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            yield Path("Python", path.name), path


def _of_packages(bundled: set[Path]) -> Licences:
    for package in distributions():
        files = {file: Path(file.locate()).resolve() for file in package.files or ()}
        if not bundled.isdisjoint(files.values()):
            found = {file: path for file, path in files.items() if LICENCE_NAME.search(file.name)}
            if not found:
                raise SystemExit(f"{package.name} is in the program, but has no licence file.")
            for file, path in found.items():
                yield Path(package.name, *file.parts[1:]), path


def _of_the_system(bundled: set[Path]) -> Licences:
    """On Linux the program also takes libraries from the system. Debian and Ubuntu can say whose they are."""
    libraries = [f"*/{path.name}" for path in bundled if path.is_relative_to("/usr/lib") and ".so" in path.suffixes]
    if libraries and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "--search", *libraries], capture_output=True, text=True).stdout
        for name in {line.partition(":")[0] for line in owners.splitlines()}:
            for path in Path("/usr/share/doc", name).glob("copyright"):
                yield Path("system", f"{name}.txt"), path


def gather(sources: Iterable[str], folder: Path) -> None:
    """Fill the folder with the licences that go with these files."""
    bundled = {Path(source).resolve() for source in sources}
    for place, path in (*_kept_here(), *_of_python(), *_of_packages(bundled), *_of_the_system(bundled)):
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / place)
