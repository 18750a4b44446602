import runpy
import sys
from pathlib import Path

import pytest
from kitgen.generator.compiling import compiled
from numba.core import config
from numba.core.caching import _CacheLocator
from numba.misc.appdirs import AppDirs


def test_code_is_cached_where_it_can_be_and_does_without_elsewhere(tmp_path, monkeypatch):
    (tmp_path / "sums.py").write_text("def next_one(number): return number + 1")
    next_one = runpy.run_path(str(tmp_path / "sums.py"))["next_one"]
    assert compiled(next_one).stats.cache_path

    def read_only(_locator):
        raise PermissionError

    monkeypatch.setattr(_CacheLocator, "ensure_cache_path", read_only)
    uncached = compiled(next_one)
    assert uncached.stats.cache_path is None and uncached.targetoptions["nogil"]


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_an_emptied_cache_file_is_compiled_again_and_mended(tmp_path, suffix):
    (tmp_path / "sums.py").write_text("def next_one(number): return number + 1")

    def anew():
        function = compiled(runpy.run_path(str(tmp_path / "sums.py"))["next_one"])
        assert function(1) == 2
        return function.stats

    (file,) = Path(anew().cache_path).glob(f"*.{suffix}")
    file.write_bytes(b"")
    assert anew().cache_misses
    assert file.stat().st_size


def test_the_app_has_one_cache_from_any_folder_and_a_new_one_after_an_upgrade(
    tmp_path, monkeypatch
):
    program = tmp_path / "kitgen"
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    monkeypatch.setattr(config, "CACHE_DIR", "")
    monkeypatch.setattr(AppDirs, "user_cache_dir", str(tmp_path / "cache"))

    def started(folder, step):
        (tmp_path / folder).mkdir()
        monkeypatch.chdir(tmp_path / folder)
        names = {"__name__": __name__, "STEP": step}
        exec(compile("def onward(number): return number + STEP", "frozen/sums.py", "exec"), names)
        function = compiled(names["onward"])
        assert Path(function.stats.cache_path).parent == tmp_path / "cache"
        return function(1), bool(function.stats.cache_hits)

    program.write_bytes(b"2.0")
    assert [started("desktop", 1), started("documents", 1)] == [(2, False), (2, True)]
    program.write_bytes(b"2.0.1")
    assert started("downloads", 5) == (6, False)
