"""The shape of the project, and what is built from it."""

import ast
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

from helpers import need

from visualizer import load
from visualizer.formats.write import native
from visualizer.generate import generate

ROOT = Path(__file__).parents[1]
PARTS = [
    "maze",
    "meter",
    "storage",
    "words",
    "search",
    "formats",
    "generate",
    "timeline",
    "game",
    "homework",
    "draw",
    "export",
    "app",
    "arguments",
    "outputs",
    "printing",
    "cli",
    "__main__",
]


def test_a_part_imports_only_the_parts_above_it():
    for path in (ROOT / "visualizer").rglob("*.py"):
        part = path.relative_to(ROOT / "visualizer").parts[0].removesuffix(".py")
        if part == "__init__":
            continue
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for name in (prefix + alias.name for alias in getattr(node, "names", ()) if isinstance(alias, ast.alias)):
                if name.startswith("visualizer."):
                    assert PARTS.index(name.split(".")[1]) <= PARTS.index(part), (path, name)
                assert not name.startswith("pygame") or part in ("draw", "export", "app"), path


def test_a_wheel_built_from_the_sdist_runs_outside_the_checkout(tmp_path):
    need(uv := os.environ.get("UV", "uv"))
    subprocess.run([uv, "build", "--quiet", "--out-dir", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    code = "from visualizer import cli, storage; cli.main('export classic -o a.png'.split()); print(storage.ASSETS)"
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", code], capture_output=True, encoding="utf-8", check=True)
    assert Path(done.stdout.strip()).is_relative_to(tmp_path.resolve()) and Path("a.png").exists()


def test_a_kill_in_mid_save_leaves_the_old_file():
    Path("a.txt").write_text(native(generate(5, 5)), "utf-8")
    code = "import os, pathlib; from visualizer.storage import save\n"
    code += "os.fsync = lambda _: os._exit(9); save(pathlib.Path('a.txt'), b'0')"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 9
    assert load("a.txt") == generate(5, 5)


def test_the_python_examples_in_the_manual_print_what_it_says(capsys):
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    code, printed = re.search(r"(?s)```python\n(.*?)```.*?```text\n(.*?)```", page).groups()
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_the_manuals_links_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page, target)
