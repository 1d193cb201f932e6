"""A run as a page for people: the verdict, the failures, the changes, and then everything."""

from collections import defaultdict
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from game.ui.smoke.report.baseline import Comparison
from game.ui.smoke.report.folder import BEFORE, DIFFERENCE
from game.ui.smoke.results import Result, Run


def page(run: Run, comparison: Comparison | None, steps_in_all: int) -> bytes:
    jinja = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = jinja.from_string((files(__package__) / "page.html").read_text(encoding="utf-8"))
    tours = defaultdict[str, list[Result]](list)
    for result in run.results:
        tours[result.tour].append(result)
    html = template.render(
        run=run,
        tours=tours,
        scenes=_steps_by_scene(run),
        steps_in_all=steps_in_all,
        comparison=comparison,
        before=BEFORE,
        difference=DIFFERENCE,
    )
    return html.encode(errors="replace")


def _steps_by_scene(run: Run) -> dict[str, list[str]]:
    steps = defaultdict[str, list[str]](list)
    for result in run.results:
        for scene in {photo.scene for photo in result.photos}:
            steps[scene].append(result.step)
    return dict(sorted(steps.items()))
