"""The album: every set has cards, every card a picture, and some pack can hold each."""

from game.base.rows import grouped
from game.content.checks.report import Report
from game.content.content import Content

MOST_IN_A_SET = 9


def check_cards(content: Content, report: Report) -> None:
    tables, index = content.tables, content.liveops
    for album in tables.albums:
        report.require_rewards(album, album.welcome, "welcome")
        _check_sets(content, report, album.id)
    _check_faces(content, report)
    for season in tables.seasons:
        report.require_field(season, "id", index.themes, "theme")
        report.require(season, "badges", season.badges, content.looks, "look")
    report.require_numbered(tables.star_chests, "chest")
    for chest in tables.star_chests:
        report.require_rewards(chest, chest.rewards)


def _check_sets(content: Content, report: Report, album: str) -> None:
    tables, index = content.tables, content.liveops
    sets, cards = index.card_sets.get(album, []), index.cards.get(album, [])
    by_set = grouped(cards, lambda card: card.set)
    report.require_numbered(sets, "set")
    for row in sets:
        report.require_rewards(row, row.rewards)
        report.require_numbered(own := by_set.pop(row.set, []), "card")
        if not 1 <= len(own) <= MOST_IN_A_SET:
            report.add(row, "set", f"needs from 1 to {MOST_IN_A_SET} cards")
    for stray, *_ in by_set.values():
        report.add(stray, "set", f"there is no set {stray.set}")
    if cards and all(card.gold for card in cards):
        report.add(cards[0], "gold", "the album needs a card that is not gold")
    if not any(pack.gold for pack in tables.card_packs):
        for card in [card for card in cards if card.gold][:1]:
            report.add(card, "gold", "no card pack holds gold cards")


def _check_faces(content: Content, report: Report) -> None:
    tables, index = content.tables, content.liveops
    seasons = dict.fromkeys((window.activity, window.theme) for window in index.windows.values())
    drawn = {(face.theme, face.key) for face in tables.card_faces}
    for album, theme in seasons:
        blank = [card for card in index.cards.get(album, []) if (theme, card.key) not in drawn]
        if blank:
            more = f", nor have {len(blank) - 1} more" if blank[1:] else ""
            report.add(blank[0], "card", f"has no face for {theme} in cards/faces.json{more}")
    cards = {card.key for card in tables.cards}
    for face in tables.card_faces:
        report.require_field(face, "theme", index.themes, "theme")
        if face.key not in cards:
            report.add(face, "card", f"there is no card {face.card} in set {face.set}")
