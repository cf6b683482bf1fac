import pytest

from render.markdown import to_plain
from rules.errors import Ambiguous, Refusal
from rules.table.armies import SAMPLE_ARMIES, read_army


def codes(text):
    return " ".join(each.troop.code + "*" * each.general for each in read_army(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1x3Cv (Gen), 2x4Sp, 1x3Ax, 2x2Ps.", "3Cv* 4Sp 4Sp 3Ax 2Ps 2Ps"),
        ("1xCv(General), 2 x 4Bd, 2XSp & 2×Ps", "3Cv* 4Bd 4Bd 4Sp 4Sp 2Ps 2Ps"),
        ("• 1x3Kn (Gen)\r\n- 2 x 3Wb\n* 1xEl\n\n4. 1x2LH", "3Kn* 3Wb 3Wb El 2LH"),
        ("4Wb General", "4Wb*"),
        ("General: 1x3Kn\n2 x 9th legion (4Bd)\n1 x El Cid (3Kn)", "3Kn* 4Bd 4Bd 3Kn"),
        ("1*3 Blades (General)", "3Bd*"),
        ("General (3Cv), 2 x veterans (4Bd)", "3Cv* 4Bd 4Bd"),
        ("2 x 3Cv (Gen), 4Bd", "3Cv* 3Cv 4Bd"),
        ("1 x General (LCh); 1 x archers or slingers (2Ps)", "LCh* 2Ps"),
        ("Early Romans:\n1x3cv [gen] and 2x4bd + 1 x light horse", "3Cv* 4Bd 4Bd 2LH"),
        ("II/33 Romans: 3Cv (C-in-C), 4Bd x2, 3Ax x 2", "3Cv* 4Bd 4Bd 3Ax 3Ax"),
        ("General: 3Cv\n2 4Sp\n2 Spears", "3Cv* 4Sp 4Sp 4Sp 4Sp"),
        ("1x3Cv (Gen). 1x4Bd veterans. 1x4Sp (Triarii)", "3Cv* 4Bd 4Sp"),
        ("1x3Cv (Gen) 2x4Bd 1xArt", "3Cv* 4Bd 4Bd Art"),
        ("1 x knights (3Kn, Gen), 1 x hastati and principes (4Bd)", "3Kn* 4Bd"),
        ("1xCm (Gen), 1x2Cm, 1xWWg, 1xLit, 1x8Cb", "3Cm* 2Cm WWg Lit 8Cb"),
    ],
)
def test_spellings(text, expected):
    assert codes(text) == expected


def test_a_players_own_name_for_troops_is_kept():
    army = read_army("1x3Cv (Gen), 1 x veterans (4Bd), 1x4Sp (Triarii), 1x4Bd (Blades)")
    assert [each.title for each in army] == ["Cavalry", "Veterans", "Triarii", "Blades"]


@pytest.mark.parametrize("entry", ["3Kn//4Bd", "1 x men-at-arms (3Kn // Bd)", "3Kn//4Bd nobles"])
def test_two_slashes_mean_that_it_may_dismount(entry):
    recruit = read_army(f"{entry} (Gen)")[0]
    assert (recruit.troop.code, recruit.dismounts_as.code) == ("3Kn", "4Bd")


def test_every_entry_that_needs_a_choice_is_named():
    undecided = ["2x3Cv or 2LH", "4x3/4Lb", "1x3Kn/4Bd", "2 x horse (3Cv or 2LH)", "3 or 4Bw"]
    undecided += ["1 x horse (3Cv) or scouts (2LH)", "1 x horse (3Cv) or El"]
    with pytest.raises(Ambiguous) as caught:
        read_army(", ".join(["1x3Cv (Gen)", *undecided, "2x2Ps"]))
    assert all(f"“{entry}”" in str(caught.value) for entry in undecided)
    assert "2Ps" not in str(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4x4Bd", "no general"),
        ("1x3Cv (Gen), 1x4Bd (Gen)", "2 generals (3Cv and 4Bd)"),
        ("1x3Cv (Gen), 48x4Bd", "49 elements"),
        ("1x3Cv (Gen), 999999x4Bd", "limit of 48"),
        ("1x3Cv (Gen), 0x4Bd", "count starts at 1"),
        ("1x3Cv (Gen), 2x5Bd", "Use 4Bd, 3Bd or 6Bd"),
        ("1x3Cv (Gen), 2 x Blaids", "Did you mean “Blades”"),
        ("1x3Cv (Gen), 4 Blades", "Write 4xBd for 4 elements, or 4Bd for one"),
        ("1x3Cv (Gen), 4Bd 4Sp", "comma"),
        ("1x3Cv (Gen), 4Bd El", "comma"),
        ("1x3Cv (Gen), 2 x light cavalry", "no troop type called"),
        ("1x4Bd//3Kn (Gen)", "cannot dismount"),
        ("General", "no troop type"),
        ("leigon", "Did you mean “legion”"),
        ("", "is empty"),
        ("1" * 5000, "limit is 4000"),
    ],
)
def test_mistakes_are_named(text, words):
    with pytest.raises(Refusal) as caught:
        read_army(text)
    assert words in to_plain(str(caught.value))


@pytest.mark.parametrize("name", SAMPLE_ARMIES)
def test_each_sample_army_has_twelve_elements(name):
    assert len(read_army(name.upper())) == 12
