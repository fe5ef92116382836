"""One sentence on what just happened, and why."""

from visualizer.maze import DIRECTION_NAMES, direction
from visualizer.search.result import verdict
from visualizer.search.steps import FOUND, RESUME, Effect
from visualizer.timeline.moment import Moment
from visualizer.timeline.script import script_of
from visualizer.words import has, say


def sentence(moment: Moment, code_language: str = "python") -> str:
    """The wording is under the event's name, or under `SEARCH.name` or `name.first` where that is more exact."""
    timeline, step = moment.timeline, moment.step
    yes, no = ("true", "false") if code_language == "java" else ("True", "False")
    value = step.value or 0
    facts: dict[str, object] = {"cell": step.cell, "value": value, "less": value - 1, "true": yes, "false": no}
    name = step.reason

    facts |= script_of(timeline.run, code_language).facts(moment)
    if moment.probe and (way := direction(*moment.probe)):
        facts |= {"source": moment.probe[0], "way": say(f"step.{DIRECTION_NAMES[way]}")}
    if moment.caller is not None:
        facts["caller"] = moment.cell_of(moment.caller)
    elif has(f"step.{name}.first"):
        name += ".first"
    if step.event is RESUME and moment.call is not None:
        facts["child"] = timeline.cell(moment.index - 1)
        left = [way for way in timeline.run.order if way not in moment.tried(moment.call)]
        after_failure = ".next" if left else ".last"
        name += ".true" if value else after_failure
        facts["way"] = say(f"step.{DIRECTION_NAMES[left[0]]}") if left else ""
    elif step.event is FOUND:
        facts["verdict"] = verdict(moment.count(Effect.ROUTE) - 1)

    own = f"step.{timeline.run.name}.{name}"
    return say(own if has(own) else f"step.{name}", **facts)
