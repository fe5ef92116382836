# PyInstaller's recipe for the standalone program. See docs/standalone.md.
from pathlib import Path

root = Path(SPECPATH).parent
# A student's solver may import these, though Mazestep itself does not.
for_students = ["bisect", "copy", "dataclasses", "enum", "fractions", "heapq", "pprint", "queue", "random", "string"]

analysis = Analysis(
    [str(root / "visualizer" / "__main__.py")],
    pathex=[str(root)],
    datas=[(str(root / folder), f"visualizer/{folder}") for folder in ("assets", "mazes")],
    hiddenimports=for_students,
    excludes=["mypy", "networkx", "pytest", "setuptools"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="mazestep", hide_console="hide-early")
COLLECT(program, analysis.binaries, analysis.datas, name="mazestep")
