import pytest

from tests.fuzz.running import accepts
from tests.fuzz.table import TARGETS


@pytest.mark.parametrize("target", TARGETS)
def test_mangled_input_gives_a_result_or_a_refusal(target):
    assert {accepts(target, seed) for seed in range(100)} == {True, False}
