"""A level being played: the question on top, the board and its panels, then the answers and the feedback."""

from dataclasses import replace
from itertools import product

from visualizer.draw import actions, cells, sprites
from visualizer.draw.bars import GAP, draw_message
from visualizer.draw.board import draw_board, draw_board_card, draw_end, draw_legend, ring
from visualizer.draw.camera import Grid
from visualizer.draw.canvas import Box, Canvas, cut
from visualizer.draw.code import draw_code
from visualizer.draw.course import draw_stars
from visualizer.draw.player import cut_panels
from visualizer.draw.side import draw_side
from visualizer.draw.view import View
from visualizer.game.build import Build
from visualizer.game.quiz import Quiz, option_label, recorded
from visualizer.game.task import Task
from visualizer.game.walk import Walk
from visualizer.maze import DIRECTIONS
from visualizer.timeline.moment import Moment
from visualizer.timeline.record import BLOCKED, thread_board
from visualizer.words import say

SIDE_TELLS = ("resume", "take")  # questions whose answer stands in the side panel


def draw_level(canvas: Canvas, body: Box, task: Task, view: View, step: int) -> Grid:
    theme = canvas.theme
    running = isinstance(task, Quiz) and step != task.step
    top = cut(body, "top", 62, GAP)
    draw_stars(canvas, canvas.card(cut(top, "right", 110, GAP)).center, task.stars, 26)
    tag = (
        f"{min(task.number + 1, len(task.questions))} / {len(task.questions)}"
        if isinstance(task, Quiz)
        else say("tag.goal")
    )
    draw_message(canvas, top, tag, theme.accent, say("game.running") if running else str(task.prompt))

    bottom = cut(body, "bottom", 66, GAP)
    if task.feedback:
        colour = {"right": theme.good, "wrong": theme.bad, "hint": theme.queue_ink}.get(task.mood, theme.accent)
        draw_message(canvas, bottom, say(f"tag.{task.mood}"), colour, str(task.feedback))
    else:
        draw_message(canvas, bottom, say("tag.how"), theme.muted, say(f"game.how-{task.level.task}"))

    if isinstance(task, Quiz):
        grid = _draw_quiz(canvas, body, task, view, step)
    elif isinstance(task, Walk):
        grid = _draw_walk(canvas, body, task, view)
    else:
        assert isinstance(task, Build)
        grid = _draw_build(canvas, body, task, view)
    if task.hinted:
        ring(canvas, grid, task.hinted, theme.queue_ink)
    return grid


def _draw_quiz(canvas: Canvas, body: Box, quiz: Quiz, view: View, step: int) -> Grid:
    question, moment = quiz.question, Moment(quiz.timeline, step)
    asking = step == quiz.step and not quiz.done
    bar = cut(body, "bottom", 42, GAP)
    if asking:
        _draw_answers(canvas, bar, quiz)
    view = replace(view, thread=not (asking and question.kind == "resume"))
    code, side = cut_panels(body, view, 1)
    if code:
        draw_code(canvas, code, moment, view, fixed=True)
    if side and question.kind in SIDE_TELLS and not quiz.done:
        canvas.paragraph(say("game.hidden"), canvas.card(side, 24), 16, canvas.theme.muted, middle=True)
    elif side:
        draw_side(canvas, side, moment, view, tabs=False)
    grid = draw_board_card(canvas, body, moment, view)
    if asking and question.kind == "distance" and question.cell:
        ring(canvas, grid, question.cell, canvas.theme.queue_ink)
        canvas.stamp(
            sprites.text("?", "bold", int(grid.size * 0.5), canvas.theme.queue_ink), grid.centre(question.cell)
        )
    return grid


def _draw_answers(canvas: Canvas, bar: Box, quiz: Quiz) -> None:
    question, theme = quiz.question, canvas.theme
    if not question.options:
        canvas.text(
            say("game.pick-line" if question.kind == "line" else "game.pick-cell"),
            bar.center,
            16,
            theme.muted,
            align=0.5,
            room=bar.w,
        )
        return
    calls = question.kind == "dfs-move"
    width = min(220, (bar.w - 330 * calls) / len(question.options) - 8)
    cut(bar, "left", (bar.w - len(question.options) * (width + 8) - 330 * calls) / 2)
    if calls:
        canvas.text(say("ask.do-call"), cut(bar, "left", 110, 10).midright, 17, style="bold", align=1)
        for way in quiz.timeline.run.order or DIRECTIONS:
            place = cut(bar, "left", 44, 6)
            canvas.box(place, theme.card, 10, theme.line)
            canvas.icon_button(place, "arrow", actions.MOVE(way), way=way)
        cut(bar, "left", 10)
    for index, option in enumerate(question.options):
        place = cut(bar, "left", width, 8)
        pointed = canvas.spot(place, actions.OPTION(index))
        canvas.box(place, theme.accent_soft if pointed else theme.card, 10, theme.accent if pointed else theme.line)
        canvas.keycap("ABCD"[index], (place.left + 10, place.centery))
        canvas.text(
            str(option_label(question, option)),
            place.move(14, 0).center,
            17,
            style="bold",
            align=0.5,
            room=place.w - 46,
        )


def _draw_walk(canvas: Canvas, body: Box, walk: Walk, view: View) -> Grid:
    maze, theme, inside = walk.maze, canvas.theme, canvas.card(body, 8)
    marks = thread_board(maze, walk.path)
    for cell in walk.blocked:
        marks[cell] = BLOCKED
    draw_legend(canvas, cut(inside, "bottom", 26), ["open", "wall", "path", "blocked", "you"])
    grid = draw_board(canvas, inside, maze, view, marks=marks, ends=False, still=True)
    seen, size = walk.seen, int(grid.size)
    fog = cells.tile(cells.FOG_CODE, size, theme)
    for cell in product(range(maze.rows), range(maze.cols)):
        if cell not in seen and not walk.done:
            canvas.surface.blit(fog, (grid.left + cell[1] * size, grid.top + cell[0] * size))
    for cell, icon in ((maze.starts[0], "hollow-star"), (maze.exits[0], "star")):
        if cell in seen:
            draw_end(canvas, grid, cell, icon)
    ring(canvas, grid, walk.path[-1], theme.accent)
    return grid


def _draw_build(canvas: Canvas, body: Box, build: Build, view: View) -> Grid:
    canvas.text(str(build.summary), cut(body, "bottom", 30, GAP - 4).center, 18, style="bold", align=0.5, room=body.w)
    timeline = recorded(build.maze, "dfs", build.level.order)
    grid = draw_board_card(canvas, body, Moment(timeline, timeline.last), view)
    for cell in build.changed:
        x, y = grid.centre(cell)
        dot = sprites.disc(max(int(grid.size / 8), 3), canvas.theme.accent, canvas.theme.card, canvas.px(2))
        canvas.stamp(dot, (x - grid.size * 0.28, y - grid.size * 0.28))
    return grid
