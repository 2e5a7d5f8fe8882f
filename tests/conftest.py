import os
import tempfile

import pytest
from hypothesis import HealthCheck, configuration, settings

STORAGE = tempfile.TemporaryDirectory()
configuration.set_hypothesis_home_dir(STORAGE.name)
COMMON = {"database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=100, **COMMON)
settings.register_profile("long", max_examples=10_000, **COMMON)
settings.load_profile(os.environ.get("FUZZ", "quick"))

# The tests start the command hundreds of times. Keep its compiled modules, outside the checkout.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.setdefault("PYTHONPYCACHEPREFIX", os.path.join(STORAGE.name, "compiled"))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the tests have a process for each core already


@pytest.fixture(autouse=True)
def sandbox(tmp_path, monkeypatch):
    """Each test plays in an empty folder, with its own saves and temporary files."""
    for name in "play", "temp":
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "play")
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path / "saves"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temp"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    for name in "ADVENTURE_LOG", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTHONUNBUFFERED":
        monkeypatch.delenv(name, raising=False)
