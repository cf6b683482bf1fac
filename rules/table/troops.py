"""Troop types: their bases and how far they move."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator

from rules.errors import Unreadable
from rules.names import fold, unknown
from rules.text import listing, quoted


@dataclass(frozen=True)
class Arm:
    """Troops that move alike. Distances are in paces."""

    name: str
    good: int
    # None where bad going is barred.
    bad: int | None = 200
    road: int = 400
    mounted: bool = False
    # Costs an extra PIP to move.
    slow: bool = False


ELEPHANTS = Arm("elephants", 300, mounted=True, slow=True)
KNIGHTS = Arm("knights", 300, mounted=True)
CAVALRY = Arm("cavalry", 400, mounted=True)
LIGHT_HORSE = Arm("light horse", 500, road=500, mounted=True)
SCYTHED_CHARIOTS = Arm("scythed chariots", 400, mounted=True)
CAMELRY = Arm("camelry", 400, mounted=True)
SPEARS = Arm("spears", 200)
PIKES = Arm("pikes", 200)
BLADES = Arm("blades", 200)
AUXILIA = Arm("auxilia", 300, bad=300)
BOWS = Arm("bows", 200)
PSILOI = Arm("psiloi", 300, bad=300)
WARBAND = Arm("warband", 200)
HORDES = Arm("hordes", 200, slow=True)
ARTILLERY = Arm("artillery", 200, bad=None, slow=True)
WAR_WAGONS = Arm("war wagons", 200, bad=None, slow=True)


@dataclass(frozen=True)
class Troop:
    """One code from the army lists, such as 4Bd."""

    code: str
    arm: Arm
    # What an element is called when its army list gives it no name.
    title: str
    depth: int

    @property
    def letters(self) -> str:
        return self.code.lstrip("0123456789")

    @property
    def camel(self) -> bool:
        return self.letters == "Cm"


# Each code with its depth. The first of a row is what the bare letters or the title mean.
_ROWS = (
    (ELEPHANTS, "Elephants", {"El": 160}),
    (KNIGHTS, "Knights", {"3Kn": 120, "4Kn": 120, "6Kn": 240}),
    (KNIGHTS, "Heavy chariots", {"HCh": 160}),
    (CAVALRY, "Cavalry", {"3Cv": 120, "6Cv": 240}),
    (CAVALRY, "Light chariots", {"LCh": 160}),
    (LIGHT_HORSE, "Light horse", {"2LH": 120}),
    (SCYTHED_CHARIOTS, "Scythed chariots", {"SCh": 160}),
    (CAMELRY, "Camelry", {"3Cm": 120}),
    (LIGHT_HORSE, "Light camelry", {"2Cm": 120}),
    (SPEARS, "Spears", {"4Sp": 60, "3Sp": 80}),
    (PIKES, "Pikes", {"4Pk": 60}),
    (BLADES, "Blades", {"4Bd": 60, "3Bd": 80, "6Bd": 160}),
    (AUXILIA, "Auxilia", {"3Ax": 80, "4Ax": 80}),
    (BOWS, "Bows", {"3Bw": 80, "4Bw": 80, "8Bw": 160}),
    (BOWS, "Longbows", {"3Lb": 80, "4Lb": 80, "8Lb": 160}),
    (BOWS, "Crossbows", {"3Cb": 80, "4Cb": 80, "8Cb": 160}),
    (PSILOI, "Psiloi", {"2Ps": 80}),
    (WARBAND, "Warband", {"4Wb": 60, "3Wb": 80, "5Wb": 120}),
    (HORDES, "Hordes", {"7Hd": 120}),
    (ARTILLERY, "Artillery", {"Art": 160}),
    (WAR_WAGONS, "War wagons", {"WWg": 320}),
    (WAR_WAGONS, "Litter", {"Lit": 320}),
)
TROOPS = {
    code: Troop(code, arm, title, depth)
    for arm, title, depths in _ROWS
    for code, depth in depths.items()
}
_FIGURES = re.compile(r"([0-9]*)(.*)", re.DOTALL)


def _spellings(troop: Troop) -> set[str]:
    title = fold(troop.title).removesuffix("s")
    return {fold(troop.letters), title, f"{title}s"}


_FORMS = {
    word: [troop for troop in TROOPS.values() if word in _spellings(troop)]
    for each in TROOPS.values()
    for word in _spellings(each)
}


def forms_of(word: str) -> list[Troop]:
    """The troops that letters or a title may mean, the commonest first."""
    return _FORMS.get(fold(word), [])


def troop_called(typed: str) -> Troop:
    """The troop that "4Bd", "bd" or "4 Blades" means."""
    figures, word = _FIGURES.findall(fold(typed))[0]
    forms = forms_of(word)
    if not forms:
        raise unknown(typed, [*TROOPS, *(title for _, title, _ in _ROWS)], "troop type")
    for troop in forms:
        if not figures or troop.code == figures + troop.letters:
            return troop
    codes = listing((troop.code for troop in forms), "or")
    raise Unreadable(f"There is no troop type {quoted(typed)}. Use {codes}.")


def _standard(code: str) -> str:
    return code if code in TROOPS else troop_called(code).code


TroopCode = Annotated[str, AfterValidator(_standard)]
