from game.content.checks.cards import check_cards
from game.content.checks.report import Report
from game.ui.card_pictures import card_pictures
from game.ui.kit.drawings import Drawings
from tests.support import ROOT, content

FACES = content().tables.card_faces


def faults(faces):
    tables = content().but(card_faces=faces)
    check_cards(tables, report := Report(tables))
    return [(problem.file, problem.message) for problem in report.problems]


def companions(face):
    return len(face.beside + face.behind + face.above) + bool(face.onlooker)


def test_a_card_that_lacks_a_face_in_one_season_is_reported():
    assert faults(FACES) == []
    assert faults(FACES[:-1]) == [
        ("cards/cards.json", "has no face for PumpkinMoon in cards/faces.json")
    ]


def test_a_face_that_lacks_its_card_is_reported():
    stray = FACES[0].model_copy(update={"set": 16})
    assert faults([*FACES, stray]) == [("cards/faces.json", "there is no card 1 in set 16")]


def test_every_drawing_of_a_face_exists():
    wanted = {name for _, _, name in card_pictures(content())}
    assert {"scenes/forest/ground_restored", "cards/tables/lace", "cast/pip_happy"} <= wanted
    assert wanted - set(Drawings(ROOT / "assets" / "art").names()) == set()


def test_no_two_cards_show_one_subject_in_one_setting():
    assert len({(face.subject, face.setting, face.night) for face in FACES}) == len(FACES) == 270


def test_every_subject_has_company_and_rarer_ones_have_more():
    stars = {card.key: card.stars for card in content().tables.cards}
    groups = [[companions(face) for face in FACES if stars[face.key] == n] for n in range(1, 6)]
    means = [sum(group) / len(group) for group in groups]
    assert min(groups[0]) >= 1 and means == sorted(means)
