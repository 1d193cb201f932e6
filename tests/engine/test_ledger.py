"""A state machine plays every command, and keeps its own books from the events alone."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.base.refusal import Refusal
from game.base.units import DAY, MINUTE, SECOND
from game.content.economy import Currency
from game.content.mail import Mail
from game.content.meta.perks import Perk
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move, drop_targets
from game.core.board.selling import Sell, Undo
from game.core.board.skipping import Skip
from game.core.board.tapping import Tap
from game.core.bonuses.bubbles import BuyBubble, PopBubble
from game.core.cheats import Clear, Give, JumpToChapter, JumpToLevel, Put
from game.core.chests.choosing import Choose
from game.core.economy.buying_energy import BuyEnergy
from game.core.guide.steps import Acknowledge, SkipGuide
from game.core.orders.rerolling import Reroll
from game.core.orders.serving import Deliver
from game.core.player.inbox import CollectLetter, ReadLetter, Receive
from game.core.player.looks import Wear
from game.core.player.naming import Rename
from game.core.player.rating import Rate
from game.core.popups import Dismiss
from game.core.production.boost import SetBoost
from game.core.shop.buying import BuyOffer
from game.core.shop.stocking import RefreshShop
from game.core.store.adverts import WatchForBubble, WatchForRecharge
from game.core.story.building import Begin, Build, Finish
from game.core.warehouse.expanding import Expand
from game.core.warehouse.storing import Fetch, SortWarehouse, Store
from game.engine.buying import BuyProduct
from game.engine.digest import digest
from game.engine.game import Game
from game.engine.invariants import broken_invariants
from game.lab.bot import next_command
from game.liveops.album_commands import OpenStarChest
from game.liveops.board_commands import PlacePiece, SeeScene, Transfer
from game.liveops.cheats import Score
from game.liveops.commands import Claim, Introduce, Join, Visit, WatchAndClaim
from game.liveops.dice_commands import Roll
from game.liveops.roster import roster
from game.meta.chores import RerollChore
from game.meta.companions import Adopt, TakeAlong, Train
from game.meta.favours import BuyFavour
from game.meta.friends import GiveTreat, Talk
from game.meta.market.daily_stall import RerollStall
from game.meta.patrol import SendSled
from game.meta.well import Wish
from game.persistence.presets import load_preset
from game.script.meta_verbs import META_VERBS
from game.script.verbs import VERBS
from tests.meta.dues import CLAIMS
from tests.support import START, content, fresh, reloaded, tuned, with_rows

BOARD, STORE, GIFTS, QUEUE = "board", "warehouse", "gifts", "queue"

# For each event: the place, the field that names the piece, and the change in its count.
POSTINGS = {
    "produced": [(BOARD, "piece", 1)],
    "unpacked": [(BOARD, "piece", 1)],
    "awarded": [(BOARD, "piece", 1)],
    "sale_undone": [(BOARD, "piece", 1)],
    "piece_put": [(BOARD, "piece", 1)],
    "merged": [(BOARD, "parent", -2), (BOARD, "piece", 1)],
    "levelled_up": [(BOARD, "tool", -1), (BOARD, "parent", -1), (BOARD, "piece", 1)],
    "lifted": [(BOARD, "parent", -1), (BOARD, "piece", 1)],
    "split": [(BOARD, "tool", -1), (BOARD, "parent", -1), (BOARD, "piece", 2)],
    "chosen": [(BOARD, "chest", -1), (BOARD, "piece", 1)],
    "bubble_formed": [(BOARD, "piece", 1)],
    "bubble_burst": [(BOARD, "lost", -1), (BOARD, "piece", 1)],
    "collected": [(BOARD, "piece", -1)],
    "redeemed": [(BOARD, "piece", -1)],
    "sold": [(BOARD, "piece", -1)],
    "used_up": [(BOARD, "piece", -1)],
    "part_banked": [(BOARD, "piece", -1)],
    "piece_cleared": [(BOARD, "piece", -1)],
    "pack_unsealed": [(BOARD, "piece", -1)],
    "sprayed": [(BOARD, "piece", 1)],
    "exported": [(BOARD, "piece", -1)],
    "piece_queued": [(QUEUE, "piece", 1)],
    "piece_placed": [(QUEUE, "piece", -1), (BOARD, "piece", 1)],
    "stored": [(BOARD, "piece", -1), (STORE, "piece", 1)],
    "fetched": [(STORE, "piece", -1), (BOARD, "piece", 1)],
    "gift_queued": [(GIFTS, "piece", 1)],
    "gift_placed": [(GIFTS, "piece", -1), (BOARD, "piece", 1)],
}
SEEN = Counter()
SIDE_PIECES = {
    piece
    for piece in content().pieces
    if piece in content().liveops.theme_of_piece
    or piece.startswith(("Side", "Activity", "GreenExp"))
}

ALL_ON = dict.fromkeys(type(content().tables.switches).model_fields, True)
# Short rounds and frequent bonuses, so that a few dozen commands reach the rare rules.
EVENTFUL = tuned(
    switches=ALL_ON,
    activities=with_rows("activities", lambda row: {"enabled": True}),
    generators=[
        r.model_copy(update={"taps": 3, "storage": 4}) for r in content().tables.generators
    ],
    skills=with_rows("skills", lambda row: {"every": 2}),
    friendship=with_rows("friendship", lambda row: {"hearts": 2}),
    merging={"percent_per_miss": 30, "sure_reward_level": 3},
)
ODDITIES = [*content().tools, "ClothingTrans05", "OrderChestA01", "DailyChest01", "PickChestA"]

CELL_COMMANDS = (Tap, Sell, Skip, Store, BuyBubble, PopBubble, Clear)
ADVERTS = (WatchForBubble, WatchForRecharge)
NUMBER_COMMANDS = (Fetch, BuyOffer, PlaceGift, SetBoost)
ERRANDS = (
    *(Finish(), Begin(), Move("a2", "c2", "minigame"), Acknowledge(), Rate(0), SkipGuide()),
    *(
        ReadLetter(1),
        CollectLetter(),
        Receive(Mail(id="a", title="A", rewards={"Coin": -70, "FoodA03": 2})),
        Rename("Mo"),
        Rename(""),
        Wear("FrameRed"),
        Wear("BadgeGhost"),
    ),
    *(
        BuyProduct("gem100"),
        Visit(),
        Introduce(),
        Join("LadderOrder"),
        Claim("WeeklyTask"),
        WatchAndClaim("OrderInterstitialAD"),
    ),
    *(BuyProduct("bp499"), Roll("MonopolyLike"), OpenStarChest(1), SeeScene("StorySeasonMerge")),
    *(
        Score("MergeMultiBoard", 50),
        PlacePiece("MergeSingleBoard/1"),
        Transfer("MergeMultiBoard/1", "b4", 2),
    ),
)
DAILY_ROUND = (
    *(Give(supply, 40) for supply in ("ShardBramble", "Treat", "Thanks", "Rosette")),
    *(Give(item, 1) for item in ("SupplyBundle", "Cinder", "Biscuit", "Thimble")),
    *(Adopt("Bramble"), Train("Bramble"), TakeAlong("Bramble"), GiveTreat("osk"), Talk("osk")),
    *(RerollChore("daily", 1), SendSled(), Wish("paws", ten=True), RerollStall()),
    *(BuyProduct("monthly_card"), *map(BuyFavour, Perk), *CLAIMS),
)
BARE_COMMANDS = (Undo, Deliver, Build, Dismiss, BuyEnergy, Expand, RefreshShop, SortWarehouse)
index = st.integers(0, 63)


def holdings(game):
    state = game.state
    books = Counter({("wallet", currency): state.wallet[currency] for currency in Currency})
    books.update((BOARD, piece.id) for piece in state.boards["main"].pieces.values())
    for _, progress in state.activities.with_boards():
        books.update((BOARD, one.id) for board in progress.boards for one in board.pieces.values())
        books.update((QUEUE, piece) for piece in progress.queue)
    books.update((STORE, piece.id) for piece in state.warehouse.pieces)
    books.update((GIFTS, piece.id) for piece in state.gifts)
    books.update({("pouch", supply): count for supply, count in state.meta.pouch.items()})
    return books


class Ledger(RuleBasedStateMachine):
    @initialize(
        preset=st.sampled_from([None, "full-board", "six-families", "six-families"]),
        tables=st.sampled_from([EVENTFUL, content()]),
        seed=st.integers(0, 99),
    )
    def begin(self, preset, tables, seed):
        self.game = Game(tables, load_preset(preset)) if preset else fresh(seed, tables)
        self.game.state.chance.seed = seed
        self.books, self.cheated, self.layouts = holdings(self.game), False, None

    def post(self, events):
        self.post_events(event.as_json() for event in events)
        layouts = {
            (run.edition.key, len(one.boards))
            for run, one in self.game.state.activities.with_boards()
        }
        if layouts != self.layouts:
            self.take_stock_of_side_boards(layouts)

    def take_stock_of_side_boards(self, layouts):
        """They are laid out and recycled whole, which test_side_boards.py accounts for."""
        self.layouts, now = layouts, holdings(self.game)
        for entry in {*self.books, *now}:
            if entry[0] in (BOARD, QUEUE) and entry[1] in SIDE_PIECES:
                self.books[entry] = now[entry]

    def post_events(self, events):
        for event in events:
            SEEN[event["type"]] += 1
            if event.get("board") == "minigame":
                continue  # Its pieces are never the player's.
            for place, field, change in POSTINGS.get(event["type"], ()):
                self.books[place, event[field]] += change
            if event["type"] == "currency_changed":
                self.books["wallet", event["currency"]] += event["amount"]
            elif event["type"] == "supply_changed":
                self.books["pouch", event["supply"]] += event["amount"]
            elif event["type"] in ("token_cashed", "pack_cashed"):
                place = event["place"] if event["place"] in (STORE, GIFTS) else BOARD
                self.books[place, event["piece"]] -= 1
            elif event["type"] == "order_served":
                for piece, cell in zip(event["pieces"], event["cells"], strict=True):
                    self.books[STORE if cell == "warehouse" else BOARD, piece] -= 1

    def play(self, command):
        refused = not self.game.allows(command)
        before = digest(self.game.state) if refused else None
        outcome = self.game.run(command)
        assert isinstance(outcome, Refusal) == refused
        SEEN[type(command), refused] += 1
        if refused:
            assert digest(self.game.state) == before
        else:
            self.cheated |= isinstance(command, Clear | Put)
            self.post(outcome)

    def cell(self, number, suits=lambda cell: True):
        """Every other time, one that suits, as a random cell would rarely be the right one."""
        cells = [*self.game.world.main_board.grid.cells, "h1"]
        fitting = [cell for cell in cells if suits(cell)] if number % 2 == 0 else []
        return fitting[number // 2 % len(fitting)] if fitting else cells[number]

    @rule(kind=st.sampled_from(CELL_COMMANDS + ADVERTS), number=index)
    def on_a_cell(self, kind, number):
        self.play(kind(self.cell(number, lambda cell: self.game.allows(kind(cell)))))

    @rule(source=index, onto=index)
    def move(self, source, onto):
        tables, board = self.game.content, self.game.world.main_board
        cell = self.cell(source, lambda cell: drop_targets(tables, board, cell))
        targets = drop_targets(tables, board, cell)
        self.play(Move(cell, self.cell(onto, targets.__contains__)))

    @rule(number=index, choice=st.integers(0, 4))
    def choose(self, number, choice):
        self.play(Choose(self.cell(number, lambda cell: self.game.allows(Choose(cell, 1))), choice))

    @rule(kind=st.sampled_from(NUMBER_COMMANDS), number=st.integers(0, 9))
    def by_number(self, kind, number):
        self.play(kind(number))

    @rule(kind=st.sampled_from([Deliver, Reroll]), back=st.integers(-1, 6))
    def on_an_order(self, kind, back):
        self.play(kind(self.game.state.orders.last_id - back))

    @rule(kind=st.sampled_from(BARE_COMMANDS))
    def bare(self, kind):
        self.play(kind())

    @rule(command=st.sampled_from(ERRANDS) | st.sampled_from(DAILY_ROUND))
    def errand(self, command):
        self.play(command)

    @rule(number=index)
    def sell_and_think_again(self, number):
        self.play(Sell(self.cell(number, lambda cell: self.game.allows(Sell(cell)))))
        self.play(Undo())

    @rule(kind=st.sampled_from([BuyBubble, PopBubble, WatchForBubble, Store, Sell]))
    def tempt_a_bubble(self, kind):
        for command in (Put("FoodA05", "a1"), Put("FoodA05", "b1"), Move("a1", "b1"), kind("a1")):
            self.play(command)

    def watch_adverts(self):
        for command in (
            Clear(),
            Put("FoodGenerator06", "d5"),
            *[Tap("d5")] * 3,
            WatchForRecharge("d5"),
        ):
            self.play(command)
        for _ in range(4):
            self.tempt_a_bubble(WatchForBubble)
        for _ in range(7):
            order = self.game.state.orders.open[0]
            for command in (*map(Put, order.pieces, ("a9", "b9", "c9")), Deliver(order.id)):
                self.play(command)
        self.play(WatchAndClaim("OrderInterstitialAD"))

    def play_the_events(self):
        """From a Wednesday in the second week, to the tower's Friday."""
        self.wait(16 * DAY)
        tower = roster(self.game.world).lives["MergeMultiBoard"]
        self.game.state.activities.stars = 100
        tower.progress.queue += ["ActivityLevelUPChess01", *["StarTowerMainChess08"] * 2]
        self.take_stock_of_side_boards(self.layouts)
        board = tower.board(1).id
        for command in (
            *[PlacePiece(board)] * 3,
            *(Tap("b3", board), Move("c3", "d3", board), Transfer(board, "d3", 2)),
            *(Put("CardPackRed01", "a1"), Tap("a1"), *ERRANDS),
        ):
            self.play(command)

    @rule(currency=st.sampled_from(list(Currency)), amount=st.integers(-600, 600))
    def give(self, currency, amount):
        self.play(Give(currency, amount))

    @rule(piece=st.sampled_from(ODDITIES) | st.sampled_from(list(content().pieces)), number=index)
    def put(self, piece, number):
        self.play(Put(piece, self.cell(number)))

    @rule(level=st.sampled_from([2, 4, 10, 32, 84]))
    def jump(self, level):
        self.play(JumpToLevel(level))

    @rule(chapter=st.sampled_from([1, 2, 3, 1000]))
    def jump_to_chapter(self, chapter):
        self.play(JumpToChapter(chapter))

    @rule(commands=st.integers(1, 25))
    def bot(self, commands):
        for _ in range(commands):
            if command := next_command(self.game):
                self.play(command)

    @rule(span=st.sampled_from([SECOND, 20 * SECOND, 5 * MINUTE, DAY]))
    def wait(self, span):
        self.post(self.game.advance(span))

    @rule()
    def reopen(self):
        before = digest(self.game.state)
        self.game = reloaded(self.game).game
        assert digest(self.game.state) == before

    @invariant()
    def the_books_balance(self):
        assert self.books == holdings(self.game)

    @invariant()
    def the_state_is_sound(self):
        faults = list(broken_invariants(self.game.world))
        excused = ("cannot be made", "no generator") if self.cheated else ()
        assert [fault for fault in faults if not any(one in fault for one in excused)] == []


TestLedger = Ledger.TestCase
TestLedger.settings = settings(max_examples=30, stateful_step_count=60)


def go_the_daily_round():
    """Too early, and then on three days of the cup."""
    machine = Ledger()
    machine.begin(None, EVENTFUL, 1)
    for command in DAILY_ROUND:
        machine.errand(command)
    machine.begin("level-35", EVENTFUL, 1)
    for days in (2, 2, 2, 1):
        machine.wait(days * DAY)
        for currency in Currency:
            machine.give(currency, 1000)
        for command in DAILY_ROUND:
            machine.errand(command)
        machine.bot(60)
        machine.the_books_balance()
        machine.the_state_is_sound()


def test_a_tour_of_the_machines_rules_reaches_every_command_and_every_posting():
    """Random play proves little about a rule that it never reaches."""
    SEEN.clear()
    for preset in (None, "six-families"):
        machine = Ledger()
        machine.begin(preset, EVENTFUL, 1)
        for command in 2 * ERRANDS:
            machine.errand(command)
        for kind in BARE_COMMANDS:
            machine.bare(kind)
        for n in range(63, -1, -1):
            machine.put(ODDITIES[n % len(ODDITIES)], n)
            machine.move(n, n // 2 * 2)
            machine.choose(n, n % 3)
            for turn in (2 * n, 2 * n + 1):
                machine.on_a_cell(CELL_COMMANDS[turn % len(CELL_COMMANDS)], n)
            machine.by_number(NUMBER_COMMANDS[n % 4], n // 4 % 10)
            machine.on_an_order((Deliver, Reroll)[n % 2], n % 7)
            machine.bare(BARE_COMMANDS[n % 8])
            machine.tempt_a_bubble((BuyBubble, PopBubble, WatchForBubble)[n % 3])
            machine.on_a_cell(WatchForRecharge, n)
            machine.sell_and_think_again(n)
            machine.give("Gem", 40 - n)
            machine.bot(3)
            machine.wait(20 * SECOND)
            machine.the_books_balance()
            machine.the_state_is_sound()
        machine.wait(DAY)
        machine.give("Energy", 50)
        machine.watch_adverts()
        machine.errand(Visit())
        machine.give("Coin", 500)
        machine.bare(Build)
        for chapter in (2, 1000):
            machine.jump_to_chapter(chapter)
        for level in (10, 40, 84):
            machine.jump(level)
            machine.errand(Rate(0))
        machine.errand(Begin("1001_1"))
        machine.bare(Dismiss)
        machine.watch_adverts()
        for command in (Put("ToyGenerator02", "a1"), Store("a1"), Clear("a1"), PlaceGift()):
            machine.play(command)
        machine.the_books_balance()
        machine.on_a_cell(Clear, 63)
        machine.game.state.move_to(START + DAY)
        machine.game = Game(EVENTFUL, machine.game.state)
        machine.play_the_events()
        machine.the_books_balance()
    go_the_daily_round()
    verbs = (VERBS | META_VERBS).values()
    commands = {verb.command for verb in verbs if isinstance(verb.command, type)}
    commands |= {Give, Receive}
    assert [kind for kind in commands if not SEEN[kind, False]] == [], "these were never allowed"
    assert [kind for kind in commands if not SEEN[kind, True]] == [], "these were never refused"
    assert [kind for kind in POSTINGS if not SEEN[kind]] == [], "these never happened"
