"""What `/help` says."""

from render.skirmish.help import TOPICS as SKIRMISH_TOPICS
from render.table.help import TOPICS as TABLE_TOPICS
from rules.text import bold, code, lines

OVERVIEW = lines(
    f"{bold('Pipwright')} umpires wargames played by post. A channel or thread holds one game.",
    f"• Roll DBA command points, with no set-up: {code('/pips')}",
    f"• Track PIPs for a table of your own: {code('/game new game:ledger')}",
    f"• Play DBA on a table that it measures: {code('/game new game:table')}",
    f"• Play a Coup-De-Grace skirmish with {code('/move')}: {code('/game new game:skirmish')}",
    f"• Bid for warbands: {code('/draft start minis:Ogre; Archer; 2x Goblin')}",
    f"Add {code('opponent:')} to seat someone at once, or name yourself to play both sides. "
    "A mistake changes nothing, and only you see it. Pick a topic to learn more.",
)

TOPICS = {
    "pips": lines(
        bold("PIPs, with no set-up"),
        f"{code('/pips')} rolls Method Two: a d4, plus one PIP that is the general's own.",
        f"{code('/pips method:d6')} rolls the standard way, and there are eight more methods.",
        f"{code('/odds method:d4+1')} gives a method's exact odds.",
        f"{code('/roll count:2 modifier:3 note:Blades')} rolls combat dice.",
        "The general's PIP pays only for him, his group, or troops within 600 paces. In cover, "
        "it pays only for him or those touching him. It is spent last, and is lost with him.",
    ),
    "ledger": lines(
        f"{bold('A ledger')} counts PIPs for a DBA table that you keep yourselves.",
        f"{code('/game new game:ledger')} starts one. Add {code('dice:own')} for real dice, or "
        f"{code('bound:5')} to pick up a game under way. Then, each bound:",
        f"{code('/pips')} rolls.",
        f"{code('/spend what:Blades distance:300')} pays for a move, 300 paces from the general.",
        f"{code('/general terrain:wood')} says where he now is; {code('lost:True')} if he falls.",
        f"{code('/done')} ends the bound, and {code('/undo')} takes back a slip.",
        "A move costs 1 PIP. After your first bound, add 1 each for: slow troops "
        f"({code('slow:True')}); being out of command (over 1200 paces, over 600 and "
        f"{code('screened:True')}, or the general lost); the general in cover.",
    ),
    **TABLE_TOPICS,
    **SKIRMISH_TOPICS,
    "draft": lines(
        f"{bold('A draft')} shares out minis by sealed bids.",
        f"{code('/draft start minis:Ogre (heavy, 2x2); Archer (bow); 2x Goblin')} opens a lobby. "
        f"Others press Join, and you press Begin. Or use a bundled {code('pool')}, or a CSV or "
        f"TOML {code('file')}; mention {code('players')} to skip the lobby.",
        f"{code('/draft bid amount:5')} seals a bid on the current lot, and 0 passes. When all "
        "have bid, the highest pays and takes the mini. A tie sends it to the back.",
        f"{code('/draft bid amount:3 lot:2')} bids ahead, and {bold('All my bids')} edits them all "
        "at once. Lots close by themselves while the bids are in.",
        f"{code('/draft status')} shows the line and your own bids.",
        f"{code('/draft close')} goes on without an absent player, after 48 hours.",
        f"With {code('method:pick')}, players take turns to {code('/draft pick')} instead.",
        "At the end, one button starts a skirmish with the warbands.",
    ),
    "games": lines(
        bold("Looking after a game"),
        f"{code('/game status')} shows where it stands, and {code('/game log')} how it got there.",
        f"{code('/game waiting')} lists the games in this server that wait for you.",
        f"You are pinged on your turn, and reminded daily, three times. {code('/game snooze')} "
        f"puts that off, and the host can change it in {code('/game settings')}.",
        f"{code('/game replace')} passes a seat on. {code('/game leave')} opens yours, and "
        f"{code('/game concede')} gives the game up.",
        f"The host and moderators can {code('/fix')} the position, {code('/game host')} and "
        f"{code('/game end')}.",
        f"{code('/game export')} saves a game, and {code('/game import')} resumes it elsewhere.",
        f"{code('/dice audit')} lets anyone check the dice. {code('/privacy')} deletes your data.",
    ),
}
