"""`deriv progress`."""

from typing import Annotated

import typer

from derivcli.cli import context
from derivcli.cli.output import print_json


def progress(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")]) -> None:
    """Show each item's next review, and whether it is mastered."""
    from derivcli.study.protocol import mastery

    with context.open_learner(context.library()) as learner:
        states = learner.states()
        items = [
            {
                "id": outline.id,
                "due": states[outline.id].due if outline.id in states else None,
                "mastered": mastery(states.get(outline.id), outline.target_seconds).mastered,
                "target_seconds": outline.target_seconds,
            }
            for outline in learner.outlines
        ]
        print_json({"today": learner.today, "items": items})
