import sys

import pytest


@pytest.fixture
def playground(listening):
    def start(arguments="", **environment):
        defaults = [flag for flag in ("--judge keyword", "--target reader") if flag.split()[0] not in arguments]
        words = " ".join([arguments, *defaults]).split()
        return listening(sys.executable, "-m", "warden", "serve", *words, PORT="{port}", **environment)

    return start
