"""What `/help` says about the measured table. The examples fit the first battle."""

from rules.table.armies import SAMPLE_ARMIES
from rules.text import bold, code, lines, listing

TOPICS = {
    "table": lines(
        f"{bold('The measured table')} holds every DBA base, so the umpire measures and prices "
        "each move. Bring your own rulebook for combat.",
        f"{code('/game new game:table')} sets out a battle, ready to play. Then, each bound:",
        f"{code('/pips')} rolls.",
        f"{code('/move who:line Bd1 order:forward max')} advances the group that Bd1 is in. "
        f"Use the labels in the picture. Add {code('preview:True')} to see it privately first.",
        f"{code('/general')} shows who his PIP reaches, and what each element costs to move.",
        f"{code('/board who:Cv2')} gives a close-up, with distances to the enemy.",
        f"{code('/roll')} rolls for a fight, and ends your moves. Either player reports the "
        f"result: {code('/outcome who:Wb1 result:recoil')}.",
        f"{code('/done')} ends the bound. A side that has lost its general or 4 elements, and "
        "more than the enemy, is then beaten.",
        "If the umpire refuses a move that you think is right, a button asks your opponent to "
        f"allow it. See also {code('/help orders')} and {code('/help armies')}.",
    ),
    "orders": lines(
        f"{bold('Orders on the DBA table')}. {code('who')} is {code('Cv2')}, {code('Bd1, Bd2')}, "
        f"{code('Bd1-4')} or {code('line Bd1')}. Left and right are the element's own.",
        f"{code('forward 200')} in paces, or {code('2in')}, {code('50mm')}, {code('1bw')}",
        f"{code('forward max')} as far as is legal",
        f"{code('wheel left 10')} in degrees, or {code('wheel right max')}",
        f"{code('wheel left 5, forward max')}: commas join legs",
        f"{code('attack Wb1')} makes exact contact. Add {code('front')}, {code('left')}, "
        f"{code('right')} or {code('rear')} to choose the enemy's edge",
        f"{code('toward Wb1')} points at any element and goes as far as is legal",
        f"{code('face Wb1')} lines up opposite an enemy, without closing",
        f"{code('beside Bd6 right')} and {code('behind Bd3')} line up with a friend",
        f"{code('column')} puts a group in file behind the element that you named first",
        f"{code('road max')} follows a road round its bends",
        f"Single elements only: {code('back 200')}, {code('left 100')}, {code('turn right 90')}, "
        f"{code('about')}, {code('to 1900,800 facing 45')}, {code('dismount')}",
        "In the 160 paces ahead of an enemy, an element may only attack it, face it, or go back.",
    ),
    "armies": lines(
        f"{bold('Armies and deployment')} on the DBA table, until the first roll.",
        f"{code('/army list:1x3Cv (Gen), 5x4Sp, 4x3Ax, 2x2Ps')} replaces your army. Plain "
        f"{code('/army')} opens a form for a list of several lines. {code('3Kn//4Bd')} may "
        f"dismount, and {code('4 x veterans (4Bd)')} gives them a name.",
        f"Or name a sample: {listing(SAMPLE_ARMIES, 'or')}.",
        "The umpire draws the army up for you. To adjust it:",
        f"{code('/deploy who:Cv2 at:beside Bd6 right')}",
        f"{code('/deploy who:Sp1 at:behind Bd1')}",
        f"{code('/deploy who:line Ps1 at:back 100')}",
        f"{code('/deploy who:Bd3 at:swap Bd4')}",
        f"{code('/deploy who:general at:1200,340 facing:north')}",
        "Stay within 600 paces of your own edge, and 300 from the sides. Then both press Ready.",
        f"{code('/game new game:table scenario:river-crossing')} picks another battle, and "
        f"{code('file')} uploads your own.",
    ),
}
