import pytest

from rules.errors import Illegal, Unreadable
from rules.table import fixes, outcomes, victory
from rules.table.checks import check_table
from rules.table.ruleset import TableRules
from tests.rules.table.builder import area, blue, course, element, moved, red, refusal, table, where

FIGHT = {"A": red("4Bd", 600, 1000), "X": blue("4Bd", 600, 1000)}
CAMPS = area("camp", 0, 0, 300, 200, side=0), area("camp", 0, 2200, 300, 2400, side=1)


def after(state, who, result, seat=0):
    return outcomes.report(state, seat, who, result).state


def forced(state, who, result):
    return outcomes.report(state, 0, who, result).events[0].forced


@pytest.mark.parametrize(("code", "paces"), [("4Bd", 60), ("3Cv", 120), ("El", 160), ("6Kn", 160)])
def test_a_recoil_or_pursuit_is_the_bases_depth_and_at_most_a_base_width(code, paces):
    state = table(A=red(code, 600, 1000))
    assert where(after(state, "A", "recoil"), "A") == (600, 1000 - paces, 0)
    assert where(after(state, "A", "pursue"), "A") == (600, 1000 + paces, 0)
    assert after(state, "A", "recoil").purse == state.purse


def test_a_recoil_pushes_friends_that_face_the_same_way():
    behind = {"B": red("3Cv", 680, 920), "C": red("4Bd", 800, 800), "D": red("4Bd", 440, 940)}
    state = after(table(**FIGHT, **behind), "A", "recoil")
    assert [element(state, tag).at[1] for tag in "ABCD"] == [940, 880, 760, 940]


@pytest.mark.parametrize(
    ("terrain", "others", "obstacle"),
    [
        ([], {"B": red("4Bd", 600, 881, 1)}, "B"),
        ([], {"B": red("4Bd", 600, 821, 180)}, "B"),
        ([], {"Y": blue("4Bd", 600, 881, 0)}, "Y"),
        ([], {"B": red("4Bd", 600, 940), "Y": blue("4Bd", 600, 821, 0)}, "Y"),
        ([area("waterway", 0, 0, 900, 881)], {}, "a waterway"),
    ],
)
def test_a_blocked_recoil_is_told_and_moves_nobody(terrain, others, obstacle):
    state = table(*terrain, **FIGHT, **others)
    assert forced(state, "A", "recoil").obstacle == obstacle
    assert after(state, "A", "recoil").elements == state.elements


def test_a_recoil_that_just_fits_is_not_blocked():
    assert forced(table(**FIGHT, Y=blue("4Bd", 600, 880, 0)), "A", "recoil").moved
    assert forced(table(A=red("4Bd", 600, 120)), "A", "recoil").moved
    assert forced(table(A=red("4Bd", 600, 119)), "A", "recoil").obstacle == "the table's edge"


def test_fleeing_is_a_recoil_an_about_turn_and_a_full_move():
    assert where(after(table(A=red("3Cv", 600, 1000)), "A", "flee"), "A") == (600, 360, 180)


def test_fleeing_stops_at_what_it_cannot_pass_and_slows_in_bad_going():
    def flight(*terrain, code="3Cv", **others):
        return forced(table(*terrain, A=red(code, 600, 1000), **others), "A", "flee")[1:]

    assert flight(B=red("4Bd", 600, 600)) == (160, "B")
    assert flight(B=red("2Ps", 600, 600)) == (400, None)
    assert flight(B=red("2Ps", 600, 450)) == (310, "B")
    assert flight(area("wood", 0, 0, 900, 700)) == (200, "bad going")
    assert flight(area("wood", 0, 0, 900, 500)) == (260, "bad going")


def test_a_pursuit_stops_in_contact():
    state = after(table(A=red("3Kn", 600, 1000), X=FIGHT["X"]), "X", "recoil")
    assert where(after(state, "A", "pursue"), "A") == (600, 1060, 0)


def test_turning_to_face_an_attack_on_the_flank_or_rear():
    flank = table(A=red("4Bd", 680, 1080, 270), X=FIGHT["X"], Y=blue("4Bd", 600, 1060))
    turned = after(flank, "X", "turn to face")
    assert (where(turned, "X"), where(turned, "Y")) == ((680, 1080, 90), (620, 1080, 90))
    rear = table(A=red("4Bd", 600, 1060, 180), X=FIGHT["X"])
    assert where(after(rear, "X", "turn to face"), "X") == (600, 1060, 0)


def test_an_element_does_not_turn_when_unattacked_or_engaged_to_its_front():
    with pytest.raises(Illegal, match="No enemy"):
        after(table(**FIGHT), "X", "turn to face")
    with pytest.raises(Illegal, match="engaged to its front"):
        after(table(**FIGHT, B=red("4Bd", 680, 1080, 270)), "X", "turn to face")


def test_only_the_movers_roll_or_outcome_closes_the_moves():
    state, rules = table(**FIGHT), TableRules()
    assert moved(after(state, "A", "recoil", seat=1), "G", "forward 9")
    assert moved(rules.after_combat_roll(state, 1).state, "G", "forward 9")
    for closed in (after(state, "X", "recoil"), rules.after_combat_roll(state, 0).state):
        assert "closes this bound's moves" in refusal(closed, "G", "forward 9")
        assert not victory.end_bound(closed, 0).state.moves_closed


def test_a_late_outcome_does_not_close_the_next_bound():
    waiting = victory.end_bound(table(**FIGHT), 0).state
    assert not after(waiting, "X", "recoil", seat=1).moves_closed


def test_an_unknown_result_is_refused_with_the_nearest():
    with pytest.raises(Unreadable, match="recoil"):
        after(table(**FIGHT), "A", "recoyl")


def winner(*lost):
    armies = {f"R{n}": red("4Bd", 200 + 160 * n, 600) for n in range(6)}
    armies |= {f"B{n}": blue("4Bd", 200 + 160 * n, 1800) for n in range(6)}
    state = table(*CAMPS, **armies, S=red("SCh", 2000, 600))
    for who in lost:
        state = after(state, who, "camp taken" if "camp" in who else "destroyed")
    assert not state.finished
    check_table(state)
    return victory.end_bound(state, 0).state.winner


@pytest.mark.parametrize(
    ("lost", "expected"),
    [
        ("R0 R1 R2", None),
        ("R0 R1 R2 R3", 1),
        ("B0 B1 B2 B3", 0),
        ("R0 R1 R2 R3 B0 B1 B2 B3", None),
        ("R0 R1 R2 R3 B0 B1 B2 B3 B4", 0),
        ("G", 1),
        ("G B0", None),
        ("G R0 B0", 1),
        ("R0 R1 R2 S", None),
        ("R0 Redcamp", None),
        ("R0 R1 Redcamp", 1),
    ],
)
def test_a_side_is_beaten_at_the_end_of_a_bound(lost, expected):
    assert winner(*lost.split()) == expected


def test_a_side_with_nothing_left_is_beaten():
    state = after(after(table(X=FIGHT["X"]), "X", "destroyed"), "G", "destroyed")
    assert victory.end_bound(state, 0).state.winner == 1


def test_a_camp_is_named_by_its_side_or_by_who_fought_at_it():
    state = table(*CAMPS, A=red("4Bd", 200, 2200), B=red("4Bd", 200, 260))
    for who, lost in (("Blue camp", (False, True)), ("A", (False, True)), ("B", (True, False))):
        assert after(state, who, "camp taken").camps_lost == lost
    taken = after(state, "blue", "camp taken")
    with pytest.raises(Illegal, match="already"):
        after(taken, "A", "camp taken")
    assert after(taken, "Blue's camp", "camp retaken").camps_lost == (False, False)
    with pytest.raises(Illegal, match="no camp"):
        after(table(), "Blue", "camp taken")


def test_the_host_places_turns_removes_and_restores():
    state = table(**FIGHT)
    assert where(fixes.fix_position(state, "A", "2000,2000", "east").state, "A") == (2000, 2000, 90)
    assert where(fixes.fix_position(state, "G", None, "180").state, "G") == (1200, 10, 180)
    assert where(fixes.fix_position(state, "G", "attack X rear", None).state, "G") == (
        600,
        1060,
        180,
    )
    gone = fixes.fix_remove(state, "G").state
    assert (gone.commanders[0].general_lost, victory.losses(gone, 0)) == (True, 1)
    back = fixes.fix_position(gone, "G", "behind A", None).state
    assert (back.commanders[0].general_lost, victory.losses(back, 0)) == (False, 0)
    with pytest.raises(Illegal, match="on top of"):
        fixes.fix_position(state, "A", "forward 10", None)


def test_a_flight_that_ends_at_a_river_says_so():
    # It recoils from 1000 to 880, so it sets off with its front at 760.
    state = table(course("river", (0, 600), (2400, 600)), A=red("2LH", 600, 1000))
    fled = forced(state, "A", "flee")
    assert (round(fled.paces), fled.obstacle) == (160, "the river")
