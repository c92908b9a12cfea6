"""Oh Hell and Whist. Only the names in api.py are public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ohhell.api import *  # noqa: F403
else:
    # They are imported at first use, since the command cannot catch Ctrl+C until this file has run.
    def __getattr__(name):
        public = {key: value for key, value in vars(import_module("ohhell.api")).items() if key[0] != "_"}
        globals().update(public, __all__=sorted(public))
        if name not in globals():
            raise AttributeError(f"module 'ohhell' has no attribute {name!r}")
        return globals()[name]

    def __dir__():
        return sorted({*__getattr__("__all__"), *globals()})
