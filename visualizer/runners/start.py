"""The runner for each language."""

from visualizer.runners.process import Runner
from visualizer.runners.source import Source


def runner_for(source: Source, functions: frozenset[str]) -> Runner:
    """Compiles the program, of which a judge may call these functions. Raises `BadInput` if a tool is missing."""
    if source.language == "python":
        from visualizer.runners.python.runner import PythonRunner

        return PythonRunner(source)
    if source.language == "java":
        from visualizer.runners.java.runner import JavaRunner

        return JavaRunner(source)
    from visualizer.runners.native.runner import NativeRunner

    return NativeRunner(source, functions)
