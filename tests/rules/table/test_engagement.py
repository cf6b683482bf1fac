import pytest

from rules.table.contact import contacts, overlaps
from rules.table.geometry import Edge
from tests.rules.table.builder import blue, event, impossible, moved, red, refusal, table, where

ENEMY = blue("4Bd", 600, 1000)
FIGHT = {"A": red("4Bd", 600, 1000), "X": ENEMY}


@pytest.mark.parametrize(
    ("start", "edge", "end"),
    [
        ((640, 800, 10), "front", (600, 1000, 0)),
        ((900, 1100, 270), "left", (680, 1080, 270)),
        ((300, 1100, 90), "right", (520, 1080, 90)),
        ((640, 1300, 170), "rear", (600, 1060, 180)),
    ],
)
def test_attack_makes_legal_contact_with_the_enemys_own_edge(start, edge, end):
    state = table(A=red("3Cv", *start), X=ENEMY)
    for order in (f"attack X {edge}", "attack X"):
        assert where(moved(state, "A", order), "A") == end
        assert [each.edge.word for each in event(state, "A", order).contacts] == [edge]


def test_contact_needs_its_corners_matched_within_a_pace():
    def onto_rear(x):
        return table(A=red("3Cv", x, 1200, 180), X=ENEMY)

    assert event(onto_rear(601), "A", "forward 139").contacts
    assert not event(onto_rear(601), "A", "forward 138").contacts
    assert "out of line" in refusal(onto_rear(602), "A", "forward 140")
    assert "out of line" in refusal(table(A=red("3Cv", 800, 1040, 270), X=ENEMY), "A", "f 120")


def test_a_corner_may_not_be_pushed_into_an_enemy():
    state = table(A=red("3Cv", 600, 1300, 170), X=ENEMY)
    after = moved(state, "A", "forward max")
    assert not contacts(after)
    assert 1 < after.army(0)[1].base.distance(after.army(1)[1].base) <= 2


def test_a_flank_attack_may_run_on_along_the_rank_behind():
    state = table(A=red("3Cv", 900, 1080, 270), X=ENEMY, Y=blue("4Bd", 600, 1060))
    assert len(event(state, "A", "attack X left").contacts) == 2


def test_max_ends_in_exact_contact_when_lined_up():
    state = table(A=red("4Bd", 600, 852.37), X=ENEMY)
    assert where(moved(state, "A", "forward max"), "A") == (600, 1000, 0)


@pytest.mark.parametrize("code", ["Art", "WWg", "Lit"])
def test_artillery_and_war_wagons_cannot_move_into_contact(code):
    state = table(A=red(code, 600, 900), X=ENEMY)
    assert "cannot move into contact" in refusal(state, "A", "attack X")
    assert where(moved(state, "A", "forward max"), "A") == (600, 998, 0)


def test_the_zone_of_control_is_one_base_width_deep_and_wide():
    state = table(A=red("4Bd", 640, 700), B=red("3Cv", 440, 700), X=ENEMY)
    assert where(moved(state, "A", "forward max"), "A") == (640, 840, 0)
    assert "X's zone of control" in refusal(state, "A", "forward 141")
    assert moved(state, "B", "forward 400")
    assert "zone of control" in refusal(state, "B", "forward 200, right 1")


def test_the_zone_cannot_be_crossed():
    state = table(A=red("3Cv", 420, 900), X=ENEMY)
    assert "would enter X's zone" in refusal(state, "A", "right 360")


def test_in_the_zone_an_element_may_contact_line_up_or_go_straight_back():
    state = table(A=red("4Bd", 640, 900), X=ENEMY)
    assert where(moved(state, "A", "attack X"), "A") == (600, 1000, 0)
    assert where(moved(state, "A", "face X"), "A") == (600, 900, 0)
    assert moved(state, "A", "back 20")
    for order in ("forward 20", "right 150", "about", "back 100, left 2"):
        assert "starts in X's zone" in refusal(state, "A", order)


def test_max_does_not_spend_a_pip_on_the_pace_of_slack_in_lining_up():
    assert "No move that way is legal" in impossible(
        table(A=red("4Bd", 600, 900), X=ENEMY), "A", "left max"
    )


def test_going_straight_back_is_only_for_those_who_start_in_the_zone():
    assert "would enter" in refusal(table(A=red("4Bd", 640, 700, 180), X=ENEMY), "A", "back 100")


def test_another_base_screens_the_zone():
    behind = {"A": red("4Bd", 600, 900), "X": ENEMY}
    assert "zone of control" in refusal(table(**behind), "A", "left 200")
    assert moved(table(**behind, B=red("4Bd", 600, 1000)), "A", "left 200")
    assert "zone of control" in refusal(table(**behind, B=red("4Bd", 700, 980)), "A", "left 200")


def test_an_element_in_two_zones_may_answer_either_but_no_third():
    line = {"X": ENEMY, "Y": blue("4Bd", 760, 1000), "Z": blue("4Bd", 440, 1000)}
    state = table(A=red("3Cv", 660, 900), **line)
    assert moved(state, "A", "attack X")
    assert moved(state, "A", "attack Y")
    assert "starts in X's zone" in refusal(state, "A", "attack Z")


def test_breaking_off_is_straight_back_at_least_200():
    state = table(**FIGHT)
    assert where(moved(state, "A", "back 200"), "A") == (600, 800, 0)
    assert where(moved(state, "A", "back max"), "A") == (600, 800, 0)
    assert "at least 200 paces, not 199" in refusal(state, "A", "back 199")
    assert "can only break off" in refusal(state, "A", "left 200")
    assert "can only break off" in impossible(state, "A", "left max")


def test_an_engaged_element_cannot_leave_with_a_group():
    state = table(**FIGHT, B=red("4Bd", 760, 1000))
    assert "A group cannot go backwards" in refusal(state, "A, B", "back 200")
    assert "can only break off: alone" in refusal(state, "A, B", "forward 200")


@pytest.mark.parametrize(
    ("holder", "word"), [(blue("4Bd", 680, 920, 270), "flank"), (blue("4Bd", 600, 940, 0), "rear")]
)
def test_an_element_held_in_flank_or_rear_cannot_break_off(holder, word):
    assert f"held in {word} by Y" in refusal(table(**FIGHT, Y=holder), "A", "back 200")


def test_an_element_in_overlap_closes_the_door_without_measuring():
    state = table(**FIGHT, B=red("6Bd", 760, 1000))
    assert [(each.attacker.tag, each.edge) for each in overlaps(state)] == [("B", Edge.LEFT)]
    assert where(moved(state, "B", "attack X left"), "B") == (680, 1080, 270)
    assert event(state, "B", "attack X").measure.exempt == "closing the door"


def test_only_an_overlap_closes_the_door():
    apart = table(**FIGHT, B=red("6Bd", 760, 998))
    assert "would travel" in refusal(apart, "B", "attack X left")
    no_fight = table(X=ENEMY, B=red("6Bd", 760, 1000))
    assert "would travel" in refusal(no_fight, "B", "attack X left")
    assert "would travel" in refusal(table(**FIGHT, B=red("6Bd", 760, 1000)), "B", "attack X right")


def test_contacts_lists_each_fight_once():
    state = table(**FIGHT, Y=blue("4Bd", 680, 920, 270))
    listed = [(each.attacker.tag, each.target.tag, each.edge) for each in contacts(state)]
    assert listed == [("A", "X", Edge.FRONT), ("Y", "A", Edge.RIGHT)]
