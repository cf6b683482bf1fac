import hashlib
import json
import re

import pytest

import bot

DIGEST = "[0-9a-f]{64}"


async def audited(club):
    answer = await club.stranger.does("dice audit")
    return answer, json.loads(await club.download(answer.attachments[0]))


def verify(tmp_path, audit):
    file = tmp_path / "audit.json"
    file.write_text(json.dumps(audit))
    return bot.main(["verify", str(file)])


async def test_an_audit_reveals_the_committed_key_and_commits_to_a_new_one(club, tmp_path):
    assert "No dice" in await club.red.refused("dice audit")
    committed = re.search(DIGEST, (await club.ledger(method="cards")).text)[0]
    await club.red.does("pips")
    await club.blue.does("roll", count=12)
    answer, audit = await audited(club)
    assert hashlib.sha256(bytes.fromhex(audit["key"])).hexdigest() == committed
    assert [roll["user"] for roll in audit["rolls"]] == [club.red.id] + [club.blue.id] * 12
    assert f"{club.blue.mention}, 12 × d6" in answer
    assert "expected 2.0 each" in answer
    assert verify(tmp_path, audit) == 0
    following = re.search(DIGEST, (await club.stranger.does("roll")).text)[0]
    assert following != committed
    assert following in answer
    assert (await audited(club))[1]["count"] == 1
    assert audit["key"] in await club.red.does("dice audit", number=1)


def alter(audit):
    audit["rolls"][1]["face"] = audit["rolls"][1]["face"] % 6 + 1


def drop_the_last_and_recount(audit):
    audit["rolls"].pop()
    audit["count"] -= 1


@pytest.mark.parametrize(
    ("tamper", "finding"),
    [
        (alter, "Die 2 is recorded as"),
        (lambda audit: audit["rolls"].pop(1), "Die 2 is missing"),
        (drop_the_last_and_recount, "seal"),
        (lambda audit: audit.update(key="0" * 64), "commitment"),
        (lambda audit: audit.update(rolls=3), "cannot be read"),
    ],
)
async def test_verify_detects_tampering(club, tmp_path, capsys, tamper, finding):
    await club.red.does("roll", count=3)
    _, audit = await audited(club)
    tamper(audit)
    assert verify(tmp_path, audit) == 1
    assert finding in "".join(capsys.readouterr())


async def test_the_audit_itself_reports_a_roll_deleted_from_the_database(club):
    await club.red.does("roll", count=3)
    club.sql("DELETE FROM rolls WHERE number = 3")
    assert "3 dice were rolled, and 2 are listed" in (await audited(club))[0]
