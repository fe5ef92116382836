"""The dialog in which the user corrects how a program is read."""

from collections.abc import Callable

from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.services.stage import Stage
from visualizer.draw.form import Choice
from visualizer.picture.roles import Corrections
from visualizer.problems.problem import Problem, built_in
from visualizer.words import say


def ask_for_corrections(
    stage: Stage, problem: Problem | None, names: list[str], told: Corrections,
    then: Callable[[Problem | None, Corrections], object],
) -> None:  # fmt: skip
    """`names` are those of the program's tables and containers."""
    problems = list(dict.fromkeys([problem, *built_in().values()]))
    task = Choice(say("problem.label"), [one.title if one else say("own.no-problem") for one in problems])
    options = list(dict.fromkeys([None, "", *names, *told[:3]]))
    labels = [say("own.automatic"), say("own.nothing"), *map(str, options[2:])]
    marks, distances, frontier = (
        Choice(say(f"own.ask-{role}"), labels, options.index(getattr(told, role))) for role in Corrections._fields[:3]
    )
    origins = (None, 0, 1)
    origin = Choice(say("own.ask-origin"), [labels[0], "0", "1"], origins.index(told.origin))
    swapped = Choice(say("own.ask-swapped"), [say("app.no"), say("app.yes")], int(told.swapped))

    def confirm() -> None:
        roles = options[marks.index], options[distances.index], options[frontier.index]
        then(problems[task.index], Corrections(*roles, origins[origin.index], bool(swapped.index)))

    fields = [task, marks, distances, frontier, origin, swapped]
    stage.show(
        Dialog(
            stage,
            say("keys.correct"),
            say("own.correct-why" if problem else "own.name-problem"),
            fields,
            [(say("button.ok"), confirm)],
        )
    )
