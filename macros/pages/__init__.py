"""The functions in each module's `__all__` become macros.

A macro's result is kept between builds, so it may depend only on its arguments, on `macros.page.root()`, and on the
files under `gaai/` and `macros/`.
"""
