"""Putting off the import of fontTools' subsetter, which is a third of WeasyPrint's, and serves only system fonts."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

# All that WeasyPrint takes from each module.
_CALLED = {"fontTools.subset": ("Options", "Subsetter"), "fontTools.varLib.instancer": ("instantiateVariableFont",)}


@contextmanager
def subsetter_postponed() -> Iterator[None]:
    """What is imported meanwhile gets stand-ins, each of which imports the real thing when it is called."""
    is_alone = threading.active_count() == 1  # or another thread might be given a stand-in
    postponed = [module for module in _CALLED if is_alone and module not in sys.modules]
    for module in postponed:
        sys.modules[module] = ModuleType(module)
        vars(sys.modules[module]).update({name: partial(_call, module, name) for name in _CALLED[module]})
    try:
        yield
    finally:
        for module in postponed:
            del sys.modules[module]


def _call(module: str, name: str, /, *args: Any, **kwargs: Any) -> Any:
    return getattr(import_module(module), name)(*args, **kwargs)
