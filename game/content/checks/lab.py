"""The simulator has someone to play as."""

from game.content.checks.report import Report
from game.content.content import Content


def check_personas(content: Content, report: Report) -> None:
    personas = content.tables.personas
    if not any(persona.weight for persona in personas):
        report.add(personas[0], "weight", "at least one persona needs a weight above zero")
