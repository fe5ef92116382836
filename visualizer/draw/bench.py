"""A level with cards: the board and its mazes, the stack or the queue, the program, and the cards that are left."""

from itertools import islice
from typing import NamedTuple

from visualizer.cards.deck import EACH_NEIGHBOUR, Card
from visualizer.cards.running import Result
from visualizer.draw import actions
from visualizer.draw.bars import GAP, draw_message
from visualizer.draw.board import draw_board, ring
from visualizer.draw.camera import Grid
from visualizer.draw.canvas import CENTRED, RIGHT_ALIGNED, Box, Canvas, cut, first_that_applies
from visualizer.draw.robots import draw_robots
from visualizer.draw.view import View
from visualizer.game.bench import Bench
from visualizer.maze import Maze
from visualizer.search.run import CALLS
from visualizer.timeline.moment import Moment
from visualizer.words import say, spell

CARD, LOOP, ROW = 54, 24, 26  # heights


class Scene(NamedTuple):
    moment: Moment
    results: list[Result]
    shown: int  # which maze
    lit: str | None  # the card that runs
    focus: str | None
    caption: tuple[str, str, str]  # its tag, its mood and its text
    can_arrange: bool


def draw_bench(canvas: Canvas, body: Box, task: Bench, view: View, scene: Scene) -> Grid:
    theme = canvas.theme
    _draw_controls(canvas, canvas.card(cut(body, "bottom", 54, GAP), 8), scene.moment, view)
    tag, mood, text = scene.caption
    colour = {"right": theme.good, "wrong": theme.bad, "hint": theme.queue_ink}.get(mood, theme.accent)
    draw_message(canvas, cut(body, "bottom", 60, GAP), tag, colour, text)
    width = body.w
    if scene.can_arrange:
        _draw_deck(canvas, cut(body, "right", width * 0.26, GAP), task, view, scene)
    _draw_program(canvas, cut(body, "right", width * 0.3, GAP), task, view, scene)
    _draw_waiting(canvas, canvas.card(cut(body, "right", 92, GAP), 8), scene.moment)

    inside = canvas.card(body, 10)
    canvas.paragraph(str(task.prompt), cut(inside, "top", 44, 2), 16)
    if len(task.mazes) > 1:
        _draw_mazes(canvas, cut(inside, "bottom", 62, 4), task.mazes, scene)
    moment = scene.moment
    grid = draw_board(canvas, inside, moment.maze, view, moment, still=True)
    if moment.run.panels.container is CALLS and moment.run.notes and moment.index:
        draw_robots(canvas, grid, moment, moment.run.notes[moment.index - 1].text)
    if task.hinted:
        ring(canvas, grid, task.hinted, theme.queue_ink)
    return grid


def _draw_controls(canvas: Canvas, bar: Box, moment: Moment, view: View) -> None:
    theme = canvas.theme
    canvas.button(cut(bar, "left", 110, 8), say("card.pause" if view.playing else "card.play"), actions.PLAY(), True)
    for action in (actions.BACK, actions.STEP, actions.LAST):
        canvas.cut_key_button(bar, "left", action, say(f"keys.{action.name}"), 4)
    track = bar.inflate(-32, 8 - bar.h)
    canvas.spot(track.inflate(0, 24), actions.TIMELINE(canvas.rect(track)))
    canvas.box(track, theme.line, 4)
    canvas.box(Box(track.topleft, (max(track.w * moment.index / moment.timeline.last, 8), 8)), theme.accent, 4)


def _draw_mazes(canvas: Canvas, bar: Box, mazes: list[Maze], scene: Scene) -> None:
    theme, width = canvas.theme, min(bar.w / len(mazes) - 6, 120)
    for index, (maze, result) in enumerate(zip(mazes, scene.results, strict=True)):
        tile = cut(bar, "left", width, 6)
        pointed = canvas.spot(tile, actions.SHOW_MAZE(index))
        edge = first_that_applies((index == scene.shown, theme.accent), (pointed, theme.line))
        canvas.box(tile, theme.well, 8, edge, 2)
        icon, colour = ("tick", theme.good) if result.is_right else ("cross", theme.bad)
        canvas.icon(icon, cut(tile, "right", 28).move(-4, 0).center, 16, colour)
        side = min((tile.w - 12) / maze.cols, (tile.h - 14) / maze.rows, 14)
        left, top = tile.centerx - side * maze.cols / 2, tile.centery - side * maze.rows / 2
        canvas.box(Box(left - 1, top - 1, side * maze.cols + 1, side * maze.rows + 1), theme.line, 0)
        for at, wall in enumerate(maze.walls):
            row, col = cell = divmod(at, maze.cols)
            fill = first_that_applies(
                (wall, theme.wall), (cell == maze.start, theme.accent), (cell == maze.exit, theme.marker)
            )
            canvas.box(Box(left + col * side, top + row * side, side - 1, side - 1), fill or theme.floor, 0)


def _draw_waiting(canvas: Canvas, box: Box, moment: Moment) -> None:
    """The stack grows upwards, and the queue downwards."""
    theme, container = canvas.theme, moment.run.panels.container
    is_calls = container is CALLS
    count = moment.depth if is_calls else moment.queued
    heading = say("card.stack" if is_calls or container.newest_first else "card.queue")
    canvas.text(f"{heading} {count}", cut(box, "top", 24, 4).center, 14, style="bold", align=CENTRED, room=box.w)
    fits = int(box.h / ROW)
    if is_calls:
        cells = [moment.cell_of(call) for call in islice(moment.stack(), fits)]
        cut(box, "top", box.h - ROW * len(cells))
    else:
        cells = [entry.cell for entry in moment.frontier(0, fits)]
    usual = (
        first_that_applies((count > len(moment.maze.walls) + 1, theme.bad_soft), (is_calls, theme.good_soft))
        or theme.queued
    )
    for at, cell in enumerate(cells):
        row, is_running = cut(box, "top", ROW - 3, 3), is_calls and not at
        canvas.box(row, theme.accent if is_running else usual, 6)
        canvas.text(spell(cell), row.center, 13, theme.on_strong if is_running else theme.ink, "code", CENTRED, row.w)


def _draw_heading(canvas: Canvas, box: Box, title: str, detail: str, style: str) -> None:
    bar = cut(box, "top", 24, 6)
    used = canvas.text(detail, bar.midright, 14, canvas.theme.muted, align=RIGHT_ALIGNED, room=bar.w / 2)
    canvas.text(title, bar.midleft, 15, style=style, room=bar.w - used - 8)


def _draw_program(canvas: Canvas, box: Box, task: Bench, view: View, scene: Scene) -> None:
    function, language, inside = task.function, view.code_language, canvas.card(box, 10)
    count = say("card.par", count=len(task.program), par=task.level.par) * scene.can_arrange
    _draw_heading(canvas, inside, f"{function.name[language]}(row, col)", count, "code")
    cards = [function.cards[name] for name in task.program]
    begins_loop = [
        card.is_for_neighbour and not (at and cards[at - 1].is_for_neighbour) for at, card in enumerate(cards)
    ]
    fixed = [code for code in (function.first[language], function.loop[language].rstrip(" {")) if code]
    height = min(CARD, (inside.h - LOOP * (sum(begins_loop) + len(fixed) + 1)) / max(len(cards), 1))

    unreached = task.unreached

    def draw_fixed(code: str) -> None:
        row = cut(inside, "top", LOOP)
        canvas.text(code, (row.left + 4, row.centery - 2), 13, canvas.theme.muted, "code", room=row.w - 4)

    for code in fixed:
        draw_fixed(code)
    for at, (name, card) in enumerate(zip(task.program, cards, strict=True)):
        if begins_loop[at]:
            if scene.can_arrange:
                canvas.spot(Box(inside.topleft, (inside.w, LOOP)), actions.PILE(at))
            draw_fixed(EACH_NEIGHBOUR[language].rstrip(" {"))
        row = cut(inside, "top", height - 5, 5)
        cut(row, "left", 20 * card.is_for_neighbour)
        _draw_card(canvas, row, name, card, language, scene, name in unreached)
    if scene.can_arrange and inside.h:
        canvas.spot(inside, actions.PILE(len(cards)))
    draw_fixed(function.last[language])


def _draw_deck(canvas: Canvas, box: Box, task: Bench, view: View, scene: Scene) -> None:
    canvas.box(box, canvas.theme.line, 12)
    inside = box.inflate(-20, -20)
    _draw_heading(canvas, inside, say("card.deck"), say("card.how"), "bold")
    height = min(CARD, inside.h / max(len(task.spare), 1))
    for name in task.spare:
        row = cut(inside, "top", height - 5, 5)
        _draw_card(canvas, row, name, task.function.cards[name], view.code_language, scene)
    if inside.h > 1:
        canvas.spot(inside, actions.PILE(None))


def _draw_card(
    canvas: Canvas, box: Box, name: str, card: Card, language: str, scene: Scene, is_unreached: bool = False
) -> None:
    theme = canvas.theme
    pointed = scene.can_arrange and canvas.spot(box, actions.CARD(name))
    edge = first_that_applies(
        (name == scene.focus, theme.ink), (name == scene.lit, theme.accent), (pointed, theme.muted)
    )
    fill = first_that_applies((name == scene.lit, theme.accent_soft), (is_unreached, theme.line))
    canvas.box(box, fill or theme.card, 8, edge or theme.line, 2 if edge else 1)
    stripe = {"stop": theme.marker, "mark": theme.good, "say": theme.bad}.get(card.sort, theme.accent)
    canvas.box(Box(box.left + 4, box.top + 5, 4, box.h - 10), stripe, 2)
    left, room, code = box.left + 15, box.w - 20, say("card.unreached") if is_unreached else card.code[language]
    canvas.text(say(f"card.{name}"), (left, box.top + box.h * 0.31), 15, style="bold", room=room)
    size = next((size for size in (13, 12, 11) if canvas.measure(code, size, "code") <= room), 10)
    canvas.text(code, (left, box.top + box.h * 0.72), size, theme.muted, "code", room=room)
