"""Building drafts, and random players for them: `python -m tests.rules.draft.play 500`."""

import random
import sys

from rules.draft import absence, bidding, line, picking
from rules.draft.ruleset import DraftRules
from rules.draft.state import MOST_OFFERS, Draft
from rules.skirmish.profile import parse_profiles

RULES = DraftRules()


def drafted(minis="Ogre; Elf; Imp", seats=2, **terms):
    lobby = line.lobby(parse_profiles(minis), line.Terms(**terms), seats).state
    return line.begin(lobby, now=0).state


def bids(draft, *amounts, lot=None):
    """Each seat bids in turn on one lot, by default the current one. None does not bid."""
    lot = lot or str(draft.line[0].number)
    for seat, amount in enumerate(amounts):
        if amount is not None:
            draft = bidding.bid(draft, seat, amount, lot, now=0).state
    return draft


def warbands(draft):
    return [[each.mini.name for each in bidder.warband] for bidder in draft.bidders]


def _random_action(draft, chance):
    seat, luck = chance.choice(RULES.duties(draft)).seat, chance.random()
    if luck < 0.01:
        return absence.withdraw(draft, chance.choice(draft.active), 0).state
    if luck < 0.04:
        return absence.force(draft, None, 0).state
    if luck < 0.07:
        return RULES.vacate(draft, chance.randrange(len(draft.bidders)))
    lot = str(chance.choice([draft.line[0], chance.choice(draft.line)]).number)
    if draft.method == "pick":
        return picking.pick(draft, seat, lot, 0).state
    coins = draft.bidders[seat].coins
    amount = chance.choice([0, 1, chance.randint(0, coins), chance.randint(0, coins) // 3])
    return bidding.bid(draft, seat, amount, lot, 0).state


def random_draft(seed):
    """Play one to its end, checking at each step that somebody can act and coins add up."""
    chance = random.Random(seed)
    count, coins = chance.randint(1, 20), chance.choice([1, 5, 30])
    method = chance.choice(["blind", "blind", "pick"])
    draft = drafted(f"{count}x Goblin", chance.randint(2, 8), coins=coins, method=method)
    while not draft.finished:
        draft = Draft.model_validate_json(_random_action(draft, chance).model_dump_json())
        RULES.check(draft)
        assert draft.closings <= count * MOST_OFFERS + len(draft.bidders)
        assert all(b.coins + sum(each.price for each in b.warband) == coins for b in draft.bidders)
    return draft


if __name__ == "__main__":
    finished = sum(random_draft(seed).finished for seed in range(int(sys.argv[1])))
    print(f"{finished} random drafts finished.")
