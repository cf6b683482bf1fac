import pytest

from rules.errors import Illegal
from rules.skirmish import commands, fixes
from rules.skirmish.sweeps import next_victim
from tests.rules.skirmish.builder import RULES, Table, ground

WAYS = ("north", "east", "south", "west")
PUBLISHED_PIVOTS = {
    "1x2": ("F5:F6", "F6:G6", "F6:F7", "E6:F6"),
    "5x3": ("D5:H7", "E4:G8", "D5:H7", "E4:G8"),
    "4x2": ("E5:H6", "F5:G8", "D6:G7", "E4:F7"),
}


@pytest.mark.parametrize("size", PUBLISHED_PIVOTS)
@pytest.mark.parametrize(("start", "end"), [(a, b) for a in range(4) for b in range(4) if a != b])
def test_the_published_pivots(size, start, end):
    squares = PUBLISHED_PIVOTS[size]
    table = Table(f"Big ({size}) {squares[start][:2]} {WAYS[start]}")
    table.move("Big", f"face {WAYS[end]}")
    assert (table.at("Big"), table.spent) == (f"{squares[end]} {WAYS[end]}", 1)


def test_a_square_footprint_turns_on_the_spot_and_never_for_free():
    table = Table("Ogre (2x2) D4 north").move("Ogre", "left 1, turn right")
    assert (table.at("Ogre"), table.spent) == ("C4:D5 east", 2)


def test_all_destination_squares_must_be_empty():
    with pytest.raises(Illegal, match="Pal is on E3"):
        Table("Ogre (2x2) D4 north; Pal E3 north").move("Ogre", "forward 1")


def test_only_the_destination_of_a_turn_must_be_free():
    table = Table("Rider (1x2) F5 north", board=ground(walls="E6 G6"))
    assert table.move("Rider", "about").at("Rider") == "F6:F7 south"
    with pytest.raises(Illegal, match="G6 is a wall"):
        table.move("Rider", "face east")


@pytest.mark.parametrize(("pits", "hp"), [("D6 E6", 3), ("D6 E6 E5", 2)])
def test_it_falls_only_when_more_than_half_is_over_pit(pits, hp):
    assert Table("Ogre (2x2) D4 south", board=ground(pits=pits)).move("Ogre", "f")["Ogre"].hp == hp


def test_it_does_not_fall_again_within_the_same_pit():
    table = Table("Ogre (2x2) D4 south", board=ground(pits="D4 E4 D5 E5 D6 E6")).move("Ogre", "f")
    assert (table["Ogre"].hp, table.spent) == (3, 3)


@pytest.mark.parametrize(("enemy", "cost"), [("F5", 2), ("F6", 1), ("C3", 1), ("E3", 2)])
def test_it_is_adjacent_along_its_edges_and_not_off_its_corners(enemy, cost):
    assert Table("Ogre (2x2) D4 south", f"Imp {enemy} north").move("Ogre", "about").spent == cost


def test_water_counts_only_on_the_squares_that_it_enters():
    table = Table("Ogre (2x2) D4 south", board=ground(shallow="E6")).move("Ogre", "forward 2")
    assert table.spent == 2 + 1


def test_a_route_names_its_north_west_square():
    table = Table("Wyrm (2x3) A1 south").move("Wyrm", "D4 facing east")
    assert table.at("Wyrm") == "D4:F5 east"


def test_a_route_does_not_turn_when_an_equally_cheap_one_goes_straight():
    assert Table("Wyrm (2x3) E1 south").move("Wyrm", "E5").at("Wyrm") == "E5:F7 south"


class TestMassive:
    @pytest.mark.parametrize(
        ("size", "small", "sweeps"),
        [("2x3", "1x1", True), ("2x3", "1x2", False), ("3x4", "1x2", True), ("2x2", "1x1", False)],
    )
    def test_it_sweeps_a_sixth_of_its_own_footprint_or_less(self, size, small, sweeps):
        table = Table(f"Big ({size}) D5 north", f"Imp ({small}) C5 north")
        if sweeps:
            assert table.move("Big", "left 1")["Big"].footprint.covers((2, 4))
        else:
            with pytest.raises(Illegal, match="Imp is on C5"):
                table.move("Big", "left 1")

    def test_the_victim_s_own_controller_chooses_and_the_order_then_resumes(self):
        table = Table("Big (2x3) D1 south", "Imp D4 north").move("Big", "forward 3")
        assert [way.direction for way in next_victim(table.state).escapes] == ["south", "west"]
        assert [duty.seat for duty in RULES.duties(table.state)] == [1]
        with pytest.raises(Illegal, match="chooses where Imp escapes"):
            commands.escape(table.state, 0, "west", None)
        with pytest.raises(Illegal, match="can go south or west"):
            table.escape("Imp", "east")
        table.escape("Imp", "west")
        assert (table.at("Imp"), table.at("Big")) == ("C4 north", "D4:E6 south")
        assert (table.spent, table.step.final) == (6, True)

    def test_a_paused_move_blocks_every_other_action(self):
        table = Table("Big (2x3) D1 south", "Imp D4 north").move("Big", "forward 1")
        for action in (
            table.done,
            lambda: table.move("Big", "f"),
            lambda: table.attack("Big", "Imp"),
        ):
            with pytest.raises(Illegal, match="waiting for a swept mini"):
                action()

    def test_with_one_escape_the_umpire_takes_it(self):
        table = Table("Big (2x3) D1 south", "Imp D4 north", board=ground(walls="C4"))
        assert table.move("Big", "forward 1").at("Imp") == "D5 north"

    def test_with_no_escape_it_is_crushed_friend_or_foe(self):
        table = Table("Big (2x3) D1 south; Pal D4 north", board=ground(walls="C4 D5"))
        assert "Big crushes it" in table.move("Big", "forward 1").text
        assert not table["Pal"].in_action

    def test_a_crushed_enemy_no_longer_doubles_the_rest_of_the_move(self):
        table = Table(
            "Big (2x3, MA 4) A1 south; Pal (1x2) A5 north", "Imp A4 north; Far L12 north"
        ).move("Big", "forward 1, left 2")
        assert (table.at("Big"), table.spent) == ("C2:D4 south", 4)

    def test_a_pit_is_a_legal_escape(self):
        table = Table("Big (2x3) D1 south", "Imp D4 north", board=ground(walls="C4", spikes="D5"))
        assert table.move("Big", "forward 1", 6)["Imp"].hp == 1

    def test_several_victims_of_several_sides_go_in_reading_order(self):
        table = Table("Big (2x3) D4 south", "Low F6 north", "High F4 north").move("Big", "east 1")
        assert RULES.duties(table.state)[0].seat == 2
        assert RULES.duties(table.escape("High", "north").state)[0].seat == 1
        assert not table.escape("Low", "east").state.sweep

    def test_a_turn_sweeps_too(self):
        table = Table("Big (2x3) D4 north", "Imp C5 north", board=ground(walls="B5 C4"))
        assert not table.move("Big", "turn right")["Imp"].in_action

    def test_a_large_victim_must_get_wholly_clear(self):
        table = Table("Big (3x4) D1 south", "Rider (1x2) D5 north").move("Big", "forward 1")
        escapes = [str(way.footprint) for way in next_victim(table.state).escapes]
        assert escapes == ["D6:D7", "C5:C6"]

    def test_if_the_rest_has_become_illegal_it_stops_and_keeps_its_ma(self):
        table = Table("Big (2x3, MA 5) D1 south", "Imp D4 north").move("Big", "forward 3, done")
        assert "The move stops here" in table.escape("Imp", "west").text
        assert (table.at("Big"), table.ma("Big"), table.to_move) == ("D2:E4 south", 3, "Red")

    def test_an_order_that_is_bound_to_fail_later_sweeps_nobody(self):
        table = Table("Big (2x3) D1 south", "Imp D4 north", board=ground(walls="F3"))
        with pytest.raises(Illegal, match="F3 is a wall"):
            table.move("Big", "forward 1, left 1")

    def test_a_stride_pauses_at_each_victim_and_is_paid_for_once(self):
        table = Table("Big (2x3, four legs) D1 south; Pal D4 north; Pet E6 north")
        assert table.move("Big", "forward 3").at("Big") == "D2:E4 south"
        assert table.escape("Pal", "west").at("Big") == "D4:E6 south"
        assert table.escape("Pet", "east").spent == 1

    def test_a_route_sweeps_nobody_if_an_equally_cheap_one_avoids_it(self):
        for bystander in ("A5", "E1"):
            table = Table(f"Big (2x3) A1 south; Pal {bystander} north")
            assert table.move("Big", "D4 facing south").spent == 6
            assert (table.state.sweep, table.at("Pal")) == (None, f"{bystander} north")

    def test_approach_sweeps_nobody(self):
        table = Table("Big (2x3, MA 2) D1 south; Pal D4 north", "Imp D9 north")
        assert table.move("Big", "approach Imp").at("Pal") == "D4 north"
        assert not table.state.sweep

    def test_a_player_may_leave_escapes_to_the_umpire(self):
        table = Table("Big (2x3) D1 south", "Imp D4 north", board=ground(pits="C4"))
        table.move("Big", "forward 1").run(commands.delegate_escapes, 1, True)
        assert table.at("Imp") == "D5 north"
        assert table.move("Big", "forward 1").at("Imp") == "C5 north"

    @pytest.mark.parametrize(("option", "cost"), [(True, 1), (False, 2)])
    def test_it_does_not_double_the_costs_of_minis_it_could_sweep(self, option, cost):
        table = Table("Imp C4 south", "Big (2x3) D4 north", massive_ignores_small=option)
        assert table.move("Imp", "west 1").spent == cost

    def test_small_minis_still_double_its_costs(self):
        assert Table("Big (2x3) D4 north", "Imp C4 south").move("Big", "east 1").spent == 2

    def test_the_host_can_unblock_a_sweep(self):
        table = Table("Big (2x3) D1 south", "Imp D4 north").move("Big", "forward 2")
        assert table.apply(fixes.place(table.state, "Imp", "A1", None)).at("Big") == "D3:E5 south"


class TestWings:
    @pytest.mark.parametrize(
        ("profile", "ma"),
        [
            ("flying", 12),
            ("flying, light", 9),
            ("flying, heavy", 6),
            ("flying, elf", 13),
            ("landing", 8),
        ],
    )
    def test_flying_gives_half_as_much_again_before_bonuses(self, profile, ma):
        assert Table(f"Bat ({profile}) A1 south").ma("Bat") == ma

    @pytest.mark.parametrize("wings", ["flying", "landing"])
    def test_it_passes_over_minis_undoubled_and_ends_on_empty_squares(self, wings):
        table = Table(f"Bat ({wings}) D4 south", "Imp D5 north")
        with pytest.raises(Illegal, match="must end on empty squares"):
            table.move("Bat", "forward 1")
        assert table.move("Bat", "forward 3").spent == 3

    @pytest.mark.parametrize("wings", ["flying", "landing"])
    def test_enemies_still_double_turns_and_shots(self, wings):
        table = Table(f"Bat ({wings}, bow, MA 10) D4 east", "Imp D5 north").move(
            "Bat", "turn right"
        )
        assert table.spent == 2
        assert table.attack("Bat", "Imp", 1).spent == 2 + 8

    def test_walls_stop_fliers(self):
        with pytest.raises(Illegal, match="D5 is a wall"):
            Table("Bat (flying) D4 south", board=ground(walls="D5")).move("Bat", "forward 2")

    def test_pits_and_water_never_affect_a_flying_mini(self):
        table = Table("Bat (flying) D4 south", board=ground(deep="D5", deadly="D6"))
        table.move("Bat", "forward 1").move("Bat", "forward 1")
        assert (table["Bat"].hp, table.spent) == (3, 2)

    @pytest.mark.parametrize(
        ("order", "cost"), [("3f", 3), ("2f", 1 + 3), ("D6 facing east", 1 + 3)]
    )
    def test_water_affects_a_landing_mini_only_where_the_move_ends(self, order, cost):
        table = Table("Owl (landing) D4 south", board=ground(deadly="D5", deep="D6"))
        assert table.move("Owl", order).spent == cost

    def test_a_landing_mini_falls_into_a_pit_where_the_move_ends(self):
        assert (
            Table("Owl (landing) D4 south", board=ground(pits="D6")).move("Owl", "2f")["Owl"].hp
            == 2
        )

    def test_a_downed_flier_is_on_the_ground(self):
        table = Table(
            "Tom D3 south", "Bat (flying) D4 north 1; Far A9 north", board=ground(pits="D4")
        )
        assert "Bat falls into a pit" in table.attack("Tom", "Bat", 6).text
        assert not table["Bat"].in_action

    def test_a_winged_massive_creature_flies_over_anyone_without_sweeping(self):
        table = Table("Dragon (2x3, flying) D1 south", "Imp D4 north; Ogre (2x2) E4 north")
        assert table.move("Dragon", "forward 5").at("Imp") == "D4 north"

    def test_it_sweeps_only_with_its_last_step_from_empty_squares(self):
        table = Table("Dragon (2x3, flying) D1 south", "Imp D5 north")
        with pytest.raises(Illegal, match="from empty squares"):
            table.move("Dragon", "forward 3")
        table.move("Dragon", "forward 2, done").escape("Imp", "west")
        assert (table.at("Dragon"), table.to_move) == ("D3:E5 south", "Blue")

    def test_it_cannot_drop_on_a_mini_by_a_route_either(self):
        with pytest.raises(Illegal, match="no route"):
            Table("Dragon (3x3, flying) A1 south", "Imp E5 north").move("Dragon", "D4")

    @pytest.mark.parametrize(
        ("wings", "altitude", "order", "why"),
        [
            ("flying", False, "up 1", "does not use the altitude option"),
            ("landing", True, "up 1", "only a flying mini"),
            ("flying", True, "up 6", "from 0 to 5"),
            ("flying", True, "down 1", "from 0 to 5"),
            ("flying", True, "up 2, forward 1", "must end on empty squares"),
        ],
    )
    def test_the_limits_of_altitude(self, wings, altitude, order, why):
        with pytest.raises(Illegal, match=why):
            Table(f"Bat ({wings}) D4 south", "Imp D5 north", altitude=altitude).move("Bat", order)

    def test_a_level_costs_a_step_and_adds_to_distance(self):
        table = Table("Bat (flying) D4 south", "Imp D5 north; Pike (spear) C4 east", altitude=True)
        assert table.move("Bat", "up 1").spent == 1
        table.done()
        with pytest.raises(Illegal, match="range is 2, and it reaches 1"):
            table.attack("Imp", "Bat")
        assert table.hits_on("Pike", "Bat") == "3456"
        assert table.move("Imp", "about").spent == 1

    def test_approach_comes_down_to_the_target(self):
        table = Table("Bat (flying) D1 south", "Imp D5 north", altitude=True).move("Bat", "up 2")
        assert table.move("Bat", "approach Imp").hits_on("Bat", "Imp") == "3456"
