"""Checks that need more than one row. Each module adds the problems of one domain to a Report."""

from game.content.checks.activities import check_activities
from game.content.checks.board import check_board
from game.content.checks.cards import check_cards
from game.content.checks.economy import check_economy
from game.content.checks.flows import check_flows, check_looks, check_unlocks
from game.content.checks.lab import check_personas
from game.content.checks.mechanics import check_mechanics
from game.content.checks.meta import check_meta
from game.content.checks.minigames import check_minigames
from game.content.checks.orders import check_orders
from game.content.checks.pieces import check_pieces
from game.content.checks.production import check_production
from game.content.checks.report import Report
from game.content.checks.sales import check_sales
from game.content.checks.scenery import check_scenery
from game.content.checks.side_boards import check_side_boards
from game.content.checks.story import check_story
from game.content.content import Content
from game.content.problems import Problem


def cross_check(content: Content) -> list[Problem]:
    report = Report(content)
    for check in (
        check_pieces,
        check_production,
        check_economy,
        check_orders,
        check_story,
        check_scenery,
        check_minigames,
        check_unlocks,
        check_flows,
        check_looks,
        check_board,
        check_activities,
        check_mechanics,
        check_side_boards,
        check_cards,
        check_sales,
        check_meta,
        check_personas,
    ):
        check(content, report)
    return report.problems
