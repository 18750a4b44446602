import runpy
from pathlib import Path

import pytest
from kitgen.generator.compiling import compiled
from numba.core.caching import _CacheLocator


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
