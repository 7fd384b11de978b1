import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def home(tmp_path_factory):
    os.environ["GRANARY_HOME"] = str(tmp_path_factory.mktemp("home"))
