"""A PDF worksheet in black and white: number the calls, fill in the distances. The answer keys come last."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from visualizer import search
from visualizer.draw import sprites
from visualizer.draw.board import draw_board, draw_end
from visualizer.draw.canvas import RIGHT_ALIGNED, Box, Canvas, cut
from visualizer.draw.theme import PAPER
from visualizer.draw.view import View
from visualizer.export.pictures import save_image, to_image
from visualizer.generate import generate
from visualizer.maze import DIRECTION_NAMES, Cell, Maze
from visualizer.meter import Meter
from visualizer.search.result import solve
from visualizer.search.run import Run
from visualizer.search.steps import Effect
from visualizer.words import BadInput, say

A4, DPI = (794, 1123), 300  # units are 1/96 inch
MOST_ROWS, MOST_COLS, MOST_COPIES = 17, 25, 60  # Beyond these a cell is too small to write in.
CANDIDATES = 20  # mazes tried for each one kept


def export_pdf(
    path: Path, maze: Maze, title: str, order: str | None, copies: int | None, seed: int, report: Meter
) -> None:
    """A sheet of this maze or, with `copies`, of that many new ones of its size."""
    if copies is None and not maze.is_plain:
        raise BadInput("export.not-plain")
    if maze.rows > MOST_ROWS or maze.cols > MOST_COLS:
        raise BadInput("export.too-large", rows=MOST_ROWS, cols=MOST_COLS)
    if copies is not None and not 1 <= copies <= MOST_COPIES:
        raise BadInput("cli.want-number", text=str(copies), least=1, most=MOST_COPIES)
    mazes = [maze] if copies is None else like_mazes(maze.rows, maze.cols, copies, seed, order)
    titles = (
        [title]
        if copies is None
        else [say("export.sheet", number=number + 1, seed=str(seed)) for number in range(copies)]
    )
    pages: list[Image.Image] = []
    for key in (False, True):
        for one, heading in zip(mazes, titles, strict=True):
            report(len(pages) / (2.2 * len(mazes)))
            pages.append(_page(one, heading, order, key))
    save_image(path, pages[0], "PDF", report, save_all=True, append_images=pages[1:], resolution=DPI, title=title)


def like_mazes(rows: int, cols: int, copies: int, seed: int, order: str | None) -> list[Maze]:
    """Different mazes, in which DFS marks and blocks about as many cells, and the shortest routes are about as long."""
    tries = CANDIDATES * copies + 100
    made = dict.fromkeys(generate(rows, cols, "loops", seed * 10_000 + number) for number in range(tries))
    if len(made) < copies:
        raise BadInput("export.too-few", copies=copies)
    runs = ((maze, solve(maze, "dfs", order), solve(maze).moves) for maze in made)
    work = {
        maze: (dfs.counts["marked"], len(dfs.blocked), shortest, dfs.moves - shortest) for maze, dfs, shortest in runs
    }
    # The best lessons have DFS both backtrack and miss the shortest route.
    instructive = {maze: figures for maze, figures in work.items() if all(figures)}
    work = instructive if len(instructive) >= copies else work
    usual = [sorted(column)[len(column) // 2] for column in zip(*work.values(), strict=True)]
    return sorted(
        work, key=lambda maze: sum(abs(figure - middle) for figure, middle in zip(work[maze], usual, strict=True))
    )[:copies]


def answers(run: Run) -> Iterator[tuple[Cell, int | None]]:
    """What goes into each cell: its number in the order of marking, or its distance. None crosses it out."""
    marks = count(1)
    for event, row, col, value in run.steps:
        if event.effects & Effect.MARK:
            yield (row, col), next(marks)
        elif event.effects & Effect.DISTANCE:
            yield (row, col), value
        elif event.effects & Effect.BLOCK:
            yield (row, col), None


def _page(maze: Maze, title: str, order: str | None, key: bool) -> Image.Image:
    pygame.font.init()
    scale = DPI / 96
    canvas = Canvas(pygame.Surface((round(A4[0] * scale), round(A4[1] * scale)), depth=32), scale, PAPER)
    canvas.surface.fill(PAPER.card)
    body = canvas.whole.inflate(-96, -84)
    heading = cut(body, "top", 36, 10)
    used = canvas.text(
        say("export.key" if key else "export.name"),
        heading.midright,
        17,
        style="bold" if key else "text",
        align=RIGHT_ALIGNED,
    )
    canvas.text(title, heading.midleft, 24, style="bold", room=heading.w - used - 16)
    height = body.h / 2
    for name in ("dfs", "bfs"):
        part, run = cut(body, "top", height - 8, 8), search.start(maze, name, order)
        canvas.box(cut(part, "top", 1, 6), PAPER.ink, 0)
        ways = ", ".join(say(f"step.{DIRECTION_NAMES[way]}") for way in run.order)
        canvas.paragraph(say(f"export.task-{name}", ways=ways), cut(part, "top", 44), 15)
        moves = solve(maze, name, order).moves
        solution = str(moves) if moves >= 0 else say("step.verdict-none")
        answer = solution if key else "____________"
        canvas.text(say(f"export.moves-{name}", answer=answer), cut(part, "bottom", 26).midleft, 15)
        _draw_grid(canvas, part, run, key)
    # Two tones stay sharp on any printer, and make a page some forty times smaller than a photograph would.
    return to_image(canvas.surface).convert("L").point(lambda grey: 255 * (grey > 150)).convert("1")


def _draw_grid(canvas: Canvas, box: Box, run: Run, key: bool) -> None:
    grid = draw_board(canvas, box, run.maze, View(), ends=False)
    size = int(grid.size)
    for cell, value in answers(run) if key else ():
        x, y = grid.centre(cell)
        if value is None:
            canvas.stamp(sprites.icon("cross", size // 4, PAPER.ink), (x + size * 0.28, y + size * 0.28))
        else:
            canvas.stamp(sprites.text(str(value), "bold", size * 2 // 5, PAPER.ink), (x, y))
    draw_end(canvas, grid, run.maze.starts[0], "hollow-star", aside=True)
    draw_end(canvas, grid, run.maze.exits[0], "star", aside=True)
