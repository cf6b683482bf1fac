import pytest

from rules.errors import Illegal
from rules.skirmish import commands, fixes
from tests.rules.skirmish.builder import RULES, Table


def order_of_play(table, activations):
    sides = []
    for _ in range(activations):
        sides.append(table.to_move[0])
        waiting = table.state.waiting(table.state.to_move)
        table.move(table.state.minis[waiting[0]].name, "done")
    return "".join(sides)


def test_sides_alternate_and_the_one_with_most_minis_starts():
    table = Table("A A1 south", "B C1 south; C E1 south; D G1 south", "E I1 south").next_round()
    assert order_of_play(table, 6) == "BGRBB" + "B"


def test_a_tie_for_the_start_rotates():
    assert (
        order_of_play(Table("A A1 south", "B C1 south", "C E1 south"), 9) == "RBG" + "BGR" + "GRB"
    )


def test_with_whole_side_a_side_activates_all_its_minis_at_once():
    table = Table("A A1 south; B C1 south", "C E1 south; D G1 south", whole_side=True)
    duty = RULES.duties(table.state)
    assert RULES.duties(table.move("A", "done").state) == duty
    assert order_of_play(table, 3) == "RBB"


def test_a_mini_acts_again_with_what_is_left_until_it_is_done():
    table = Table("Tom A1 south; Pal C1 south").move("Tom", "hold")
    assert table.move("Tom", "3f").move("Tom", "2f").ma("Tom") == 3
    with pytest.raises(Illegal, match="Tom is still active"):
        table.move("Pal", "f")
    assert table.done().to_move == "Blue"
    with pytest.raises(Illegal, match=r"Blue.*s turn"):
        table.move("Pal", "f")
    with pytest.raises(Illegal, match="Tom has had its activation"):
        table.done().move("Tom", "f")


def test_done_with_no_active_mini_asks_which():
    with pytest.raises(Illegal, match="No mini is active"):
        Table("Tom A1 south; Pal C1 south").done()


def test_a_side_cannot_move_another_s_mini():
    with pytest.raises(Illegal, match="belongs to Blue"):
        commands.move(Table("Tom A1 south").state, 0, "Bystander", "f", None)


def test_the_last_team_with_a_mini_in_action_wins():
    table = Table("Tom D4 south", "Imp D5 north 1", "Pal A1 south", teams=("Sun", None, "Sun"))
    assert not table.attack("Tom", "Imp", 6).state.finished
    assert "Red and Green win!" in table.apply(fixes.harm(table.state, "Imp", 1)).text


@pytest.mark.parametrize(("hp", "winners"), [(0, (1,)), (1, ())])
def test_after_the_last_round_the_most_minis_standing_win(hp, winners):
    table = Table(f"A A1 south; B C1 south {hp}", "C E1 south; D G1 south", last_round=2)
    table.next_round().run(commands.hold, 0, False)
    assert not table.state.finished
    assert table.run(commands.hold, 1, False).state.result.winners == winners


def test_a_draw_needs_every_side_in_action():
    table = Table("A A1 south", "B C1 south", "C E1 south")
    for seats, agreed in (([0, 1], True), ([2], False), ([2], True), ([0], True)):
        assert not table.apply(commands.offer_draw(table.state, seats, agreed)).state.finished
    assert "The game is a draw" in table.apply(commands.offer_draw(table.state, [1], True)).text


def test_a_side_that_concedes_leaves_the_others_to_play_on():
    table = Table("A A1 south", "B C1 south", "C E1 south").move("A", "f").run(fixes.concede, 0)
    assert (table["A"].at, table.to_move) == (None, "Blue")
    with pytest.raises(Illegal, match="already out"):
        table.run(fixes.concede, 0)
    assert table.run(fixes.concede, 2).state.result.winners == (1,)


@pytest.mark.parametrize(("seat", "to_move"), [(0, "Blue"), (1, "Red")])
def test_conceding_ends_a_sweep(seat, to_move):
    table = Table("Big (2x3) D1 south", "Imp D4 north", "Far L12 north").move("Big", "2f")
    assert (table.run(fixes.concede, seat).state.sweep, table.to_move) == (None, to_move)


class TestFixes:
    def test_harm_downs_the_active_mini_and_ends_its_activation(self):
        table = Table("Tom A1 south").move("Tom", "f")
        table.apply(fixes.harm(table.state, "Tom", 3))
        assert (table["Tom"].downed, table.to_move) == (True, "Blue")

    def test_healing_stops_at_starting_hp(self):
        table = Table("Tom A1 south 0")
        assert table.apply(fixes.heal(table.state, "Tom", 9))["Tom"].hp == 3
        with pytest.raises(Illegal, match="all its 3 HP"):
            fixes.heal(table.state, "Tom", 1)

    @pytest.mark.parametrize("amount", [0, -1, 10**30])
    def test_an_absurd_amount_is_refused(self, amount):
        with pytest.raises(Illegal, match="from 1 to 100"):
            fixes.harm(Table("Tom A1 south").state, "Tom", amount)

    def test_a_removed_mini_can_be_brought_back(self):
        table = Table("Tom A1 south; Rider (1x2) F5 north")
        table.apply(fixes.remove(table.state, "Tom"))
        with pytest.raises(Illegal, match="Rider is on F6"):
            fixes.place(table.state, "Tom", "F6", None)
        table.apply(fixes.place(table.state, "Tom", "b2", "e"))
        assert (table.at("Tom"), table["Tom"].hp) == ("B2 east", 1)
        assert (
            table.apply(fixes.place(table.state, "Rider", None, "west")).at("Rider") == "E6:F6 west"
        )

    def test_switching_altitude_off_brings_fliers_down(self):
        table = Table("Bat (flying) A1 south", altitude=True).move("Bat", "up 2")
        assert table.apply(RULES.configure(table.state, "altitude", False))["Bat"].altitude == 0
        assert RULES.settings(table.state)["altitude"] == "off"
