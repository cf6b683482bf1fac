from fractions import Fraction

import pytest

from rules.errors import Illegal
from rules.skirmish import commands, suggestions
from rules.skirmish.commands import Strike
from rules.skirmish.sight import squares_between
from tests.rules.skirmish.builder import Table, ground


def test_melee_is_free_and_hits_for_one_when_the_die_reaches_defence():
    table = Table("Tom D4 south", "Imp (light) D5 north")
    assert table.hits_on("Tom", "Imp") == "456"
    assert (table.attack("Tom", "Imp", 4)["Imp"].hp, table.spent) == (2, 0)


@pytest.mark.parametrize(
    ("square", "why"),
    [("E4", "not straight ahead.*face east"), ("E5", "range is 2"), ("D6", "range is 2")],
)
def test_melee_is_only_against_the_square_ahead(square, why):
    with pytest.raises(Illegal, match=why):
        Table("Tom D4 south", f"Imp {square} north").attack("Tom", "Imp")


def test_a_refusal_names_the_attacks_that_would_be_legal():
    with pytest.raises(Illegal, match="It could attack Near with its sword"):
        Table("Tom D4 south", "Near D5 north; Far D9 north").attack("Tom", "Far")


def test_a_large_mini_strikes_along_its_front_edge_and_may_have_more_reach():
    table = Table("Ogre (2x2, reach 3) D4 south", "Near E6 north; Far D8 north; Wide F6 north")
    assert table.hits_on("Ogre", "Near") == table.hits_on("Ogre", "Far") == "3456"
    with pytest.raises(Illegal, match="not straight ahead"):
        table.attack("Ogre", "Wide")


def test_a_wall_stops_reach():
    with pytest.raises(Illegal, match="a wall is in the way"):
        Table("Tom (spear) D4 south", "Imp D6 north", board=ground(walls="D5")).attack("Tom", "Imp")


def test_a_profile_may_add_to_hit_and_to_damage():
    table = Table("Ogre (2x2, +1 to hit, +1 damage) D4 south", "Imp (heavy) D6 north")
    assert table.attack("Ogre", "Imp", 4)["Imp"].hp == 1


def test_a_natural_six_always_hits_and_a_natural_one_always_misses():
    table = Table("Tom (+5 to hit, sword, sword) D4 south", "Imp D5 north")
    assert "miss, as a natural 1 always misses" in table.attack("Tom", "Imp", 1).text
    assert Table("Tom D4 south", "Imp (Defence 9) D5 north").hits_on("Tom", "Imp") == "6"


def test_a_reply_shows_the_die_each_modifier_and_the_defence():
    table = Table("Tom (drow, bow) A1 south", "Imp (light, shield) A10 north").attack(
        "Tom", "Imp", 5
    )
    assert "5 (−1 range 9, +1 drow) = 5 against Defence 6 (4, +2 shield): miss" in table.text


def test_each_held_weapon_attacks_once_a_round():
    table = Table("Tom (sword, axe) D4 south", "Imp D5 north").attack("Tom", "Imp", 1)
    assert "with its axe" in table.text
    with pytest.raises(Illegal, match="used once this round"):
        table.attack("Tom", "Imp", 1).attack("Tom", "Imp")
    assert table.next_round().done().attack("Tom", "Imp", 3)["Imp"].hp == 2


def test_a_backstab_is_from_directly_behind():
    assert Table("Tom D4 south", "Imp D5 south").hits_on("Tom", "Imp") == "23456"
    assert Table("Tom D4 south", "Imp D5 east").hits_on("Tom", "Imp") == "3456"
    assert Table("Tom D4 south", "Imp D5 south 0").hits_on("Tom", "Imp") == "3456"


def test_a_mini_cannot_attack_its_own_team():
    with pytest.raises(Illegal, match="same side"):
        Table("Tom D4 south; Pal D5 north").attack("Tom", "Pal")


def test_a_shot_costs_four_and_doubles_for_adjacent_enemies():
    assert Table("Tom (bow) D1 south", "Imp D5 north").attack("Tom", "Imp", 1).spent == 4
    with pytest.raises(Illegal, match=r"costs 8 MA \(doubled by Foe\), and Tom has 6 left"):
        Table("Tom (light, bow) D1 south", "Imp D5 north; Foe C1 east").attack("Tom", "Imp")


def test_the_front_arc_is_three_five_seven_squares_wide():
    def can_shoot(square):
        table = Table("Tom (bow) F6 north", f"Imp {square} north")
        return bool(suggestions.targets(table.state, 0, "Tom", None, "", casting=False))

    rows = [
        "".join(c for c in "ABCDEFGHIJK" if f"{c}{r}" != "F6" and can_shoot(f"{c}{r}"))
        for r in range(3, 8)
    ]
    assert rows == ["CDEFGHI", "DEFGH", "EFG", "", ""]


@pytest.mark.parametrize(
    ("target", "faces"),
    [("C4 north", "3456"), ("D4 north", "456"), ("D4 north 0", "56"), ("F8 north", "56")],
)
def test_each_full_increment_is_minus_one_and_doubled_against_a_downed_target(target, faces):
    assert Table("Tom (pistol) A1 south", f"Imp {target}").hits_on("Tom", "Imp") == faces


def test_each_ally_next_to_the_target_is_minus_one():
    table = Table("Tom (bow) D1 south; A C5 east; B E5 west; C E6 west", "Imp D5 north")
    assert table.hits_on("Tom", "Imp") == "56"


def test_walls_and_minis_block_line_of_sight():
    with pytest.raises(Illegal, match="no line of sight, as D3 is a wall"):
        Table("Tom (bow) D1 south", "Imp D5 north", board=ground(walls="D3")).attack("Tom", "Imp")
    with pytest.raises(Illegal, match="no line of sight, as Pal is on D3"):
        Table("Tom (bow) D1 south; Pal D3 south", "Imp E5 north").attack("Tom", "Imp")


@pytest.mark.parametrize(
    ("tom", "wall", "imp"),
    [
        ("A1 south", "B3", "C5"),
        ("BL1 south", "BK3", "BJ5"),
        ("BL64 west", "BJ64", "A64"),
        ("A5 north", "B3", "C1"),
        ("F1 west", "E1", "A2"),
    ],
)
def test_line_of_sight_is_blocked_in_every_direction(tom, wall, imp):
    table = Table(f"Tom (bow) {tom}", f"Imp {imp} north", board=ground(64, walls=wall))
    with pytest.raises(Illegal, match=f"{wall} is a wall"):
        table.attack("Tom", "Imp")


def test_a_flier_aloft_sees_over_minis():
    table = Table("Bat (flying, bow) D1 south; Pal D3 south", "Imp D5 north", altitude=True)
    assert table.move("Bat", "up 1").hits_on("Bat", "Imp") == "3456"


def test_touching_a_corner_does_not_block_line_of_sight():
    table = Table("Tom (bow) A1 south", "Imp C3 north", board=ground(walls="A2 B1 B3 C2"))
    assert table.hits_on("Tom", "Imp") == "3456"


def test_any_square_of_a_large_mini_gives_line_of_sight():
    table = Table("Tom (bow) D1 south", "Ogre (3x1) D5 north", board=ground(walls="D4"))
    assert table.hits_on("Tom", "Ogre") == "3456"


def test_a_line_crosses_exactly_the_squares_whose_insides_it_meets():
    for x in range(-6, 7):
        for y in range(-6, 7):
            # Points that are never on a grid line, and close enough to miss no square.
            along = [Fraction(2 * n + 1, 2 * 720) for n in range(720)]
            crossed = {(round(x * part), round(y * part)) for part in along} - {(0, 0), (x, y)}
            assert set(squares_between((0, 0), (x, y))) == crossed


def test_deep_water_allows_no_attacks_and_gives_minus_two_defence():
    board = ground(deep="D5")
    assert (
        Table("Tom D4 south", "Imp (heavy) D5 north", board=board).hits_on("Tom", "Imp") == "3456"
    )
    assert (
        Table("Tom D4 south", "Bat (flying, heavy) D5 north", board=board).hits_on("Tom", "Bat")
        == "56"
    )
    with pytest.raises(Illegal, match="deep water"):
        Table("Imp D5 north", "Tom D4 south", board=board).attack("Imp", "Tom")


@pytest.mark.parametrize(
    ("target", "board", "ends"),
    [
        ("Imp E4 north", {}, "E5"),
        ("Imp E2 north", {}, "E3"),
        ("Imp (landing) E4 north", {}, "E5"),
        ("Imp (flying) E4 north", {}, "E6"),
        ("Imp (flying) E4 north", {"walls": "E6"}, "E5"),
        ("Imp E4 north", {"walls": "E5"}, "E4"),
    ],
)
def test_forced_movement_is_doubled_for_a_flying_mini_and_stops_when_blocked(target, board, ends):
    table = Table("Tom (pistol) D1 south", target, board=ground(**board)).attack("Tom", "Imp", 6)
    assert table.at("Imp") == f"{ends} north"


def test_forced_movement_follows_the_axis_of_greater_distance_and_can_end_in_a_pit():
    table = Table("Tom (blast staff) D1 south", "Imp G2 north", board=ground(pits="H2"))
    table.cast("Tom", "Imp", 6)
    assert (table.at("Imp"), table["Imp"].hp) == ("H2 north", 1)


def test_at_zero_a_mini_is_downed_and_at_minus_one_it_is_out():
    table = Table("Tom (sword, sword) D4 south", "Imp D5 north 1").attack("Tom", "Imp", 3)
    assert (table["Imp"].downed, table["Imp"].at) == (True, (3, 4))
    assert "coup-de-grace" in table.attack("Tom", "Imp", 3).text
    assert (table["Imp"].at, table.state.result.winners) == (None, (0,))


class TestDowned:
    @pytest.mark.parametrize("order", ["west 1", "C4"])
    def test_it_may_crawl_one_square(self, order):
        table = Table("Tom (four legs) D4 south 0", "Imp D5 north").move("Tom", order)
        assert (table["Tom"].at, table.to_move) == ((2, 3), "Blue")

    @pytest.mark.parametrize("order", ["west 2", "west 1, north 1", "B4", "about", "approach Imp"])
    def test_it_may_move_no_more_than_that(self, order):
        with pytest.raises(Illegal, match="a downed mini"):
            Table("Tom D4 south 0", "Imp D9 north").move("Tom", order)

    def test_it_may_make_one_attack_in_any_direction_at_minus_two(self):
        table = Table("Tom (sword, sword) D4 south 0", "Imp D3 south")
        assert table.hits_on("Tom", "Imp") == "56"
        assert table.attack("Tom", "Imp", 5).to_move == "Blue"

    @pytest.mark.parametrize(("die", "hp", "facing"), [(4, 0, "south"), (5, 1, "west")])
    def test_it_recovers_on_five_with_one_hp_and_any_facing(self, die, hp, facing):
        table = Table("Tom D4 south 0").recover("Tom", die, facing="west")
        assert (table["Tom"].hp, table["Tom"].facing, table.to_move) == (hp, facing, "Blue")

    def test_it_stands_facing_the_nearest_enemy_by_default(self):
        assert Table("Tom D4 south 0", "Imp D2 south").recover("Tom", 6).at("Tom") == "D4 north"

    def test_a_standing_mini_does_not_recover(self):
        with pytest.raises(Illegal, match="Only a downed mini"):
            Table("Tom D4 south 1").recover("Tom")

    def test_it_has_no_facing_for_a_shield(self):
        assert Table("Tom D4 south", "Imp (shield) D5 north 0").hits_on("Tom", "Imp") == "3456"


@pytest.mark.parametrize(
    ("focus", "cost", "in_range", "too_far"),
    [("skull", 3, "A7", "A8"), ("staff of death", 6, "A10", "B10")],
)
def test_a_spell_s_cost_and_range_follow_from_its_hands(focus, cost, in_range, too_far):
    rolls = [1] * (focus == "skull")
    table = Table(f"Mage ({focus}) A1 north", f"Near {in_range} north; Far {too_far} north")
    with pytest.raises(Illegal, match="the range is"):
        table.cast("Mage", "Far")
    assert table.cast("Mage", "Near", *rolls).spent == cost


def test_a_spell_needs_line_of_sight_and_is_doubled_by_enemies():
    table = Table("Mage (crystal) A1 north", "Near A2 north; Hidden A4 north")
    with pytest.raises(Illegal, match="line of sight"):
        table.cast("Mage", "Hidden")
    assert table.cast("Mage", "Near", 1).spent == 6


def test_a_preview_s_chance_counts_rerolls():
    state = Table("Tom (human, crossbow) D1 south", "Imp (light) D4 north").state
    [foreseen] = commands.attack(state, 0, Strike("Tom", "Imp"), None).events
    # Half the faces hit. A 1 or a 2 is thrown again, and then so is the other.
    assert foreseen.chance == Fraction(1, 2) + Fraction(2, 6) * (Fraction(1, 2) + Fraction(1, 12))


def test_only_legal_targets_are_suggested():
    state = Table("Tom (bow) D4 south; Pal D9 north", "Ahead E6 north; Behind D2 south").state
    [target] = suggestions.targets(state, 0, "tom", None, "", casting=False)
    assert target.label == "Ahead · E6, 3 HP, 67% with bow"


@pytest.mark.parametrize(
    ("using", "why"),
    [("swrod", "Did you mean “sword”"), ("shield", "works by being held")],
)
def test_an_item_that_cannot_attack_is_refused(using, why):
    with pytest.raises(ValueError, match=why):
        Table("Tom (sword, shield) D4 south", "Imp D5 north").attack("Tom", "Imp", using=using)
