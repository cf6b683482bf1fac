import pytest

from rules.errors import Illegal
from tests.rules.skirmish.builder import RULES, Table, ground


@pytest.mark.parametrize(
    ("armour", "defence", "ma"), [("none", 3, 8), ("light", 4, 6), ("heavy", 5, 4)]
)
def test_armour_sets_defence_and_allowance(armour, defence, ma):
    table = Table(f"Tom ({armour}) A1 south")
    assert (table["Tom"].base_defence, table["Tom"].hp) == (defence, 3)
    with pytest.raises(Illegal, match=f"costs {ma + 1} MA .* has {ma} left"):
        table.move("Tom", f"forward {ma + 1}")
    assert table.move("Tom", f"forward {ma}").at("Tom") == f"A{ma + 1} south"


def test_a_profile_s_own_numbers_override_everything():
    tom = Table("Tom (heavy, flying, dwarf, open hand, MA 5, HP 2, Defence 7) A1 south")["Tom"]
    assert (tom.allowance, tom.hp, tom.base_defence) == (5, 2, 7)


def test_a_step_costs_one_and_keeps_the_facing():
    table = Table("Tom D4 south").move("Tom", "left 2, back 1, west 1")
    assert (table.at("Tom"), table.spent) == ("E3 south", 4)


def test_a_diagonal_is_two_steps():
    assert Table("Tom D4 south").move("Tom", "E5").spent == 2


def test_a_step_may_end_in_any_facing():
    table = Table("Tom D4 south").move("Tom", "forward 1, about")
    assert (table.at("Tom"), table.spent) == ("D5 north", 1)


@pytest.mark.parametrize("order", ["turn left", "about", "face west"])
def test_a_turn_on_the_spot_costs_one(order):
    assert Table("Tom D4 south").move("Tom", order).spent == 1


def test_the_free_turn_lasts_into_the_next_move_but_only_once():
    table = Table("Tom D4 south").move("Tom", "forward 1").move("Tom", "turn left")
    assert table.spent == 1
    assert table.move("Tom", "turn left").spent == 2


def test_the_free_turn_is_lost_by_attacking():
    table = Table("Tom D4 south", "Imp D6 north").move("Tom", "forward 1").attack("Tom", "Imp", 1)
    assert table.move("Tom", "about").spent == 1 + 2


@pytest.mark.parametrize(
    ("enemies", "cost"),
    [
        ("A C3 north", 1),
        ("A C4 north", 2),
        ("A C4 north; B E4 north", 4),
        ("A C4 north; B E4 north; C D3 north", 8),
    ],
)
def test_costs_double_for_each_adjacent_enemy(enemies, cost):
    assert Table("Tom D4 south", enemies).move("Tom", "forward 1").spent == cost
    assert Table("Tom D4 south", enemies).move("Tom", "about").spent == cost


def test_doubling_is_judged_where_the_action_starts():
    table = Table("Tom D4 south", "Imp E5 north").move("Tom", "forward 3")
    assert "4 MA (step 1, step 2: doubled by Imp, step 1); 4 MA left" in table.text


def test_an_enemy_counts_once_however_many_of_its_squares_touch():
    assert Table("Ogre (2x2) D4 south", "Troll (2x2) F4 north").move("Ogre", "f").spent == 2


def test_friends_allies_and_downed_enemies_do_not_double():
    table = Table(
        "Tom D4 south; Pal C4 north", "Imp E4 north 0", "Ally D3 north", teams=("Sun", None, "sun")
    )
    assert table.move("Tom", "forward 1").spent == 1


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("north 2", "“north 2” from B2: it would leave the board"),
        ("east 1", "C2 is a wall"),
        ("south 3", "Pal is on B4"),
        ("south 1, west 1", "“west 1” from B3: Imp is on A3"),
        ("C2", "C2 is a wall"),
        ("Z9", "leave the board"),
    ],
)
def test_nobody_enters_a_wall_or_a_mini_or_leaves_the_board(order, why):
    table = Table("Tom B2 south; Pal B4 south", "Imp A3 north 0", board=ground(walls="C2"))
    with pytest.raises(Illegal, match=why):
        table.move("Tom", order)


def test_a_route_cannot_cut_a_corner_between_two_walls():
    with pytest.raises(Illegal, match="no route"):
        Table("Tom A1 south", board=ground(walls="A2 B1")).move("Tom", "B2")


def test_a_route_goes_round_an_enemy_when_that_is_cheaper():
    table = Table("Tom D1 south", "A C3 north; B E3 north; C C4 north; D E4 north")
    with pytest.raises(Illegal, match=r"costs 11 MA .* has 8 left"):
        table.move("Tom", "D6")
    assert Table("Tom A1 south", board=ground(deep="A2 A3")).move("Tom", "A4").spent == 5


@pytest.mark.parametrize(("water", "cost"), [("shallow", 2), ("deep", 3)])
def test_entering_water_multiplies_the_cost(water, cost):
    table = Table("Tom D4 south", board=ground(**{water: "D5"})).move("Tom", "forward 1")
    assert table.spent == cost
    assert table.move("Tom", "forward 1").spent == cost + 1


def test_water_multiplies_with_the_doubling_for_enemies():
    table = Table("Tom D4 south", "Imp C4 north", board=ground(deep="D5")).move("Tom", "f")
    assert "step 6: doubled by Imp and tripled by deep water" in table.text


def test_a_fall_costs_a_hit_point_and_ends_the_activation():
    table = Table("Tom D4 south", board=ground(pits="D5")).move("Tom", "D5 facing east")
    assert (table.at("Tom"), table["Tom"].hp, table.to_move) == ("D5 east", 2, "Blue")


@pytest.mark.parametrize(("die", "hp"), [(3, 2), (4, 1)])
def test_a_spiked_pit_then_makes_a_plain_attack(die, hp):
    table = Table("Tom (light, shield) D4 south", board=ground(spikes="D5"))
    assert table.move("Tom", "forward 1", die)["Tom"].hp == hp


def test_a_deadly_pit_puts_a_mini_out_of_action():
    table = Table("Tom D4 south; Pal A1 south", board=ground(deadly="D5")).move("Tom", "D5")
    assert not table["Tom"].in_action


def test_a_step_out_of_a_pit_costs_three():
    assert Table("Tom D4 south", board=ground(pits="D4")).move("Tom", "forward 2").spent == 4


def test_a_route_never_enters_a_pit_on_the_way():
    table = Table("Tom D4 south", board=ground(pits="D5")).move("Tom", "D6")
    assert (table["Tom"].hp, table.spent) == (3, 4)


@pytest.mark.parametrize("order", ["forward 2", "forward 1, left 1", "D5, D7"])
def test_an_order_cannot_go_on_past_a_fall(order):
    with pytest.raises(Illegal, match="fall into the pit at D5"):
        Table("Tom D4 south", board=ground(pits="D5")).move("Tom", order)


def test_approach_ends_adjacent_and_facing_the_target():
    table = Table("Tom A4 north", "Imp F4 north").move("Tom", "approach imp")
    assert (table.at("Tom"), table.spent) == ("E4 east", 4)


def test_approach_goes_as_near_as_the_allowance_permits():
    table = Table("Tom (heavy) D1 north", "Imp D12 north").move("Tom", "approach Imp")
    assert table.at("Tom") == "D5 south"


def test_approach_keeps_out_of_pits():
    table = Table("Tom (MA 2) D1 south", "Imp D4 north", board=ground(pits="D3"))
    assert table.move("Tom", "approach Imp").at("Tom") == "D2 south"


def test_a_preview_rolls_nothing():
    state = Table("Tom D4 south", board=ground(spikes="D5")).state
    assert RULES.preview(state, 0, "Tom", "D5").state.minis[0].hp == 2


def test_no_order_searches_without_limit():
    table = Table(
        "Roc (2x3, flying, MA 99) AF32 north", "Imp A1 north", board=ground(64, walls="A2 B1 B2")
    )
    with pytest.raises(Illegal, match="too much to work out"):
        table.move("Roc", "approach Imp")
    assert table.move("Roc", "C3").at("Roc").startswith("C3")


class TestFourLeggers:
    @pytest.mark.parametrize(("squares", "cost"), [(1, 1), (3, 1), (4, 2), (6, 2), (7, 3)])
    def test_a_stride_covers_up_to_three_squares(self, squares, cost):
        table = Table("Dog (four legs) A1 south").move("Dog", f"forward {squares}")
        assert (table.at("Dog"), table.spent) == (f"A{squares + 1} south", cost)

    def test_a_stride_steps_on_each_square(self):
        with pytest.raises(Illegal, match="Pal is on A2"):
            Table("Dog (four legs) A1 south; Pal A2 south").move("Dog", "forward 3")

    def test_a_step_back_is_one_square(self):
        table = Table("Dog (four legs) A5 south").move("Dog", "north 2")
        assert (table.at("Dog"), table.spent) == ("A3 south", 2)

    def test_it_cannot_side_step(self):
        with pytest.raises(Illegal, match="must first face east"):
            Table("Dog (four legs) A1 south").move("Dog", "left 1")

    def test_it_pays_for_every_turn(self):
        table = Table("Dog (four legs) A1 south", "Ogre B3 north")
        table.move("Dog", "forward 1, turn left, forward 1, forward 2")
        assert "(stride 1, turn 1, stride 1)" in table.text

    def test_a_run_is_split_so_that_no_stride_starts_beside_an_enemy(self):
        table = Table("Dog (four legs) A1 south", "Ogre B4 north").move("Dog", "forward 5")
        assert table.spent == 2
        table = Table("Dog (four legs) A1 south", "Ogre B4 north").move("Dog", "forward 6")
        assert table.spent == 3

    def test_each_move_starts_a_new_stride(self):
        assert Table("Dog (four legs) A1 south").move("Dog", "f").move("Dog", "f").spent == 2

    def test_any_water_in_a_stride_multiplies_it(self):
        table = Table("Dog (four legs) A1 south", board=ground(shallow="A2"))
        assert table.move("Dog", "forward 3").spent == 2

    def test_a_stride_cannot_leap_a_pit(self):
        with pytest.raises(Illegal, match="pit at A2"):
            Table("Dog (four legs) A1 south", board=ground(pits="A2")).move("Dog", "forward 3")

    def test_cavalry_stride_and_pivot_on_the_rear_square(self):
        table = Table("Rider (four legs, 1x2) C1 south").move("Rider", "3f, turn left, 3f")
        assert (table.at("Rider"), table.spent) == ("F4:G4 east", 3)
