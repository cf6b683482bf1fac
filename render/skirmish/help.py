"""The skirmish's pages of `/help`."""

from rules.skirmish.catalogue import ITEMS, RACES
from rules.text import bold, code, lines

_WEAPONS = ", ".join(name for name, item in ITEMS.items() if not item.focus)
_FOCI = ", ".join(name for name, item in ITEMS.items() if item.focus)

TOPICS: dict[str, str] = {
    "skirmish": lines(
        f"{bold('Coup-De-Grace')}: sides take turns to activate one mini. The last side with a "
        "mini in action wins.",
        f"• Start: {code('/game new game:skirmish opponent:@friend')}",
        f"• See where a mini can go: {code('/board who:Captain')}",
        f"• Move it: {code('/move who:Captain order:D4')}",
        f"• Attack: press the Attack button, or {code('/attack who:Captain target:Brute')}",
        f"• End its activation: press Done, or {code('/done')}",
        f"• Every mini's numbers: {code('/game status')}",
        "More in the topics movement, combat, warbands and pace.",
    ),
    "movement": lines(
        f"{bold('Skirmish orders')}, as in {code('/move who:Captain order:forward 2, turn left')}",
        f"• {code('D4')} or {code('D4 facing east')}: the cheapest route",
        f"• {code('approach Brute')}: as near as it can get",
        f"• {code('forward 2')}, {code('back 1')}, {code('left 1')}, {code('south 3')}, or short: "
        f"{code('2f')}, {code('3s')}",
        f"• {code('turn left')}, {code('about')}, {code('face east')}",
        f"• {code('up 1')}, {code('down 1')} with the altitude option; {code('brace')} for a gnome",
        f"• {code('hold')} stays put, and {code('done')} at the end finishes the activation",
        "A step or turn costs 1 MA, doubled for each adjacent enemy. A standard mini turns for "
        "free after a step. A four-legger strides up to 3 squares for 1 MA, but cannot side-step.",
        f"Add {code('preview:True')} to see a move privately first. {code('/undo')} takes it back.",
    ),
    "combat": lines(
        f"{bold('Skirmish combat')}: a d6 plus modifiers must reach the target's Defence.",
        f"• Melee is free, against the square ahead: {code('/attack who:Captain target:Brute')}",
        "• A shot costs 4 MA, and needs the front arc and line of sight. See the odds first: "
        f"{code('/attack who:Archer target:Slinger preview:True')}",
        f"• A spell costs 3 MA, or 6 from a two-handed focus: {code('/cast')}",
        "Each weapon or focus is used once a round. At 0 HP a mini is downed, and may crawl one "
        f"square, attack at −2 or {code('/recover')} on a 5 or 6. One more wound puts it out.",
        f"{code('/draw')} offers a draw, and {code('/game concede')} gives up.",
    ),
    "warbands": lines(
        f"{bold('Your own warbands')}: {code('/game new game:skirmish points:6 opponent:@friend')}",
        f"• {code('/warband add minis:Knight (heavy, sword, shield); 2x Archer (elf, bow)')}",
        f"• Press Ready, then {code('/deploy')} in turn or press Deploy the rest for me.",
        "A standard mini costs 1 point. Give any other the value that you agree: "
        f"{code('Dragon (heavy, 2x3, flying, HP 6, value 4)')}.",
        f"{bold('Profiles')}: light, heavy, four legs, a size such as 1x2, flying, landing, "
        "MA 5, HP 4, Defence 6, reach 2, +1 to hit, +1 damage.",
        f"{bold('Races')}: {', '.join(RACES)}.",
        f"{bold('Items')}: {_WEAPONS}.",
        f"{bold('Foci')}: {_FOCI}.",
    ),
    "pace": lines(
        f"{bold('Playing a skirmish faster')}",
        "• Leave secret orders, which run as your turns come: "
        f"{code('/queue add who:Captain order:approach Brute target:Brute')}. One that has become "
        f"illegal stops the queue, and {code('/queue show')} says why.",
        f"• {code('/hold')} passes the rest of your minis this round. Downed ones try to recover.",
        f"• {code('/escape umpire:True')} lets the umpire choose where your swept minis go.",
        f"• {code('/game settings whole_side:True')} has each side activate all its minis at once.",
    ),
}
