"""`python -m tests.fuzz SECONDS [files|skirmish|table ...]` runs each target for that long."""

import sys

from tests.fuzz import files, skirmish, table
from tests.fuzz.running import run_for

MODULES = {"files": files, "skirmish": skirmish, "table": table}

for name in sys.argv[2:] or MODULES:
    for target in MODULES[name].TARGETS:
        print(f"{name} {target.__name__}: {run_for(target, float(sys.argv[1]))}", flush=True)
