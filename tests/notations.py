"""Writers for the notations that people use. They share no code with the readers."""

import io
import json

import numpy as np
from PIL import Image, ImageDraw


def rows(maze, wall="1", floor="0", start=None, exit=None):
    cells = [[wall if cell else floor for cell in row] for row in maze.grid()]
    for (row, col), mark in ((maze.start, start), (maze.exit, exit)):
        cells[row][col] = mark or cells[row][col]
    return cells


def grid(maze, between="", *symbols, **marks):
    return "\n".join(between.join(row) for row in rows(maze, *symbols, **marks))


def ends(maze, origin=0):
    return "\n".join(f"{row + origin} {col + origin}" for row, col in (maze.start, maze.exit))


def literal(maze, opening, closing, comment, *symbols):
    lines = "".join(
        f"  {opening}{', '.join(row)}{closing},  {comment} row [{at}]\n" for at, row in enumerate(rows(maze, *symbols))
    )
    return f"{opening}\n{lines}{closing}"


def png(maze, scale=1, mode="L"):
    dark = np.frombuffer(maze.walls, np.uint8).reshape(maze.rows, maze.cols)
    return as_png(np.kron(dark, np.ones((scale, scale), np.uint8)), mode)


def as_png(dark, mode="L"):
    stream = io.BytesIO()
    Image.fromarray(np.uint8(255 - 255 * dark)).convert(mode).save(stream, "PNG")
    return stream.getvalue()


def thin(maze, post="+", width=2):
    """For a maze of rooms, with a wall all round it."""
    symbols = (post, "-" * width), ("|", "")
    return "\n".join(
        "".join(symbols[r % 2][c % 2] if wall else " " * (width if c % 2 else 1) for c, wall in enumerate(row))
        for r, row in enumerate(maze.grid())
    )


def pyamaze(maze):
    sides = ((0, 1), (0, -1), (-1, 0), (1, 0))
    lines = [
        f'"({r // 2 + 1}, {c // 2 + 1})",' + ",".join(str(int(maze.is_open((r + dr, c + dc)))) for dr, dc in sides)
        for c in range(1, maze.cols, 2)
        for r in range(1, maze.rows, 2)
    ]
    return "\n".join(["  cell  ,E,W,N,S", *lines])


# For mazes that run from corner to corner.
UNMARKED = {
    "spaces": lambda m: grid(m, " "),
    "no-break spaces": lambda m: grid(m, "\xa0"),
    "compact": lambda m: grid(m),
    "commas": lambda m: grid(m, ","),
    "trailing commas": lambda m: grid(m, ", ").replace("\n", ",\n"),
    "semicolons": lambda m: grid(m, ";"),
    "tabs": lambda m: grid(m, "\t"),
    "quotes": lambda m: grid(m, ",", '"1"', '"0"'),
    "double spaced": lambda m: grid(m, " ").replace("\n", "\n\n"),
    "sized": lambda m: f"{m.rows} {m.cols}\n{grid(m, ' ')}",
    "1 is open": lambda m: f"{m.rows} {m.cols}\n{grid(m, '', '0', '1')}",
    "cs106b": lambda m: grid(m, "", "@", "-"),
    "java": lambda m: f"int[][] maze = {literal(m, '{', '}', '//')};\nint[][] dirs = {{{{0, -1}}, {{-1, 0}}}};",
    "python": lambda m: f"maze = {literal(m, '[', ']', '#')}\nprint(maze[0][0])",
    "tuples": lambda m: f"maze = {literal(m, '(', ')', '#')}",
    "booleans": lambda m: f"boolean[][] wall = {literal(m, '{', '}', '//', 'true', 'false')};",
    "commented out": lambda m: "\n".join(f"# {line}" for line in literal(m, "[", "]", "#").split("\n")),
    "numpy": lambda m: repr(np.array([list(row) for row in m.grid()], float)),
    "numpy printed": lambda m: str(np.array([list(row) for row in m.grid()])),
    "printed rows": lambda m: "\n".join(str(list(row)) for row in m.grid()),
}
# For mazes whose start and exit differ, and lie anywhere.
MARKED = {
    "classroom": lambda m: f"{m.rows} {m.cols}\n{grid(m, ' ')}\n{ends(m)}",
    "atcoder": lambda m: f"{m.rows} {m.cols}\n{ends(m, 1)}\n{grid(m, '', '#', '.')}",
    "2 and 3": lambda m: f"1\n{m.rows} {m.cols}\n{grid(m, start='2', exit='3')}",
    "S and F": lambda m: grid(m, ",", start="S", exit="F"),
    "S and E": lambda m: grid(m, "", "#", ".", "S", "E"),
    "s and g": lambda m: grid(m, " ", "█", ".", "s", "g"),
    "A and B": lambda m: f"{m.rows} {m.cols}\n{grid(m, '', '#', ' ', 'A', 'B')}",
    "X is wall": lambda m: grid(m, "", "X", "O", "S", "E"),
    "stars": lambda m: grid(m, " ", "■", "□", "☆", "★"),
    "c": lambda m: "char maze[N][N] = " + literal(m, "{", "}", "//", "'1'", "'0'", "'e'", "'x'") + ";",
    "strings": lambda m: json.dumps(grid(m, "", "#", ".", "S", "G").split("\n"), indent=2),
    "json": lambda m: json.dumps({"maze": [list(row) for row in m.grid()], "start": m.start, "goal": m.exit}),
}
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "final newlines": lambda text: (text + "\n\n\n").encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "title": lambda text: f"Maze number one\n{text}\n".encode(),
    "cp949 title": lambda text: f"미로 찾기 예제\r\n\r\n{text}".replace("\xa0", " ").replace("█", "■").encode("cp949"),
}


def line_drawing(maze, pitch, width):
    """As a student's generator draws it: a line for each wall, with square ends."""
    image = Image.new("L", (maze.cols // 2 * pitch + 21, maze.rows // 2 * pitch + 21), 255)
    for r, row in enumerate(maze.grid()):
        for c, wall in enumerate(row):
            if wall and (r + c) % 2:
                ends = [10 + at // 2 * pitch for at in (c, r, c + 1, r + 1)]
                ImageDraw.Draw(image).line(ends, 0, width)
    image.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()
