import pytest

from data import bundled
from rules.draft.pools import read_pool
from rules.errors import Refusal
from rules.files import decode
from rules.skirmish.profile import parse_profiles

CSV = 'name,armour,size,weapons,count,value\nZoë,heavy,2x3,"axe, shield",1,9\nImp,,,,2,\n'
MINIS = parse_profiles("Zoë (heavy, 2x3, axe, shield, value 9); 2x Imp")
TOML = """[[minis]]
Name = "Zoë"
armor = "Heavy"
size = "2 × 3"
weapons = ["axe", "shield"]
value = 9
[[minis]]
name = "Imp"
count = 2
"""


@pytest.mark.parametrize(
    "saved",
    [
        CSV.encode(),
        CSV.encode("utf-8-sig"),
        CSV.encode("cp1252"),
        CSV.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
        CSV.replace(",", ";").replace("; ", ", ").replace("\n", "\r\n").encode(),
        CSV.replace("name,armour", " NAME ,Armor").encode(),
        f"Minis,,,,,\n\n{CSV},,,,,\n\n".encode(),
        f"```csv\n{CSV}```\n".encode(),
        f"sep=,\n{CSV}".encode(),
        CSV.replace(",9", ",9.0").replace("\n", ",\n").encode(),
    ],
)
def test_a_csv_reads_the_same_however_it_was_saved(saved):
    assert read_pool("pool.csv", decode(saved)) == MINIS


def test_toml_and_plain_lists_read_the_same():
    assert read_pool("pool.toml", TOML) == MINIS
    assert read_pool("pool.txt", "Zoë (heavy, 2x3, axe, shield, value 9)\n2x Imp\n") == MINIS


@pytest.mark.parametrize(
    ("filename", "text", "cause"),
    [
        ("a.csv", "name,vlaue\nOgre,3", "Row 1.*Did you mean “value”"),
        ("a.csv", "name,armour\n\nOgre,hevy", "Row 3.*Did you mean “heavy”"),
        ("a.csv", "name,weapons\nOgre,axe,shield", "Row 2 has “shield” under no heading"),
        ("a.csv", "name,value\nOgre,3\nTotal,3", "Row 3 looks like a total"),
        ("a.csv", "name,value\n,3", "Row 2, name"),
        ("a.csv", "name,value,points\nOgre,1,2", "two columns for value"),
        ("a.csv", 'name,value\n"Ogre,1\nImp,2', "Row 2.*quote"),
        ("a.csv", "Ogre,heavy\nImp,light", "header"),
        ("a.csv", "name,count\nOgre,100\nImp,21", "limit of 120"),
        ("a.toml", '[[minis]]\nname = "Ogre"\nwnigs = "flying"', "Ogre.*Did you mean “wings”"),
        ("a.toml", "[[minis]]\nname = Ogre", "line 2"),
        ("a.toml", "a = " + "[" * 1000, "nested"),
    ],
)
def test_a_mistake_is_named_by_its_row_or_mini(filename, text, cause):
    with pytest.raises(Refusal, match=cause):
        read_pool(filename, text)


def test_every_bundled_pool_loads():
    sizes = {
        pool.value: len(read_pool("a.toml", bundled.pool(pool.label))) for pool in bundled.pools()
    }
    assert sizes == {"first-draft": 8, "monsters": 18}
