"""What a mini is before it reaches a board, as written in a file or a typed list."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from rules import limits
from rules.errors import Ambiguous, Unreadable
from rules.files import FileModel, validated
from rules.names import Name, choose, fold, unknown
from rules.skirmish.catalogue import ITEMS, RACES
from rules.skirmish.effects import Armour
from rules.text import code, listing, quoted

T = TypeVar("T")

HANDS = 2
STANDARD_HP = 3
MOST_MA = 99
MOST_HP = 99

_ARMOUR = {
    "none": "none",
    "light": "light",
    "heavy": "heavy",
    "unarmoured": "none",
    "unarmored": "none",
    **{
        f"{weight} {spelling}": "none" if weight == "no" else weight
        for weight in ("no", "light", "heavy")
        for spelling in ("armour", "armor")
    },
}
_LEGS = {
    f"{word}{suffix}": legs
    for suffix in ("", " legs", "-legged", "-legger")
    for word, legs in (("2", 2), ("4", 4), ("two", 2), ("four", 4))
}
_WINGS = {"none": "none", "flying": "flying", "landing": "landing", "no": "none"}
_RACES = {name: name for name in RACES} | {"construct": "living construct"}
_ITEMS = {name: name for name in ITEMS}
_SIZE = re.compile(r"(\d{1,9})\s*(?:[x×*✕]|by)\s*(\d{1,9})", re.IGNORECASE)
_BETWEEN_ITEMS = re.compile(r"[,;/+&|\n]|\band\b", re.IGNORECASE)
_BLANKS = ("", "-", "–", "—")


def keyword(meanings: Mapping[str, T], what: str) -> BeforeValidator:
    """Reads a field as one of these words, in any case or spacing."""

    def read(typed: object) -> T:
        if isinstance(typed, str) and typed in meanings:
            return meanings[typed]
        return choose(_scalar(typed), meanings, what)

    return BeforeValidator(read)


def _scalar(typed: object) -> object:
    if isinstance(typed, bool):
        raise Unreadable("It cannot be true or false.")
    if isinstance(typed, int) and typed.bit_length() > 64:
        raise Unreadable("The number is far too large.")
    if isinstance(typed, list | dict):
        raise Unreadable("It takes one value, not a list or a table.")
    return typed.strip() if isinstance(typed, str) else typed


def _legs(typed: object) -> object:
    # A spreadsheet may write 4 as 4.0, and `choose` would read that as 40.
    return choose(str(_scalar(typed)).removesuffix(".0"), _LEGS, "number of legs")


def _size(typed: object) -> object:
    if isinstance(typed, list | tuple):
        return typed
    text = str(_scalar(typed))
    if text == "1":
        return 1, 1
    if not (match := _SIZE.fullmatch(text)):
        raise Unreadable(f"{quoted(text)} is not a size. Write it wide by deep, as in 2x3.")
    wide, deep = map(int, match.groups())
    if not (0 < wide <= limits.FOOTPRINT_SQUARES and 0 < deep <= limits.FOOTPRINT_SQUARES):
        most = limits.FOOTPRINT_SQUARES
        raise Unreadable(f"A footprint is from 1x1 to the limit of {most}x{most}, not {text}.")
    return wide, deep


def _race(typed: object) -> object:
    if typed is None or fold(str(_scalar(typed))) == "none":
        return None
    return choose(typed, _RACES, "race")


def _items(typed: object) -> object:
    words = _BETWEEN_ITEMS.split(typed) if isinstance(typed, str) else typed
    if not isinstance(words, list | tuple):
        raise Unreadable('List the weapons, as in ["sword", "shield"].')
    named = [word for word in words if fold(str(_scalar(word))) not in ("", "none")]
    if len(named) > HANDS:
        raise Unreadable(f"A mini has {HANDS} hands, so it cannot hold {len(named)} items.")
    return tuple(choose(word, _ITEMS, "weapon or focus") for word in named)


Whole = Annotated[int, BeforeValidator(_scalar)]
_Span = Annotated[int, Field(ge=1, le=limits.FOOTPRINT_SQUARES)]


class Profile(FileModel):
    """A mini's name and abilities. A number left as None follows from the rest."""

    spellings: ClassVar[Mapping[str, str]] = {
        "armor": "armour",
        "defense": "defence",
        "weapon": "weapons",
        "items": "weapons",
        "footprint": "size",
        "points": "value",
        "cost": "value",
        "hit": "hit_bonus",
        "to hit": "hit_bonus",
        "damage": "damage_bonus",
    }

    name: Name
    armour: Annotated[Armour, keyword(_ARMOUR, "armour")] = "none"
    legs: Annotated[Literal[2, 4], BeforeValidator(_legs)] = 2
    # Wide, then deep.
    size: Annotated[tuple[_Span, _Span], BeforeValidator(_size)] = (1, 1)
    wings: Annotated[Literal["none", "flying", "landing"], keyword(_WINGS, "wings")] = "none"
    ma: Annotated[Whole, Field(ge=0, le=MOST_MA)] | None = None
    hp: Annotated[Whole, Field(ge=1, le=MOST_HP)] | None = None
    defence: Annotated[Whole, Field(ge=0, le=20)] | None = None
    reach: Annotated[Whole, Field(ge=1, le=limits.FOOTPRINT_SQUARES)] = 1
    race: Annotated[str | None, BeforeValidator(_race)] = None
    weapons: Annotated[tuple[str, ...], BeforeValidator(_items)] = ()
    hit_bonus: Annotated[Whole, Field(ge=-5, le=5)] = 0
    damage_bonus: Annotated[Whole, Field(ge=0, le=9)] = 0
    value: Annotated[Whole, Field(ge=0, le=1_000_000)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _drop_blank_cells(cls, table: object) -> object:
        if not isinstance(table, dict):
            return table
        return {
            key: value
            for key, value in table.items()
            if not isinstance(value, str) or value.strip() not in _BLANKS or key == "name"
        }

    @model_validator(mode="after")
    def _fits_two_hands(self) -> Self:
        # A large mini may hold a two-handed item in one hand.
        if self.area == 1 and sum(ITEMS[name].hands for name in self.weapons) > HANDS:
            raise Unreadable(
                f"Holding {listing(self.weapons)} takes more than {HANDS} hands. "
                "Only a large mini can hold a two-handed item in one."
            )
        return self

    @property
    def area(self) -> int:
        return self.size[0] * self.size[1]

    @property
    def is_standard(self) -> bool:
        """Whether it is one of the minis that the game balances against each other."""
        ordinary = (self.area, self.legs, self.wings, self.reach) == (1, 2, "none", 1)
        set_by_hand = (self.ma, self.hp, self.defence) != (None, None, None)
        return ordinary and not (set_by_hand or self.hit_bonus or self.damage_bonus)

    @property
    def worth(self) -> int:
        """Its value, or else an estimate in which a standard mini is 1."""
        if self.value is not None:
            return self.value
        wings = {"none": 0, "landing": 1, "flying": 2}[self.wings]
        return self.area + wings + max((self.hp or STANDARD_HP) - STANDARD_HP, 0)

    @property
    def summary(self) -> str:
        """Whatever is not a default, in words that `parse_profiles` reads back."""
        numbers = {"MA": self.ma, "HP": self.hp, "Defence": self.defence}
        words = (
            self.armour != "none" and self.armour,
            self.legs == 4 and "four legs",
            self.area > 1 and f"{self.size[0]}x{self.size[1]}",
            self.wings != "none" and self.wings,
            self.race,
            *self.weapons,
            *(f"{label} {number}" for label, number in numbers.items() if number is not None),
            self.reach > 1 and f"reach {self.reach}",
            self.hit_bonus and f"{self.hit_bonus:+} to hit",
            self.damage_bonus and f"{self.damage_bonus:+} damage",
        )
        return ", ".join(word for word in words if isinstance(word, str))


_EXAMPLE = "Ogre (heavy, 2x2, axe); 3x Goblin"
_LONGEST_ENTRY = 2 * limits.ORDER_LENGTH
_ENTRY = re.compile(r"(?:[^;\n(\[]|[(\[][^()\[\]\n]*+[)\]]|[(\[])++")
_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)])\s+")
_PARTS = re.compile(r"([^()\[\]]*+)(?:[(\[]([^()\[\]]*+)[)\]]\s*+([x×]\s*\d+)?\.?)?", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(\d{1,9})(?:[x×](?!\d)\s*|\s*[x×]\s+)(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+?)\s+[x×]\s*(\d{1,9})")
_NUMBER_LAST = re.compile(r"([^\d+=:-]+?)[\s=:]*([+-]?\d[\d.]*)")
_NUMBER_FIRST = re.compile(r"([+-]?\d[\d.]*)\s*(\D+)")
_KEYED = re.compile(r"([^=:]+)[=:](.*)")
_WORDS: dict[str, tuple[str, object]] = {
    **{word: ("armour", armour) for word, armour in _ARMOUR.items()},
    **{word: ("legs", legs) for word, legs in _LEGS.items() if "leg" in word},
    **{word: ("wings", word) for word in ("flying", "landing")},
    **{word: ("race", race) for word, race in _RACES.items()},
    **{word: ("weapons", word) for word in _ITEMS},
}
_FOLDED_WORDS = {fold(word): meaning for word, meaning in _WORDS.items()}
_KEYS = {name: name for name in Profile.model_fields if name != "name"} | dict(Profile.spellings)


def parse_profiles(text: str) -> list[Profile]:
    """The minis of a typed list, such as "Dragon (heavy, 2x3, flying); 3x Goblin"."""
    profiles: list[Profile] = []
    for match in _ENTRY.finditer(text):
        if entry := _BULLET.sub("", match.group().strip()):
            count, profile = _read_entry(entry)
            if len(profiles) + count > limits.MINIS:
                raise Unreadable(f"The list is past the limit of {limits.MINIS} minis.")
            profiles += [profile] * count
    if not profiles:
        raise Unreadable(f"The list names no minis. Write it like {code(_EXAMPLE)}.")
    if "," in profiles[0].name and not re.search("[;\n]", text):
        raise Ambiguous(
            f"{quoted(text)} could be one mini or several. Put {code(';')} between minis, "
            "or after a name that has a comma in it."
        )
    return profiles


def _read_entry(entry: str) -> tuple[int, Profile]:
    parts = _PARTS.fullmatch(entry) if len(entry) <= _LONGEST_ENTRY else None
    if not parts:
        raise Unreadable(
            f"{quoted(entry)} is not one name with at most one profile in brackets. "
            f"Put {code(';')} between minis, as in {code(_EXAMPLE)}."
        )
    count, name = _counted(f"{parts[1].strip()} {(parts[3] or '').lower()}".strip())
    if count < 1:
        raise Unreadable(f"{quoted(entry)} asks for no minis. Leave it out.")
    try:
        traits = _read_traits(parts[2] or "")
    except Unreadable as refusal:
        raise Unreadable(f"Mini {quoted(name)}: {refusal}") from None
    return count, validated(Profile, {"name": name, **traits}, f"mini {quoted(name or entry)}")


def _counted(name: str) -> tuple[int, str]:
    if match := _COUNT_FIRST.fullmatch(name):
        return int(match[1]), match[2]
    if match := _COUNT_LAST.fullmatch(name):
        return int(match[2]), match[1]
    return 1, name


def _read_traits(bracketed: str) -> dict[str, object]:
    traits: dict[str, object] = {}
    weapons = []
    for word in filter(None, map(str.strip, re.split(r"[,;&]|\band\b", bracketed))):
        key, value = _read_trait(word)
        if key == "weapons":
            weapons.append(value)
        elif traits.setdefault(key, value) != value:
            raise Unreadable(f"Its {key.replace('_', ' ')} is given twice. Keep one.")
    return traits | {"weapons": weapons}


def _read_trait(word: str) -> tuple[str, object]:
    if meaning := _FOLDED_WORDS.get(fold(word)):
        return meaning
    if _SIZE.fullmatch(size := word.lower().removeprefix("size").strip()):
        return "size", size
    if match := _KEYED.fullmatch(word) or _NUMBER_LAST.fullmatch(word):
        return choose(match[1], _KEYS, "profile entry"), match[2].strip()
    if match := _NUMBER_FIRST.fullmatch(word):
        return choose(match[2], _KEYS, "profile entry"), match[1]
    raise unknown(word, _WORDS, "armour, race, weapon or trait")
