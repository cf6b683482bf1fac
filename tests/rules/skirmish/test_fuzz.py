import pytest

from tests.fuzz import skirmish
from tests.fuzz.running import accepts


@pytest.mark.parametrize("target", skirmish.TARGETS)
def test_any_input_gives_a_playable_result_or_a_refusal(target):
    cases = 40 if target is skirmish.states else 150
    assert {accepts(target, seed) for seed in range(cases)} == {True, False}
