from game.base.units import DAY, HOUR
from game.content.mail import Mail
from game.core.player.inbox import CollectLetter, ReadLetter, Receive, inbox_pages, needs_attention
from tests.support import coins, do, fresh, gems, gifts, refusal, reloaded, tuned


def mail(id="a", **fields):
    return Receive(Mail(id=id, title="Hello", **fields))


def test_a_letter_arrives_once_and_pays_once_across_restarts():
    game, parcel = fresh(), mail(rewards={"Gem": 5, "FoodA03": 2})
    do(game, parcel)
    assert gems(game) == 30
    do(game, CollectLetter(1))
    game = reloaded(game).game
    assert (gems(game), gifts(game)) == (35, ["FoodA03"] * 2)
    assert refusal(game, CollectLetter(1)) == refusal(game, CollectLetter()) == "nothing_to_collect"
    assert refusal(game, parcel) == "already_received"
    assert refusal(game, CollectLetter(2)) == refusal(game, ReadLetter(2)) == "no_such_letter"


def test_a_negative_amount_takes_what_there_is():
    game = fresh()
    do(game, mail(rewards={"Gem": -10, "Coin": -1000}), CollectLetter())
    assert (gems(game), coins(game)) == (20, 0)


def test_it_expires_at_the_earlier_of_its_date_and_its_days_or_else_in_thirty():
    game, gem = fresh(), {"Gem": 1}
    do(
        game,
        mail("a", rewards=gem, expires="2026-10-20T21:00+08:00", days=9),
        mail("b", expires="2027-01-01", days=2),
        mail("c"),
    )
    assert [letter.expires_at for letter in game.state.inbox.letters] == [HOUR, 2 * DAY, 30 * DAY]
    assert refusal(game, mail("d", expires="2026-10-19")) == "letter_expired"
    game.advance(HOUR - 1)
    assert game.allows(CollectLetter(1))
    game.advance(1)
    assert refusal(game, CollectLetter(1)) == "letter_expired"


def test_a_notice_wants_attention_until_it_is_read():
    game = fresh()
    do(game, mail())
    assert needs_attention(game.world, game.state.inbox.letters[0])
    do(game, ReadLetter(1))
    assert not needs_attention(game.world, game.state.inbox.letters[0])


def test_ten_letters_to_a_page_with_the_newest_first():
    game = fresh()
    do(game, *(mail(str(n)) for n in range(21)))
    pages = inbox_pages(game.world)
    assert ([len(page) for page in pages], pages[0][0].number) == ([10, 10, 1], 21)


def test_a_full_inbox_keeps_its_rewards_and_remembers_what_it_threw_away():
    game = fresh(tables=tuned(player={"letters_kept": 2}))
    do(
        game,
        mail("a", rewards={"Gem": 1}),
        ReadLetter(1),
        mail("b"),
        ReadLetter(2),
        mail("c"),
        mail("d"),
    )
    assert [letter.number for letter in game.state.inbox.letters] == [1, 4]
    assert refusal(game, mail("b")) == "already_received"
