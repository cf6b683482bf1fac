import pytest

from rules.errors import Illegal, Unreadable
from rules.skirmish import commands, fixes, queues
from rules.skirmish.state import MOST_PLANS
from tests.rules.skirmish.builder import RULES, Table, ground


def queued(table, who, order=None, target=None, using=None):
    step = queues.add(table.state, table[who].side, who, order, target, using)
    assert step.receipt
    assert not step.events
    return table.apply(step)


def two_a_side(**options):
    return Table("Tom D1 south; Pal A1 south", "Imp D6 north; Elf H6 north", **options)


def test_each_queued_order_runs_when_its_turn_comes():
    table = queued(queued(two_a_side(), "Imp", "approach Tom", "Tom"), "Elf", "2n")
    table.move("Tom", "done", 5)
    assert (table.at("Imp"), table["Tom"].hp, table.at("Elf")) == ("D2 north", 2, "H6 north")
    assert (table.to_move, table.step.final) == ("Red", True)
    assert table.done().at("Elf") == "H4 north"


def test_both_sides_queues_run_on_into_the_next_round():
    table = two_a_side()
    for who in ("Pal", "Imp", "Elf", "Imp"):
        queued(table, who, "forward 1")
    table.move("Tom", "done")
    assert (table.state.round, table.at("Imp"), table.to_move) == (2, "D4 north", "Red")


def test_the_first_illegal_order_stops_the_queue_whole_and_pings_its_owner():
    table = queued(queued(two_a_side(), "Imp", "north 4", "Tom"), "Elf", "2n")
    table.move("Tom", "east 1, done")
    assert (table.at("Imp"), table.at("Elf")) == ("D6 north", "H6 north")
    assert RULES.duties(table.state)[0].seat == 1
    assert "Imp" not in table.text
    assert "the range is 2" in table.state.sides[1].stopped
    assert table.run(queues.run, 1).at("Elf") == "H4 north"


def test_an_order_for_a_mini_that_has_been_downed_since_is_not_reinterpreted():
    table = queued(two_a_side(), "Imp", "forward 1")
    table.apply(fixes.harm(table.state, "Imp", 3)).move("Tom", "done")
    assert "been downed" in table.state.sides[1].stopped


def test_a_queued_attack_uses_every_weapon_and_a_spell_can_be_queued():
    table = Table(
        "Tom D4 south; Pal A1 south", "Imp (axe, sword) D5 north; Mage (mage shield) H8 north"
    )
    queued(queued(table, "Imp", target="Tom"), "Mage", using="mage shield")
    assert table.move("Tom", "done", 3, 3)["Tom"].hp == 1
    assert "Mage casts mage shield" in table.done().text


def test_a_queued_move_waits_for_a_sweep_and_then_attacks():
    table = Table("Tom D5 south; Pal A1 south", "Big (2x3) D6 north")
    queued(table, "Big", "forward 1", "Tom").move("Pal", "done").escape("Tom", "north", 6)
    assert (table["Tom"].hp, table.to_move, table.state.sides[1].queue) == (2, "Red", ())


def test_a_queue_made_during_one_s_own_turn_waits_to_be_started():
    table = queued(two_a_side(), "Pal", "2f").move("Tom", "forward 1")
    assert table.at("Pal") == "A1 south"
    assert table.done().move("Imp", "done").at("Pal") == "A3 south"


def test_a_preview_never_runs_a_queue():
    state = queued(two_a_side(), "Imp", "2n").state
    assert RULES.preview(state, 0, "Tom", "done").state.minis[2].at == (3, 5)


def test_a_queue_is_secret_and_leaves_with_its_player():
    plain, state = two_a_side().state, queued(two_a_side(), "Imp", "2n").state
    assert RULES.seen_by(state, 0) == RULES.seen_by(state, None) == RULES.vacate(state, 1) == plain
    assert RULES.seen_by(state, 1) == state
    assert RULES.duties(state) == RULES.duties(plain)


def test_an_undo_keeps_the_queue_as_it_now_is():
    table = queued(two_a_side(), "Imp", "2n")
    earlier = table.state
    queued(table.move("Tom", "2f").apply(queues.remove(table.state, 1, 1)), "Elf", "1n")
    assert RULES.restore(table.state, earlier) == queued(two_a_side(), "Elf", "1n").state


def test_a_mistake_is_refused_as_it_is_queued():
    table = two_a_side()
    with pytest.raises(Unreadable, match="forward"):
        queued(table, "Imp", "foward 2")
    with pytest.raises(Illegal, match="not downed"):
        queued(table, "Imp", "recover")
    with pytest.raises(Illegal, match=r"Give a .target"):
        queued(table, "Imp", using="sword")
    for _ in range(MOST_PLANS):
        queued(table, "Imp")
    with pytest.raises(Illegal, match=f"at most {MOST_PLANS}"):
        queued(table, "Imp")


def test_holding_passes_the_rest_of_the_round():
    table = two_a_side().move("Tom", "f").run(commands.hold, 0, True)
    assert table.move("Imp", "done").to_move == "Blue"
    assert (table.done().state.round, table.state.waiting(0)) == (2, [0, 1])


def test_a_side_may_hold_out_of_turn_and_keeps_what_it_has_queued():
    table = queued(two_a_side(), "Elf", "2n").run(commands.hold, 1, True).move("Tom", "done")
    assert (table.at("Elf"), table.state.waiting(1)) == ("H4 north", [])


def test_held_downed_minis_try_recovery_each_in_its_turn():
    table = Table("A A1 south 0; B C1 south 0", "Imp D6 north; Elf H6 north", board=ground())
    assert table.run(commands.hold, 0, True, rolls=[5])["A"].hp == 1
    assert table.move("Imp", "done", 6)["B"].hp == 1
