import subprocess
import sys

import pytest

from tests.fuzz import files
from tests.fuzz.running import accepts
from tests.standin.server import ROOT


@pytest.mark.parametrize(("target", "cases"), [(files.pools, 600), (files.imports, 300)])
def test_any_file_gives_a_result_or_a_refusal(target, cases):
    assert {accepts(target, seed) for seed in range(cases)} == {True, False}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
def test_the_worst_uploads_are_refused_under_a_cap_on_memory_and_time():
    run = subprocess.run(
        [sys.executable, "-m", "tests.fuzz.oversized"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr[-2000:]
    refused, tried = run.stdout.split()
    assert refused == tried
