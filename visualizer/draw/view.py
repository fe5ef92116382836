"""How the user has chosen to look at a run."""

from dataclasses import dataclass, field

from visualizer.draw.camera import Camera
from visualizer.maze import Cell


@dataclass
class View:
    camera: Camera = field(default_factory=Camera)
    code_language: str = "python"
    show_code: bool = True
    show_side: bool = True
    tree: bool = False
    thread: bool = True
    asking: bool = False  # what comes next is kept from the class

    cursor: Cell | None = None
    pointed: Cell | None = None
    stop_cells: set[Cell] = field(default_factory=set)
    stop_lines: set[int] = field(default_factory=set)
    selected: int | None = None  # a waiting call whose line is shown
    chosen_line: int | None = None  # a line that is about to be given as an answer
    side_scroll: int = 0
    code_scroll: int = 0

    playing: bool = False
    speed: int = 4
    motion: float = 1  # how far the last step's animation has come, from 0 to 1
    came_from: Cell | None = None
