"""All that runs beside untrusted code.

Any supported interpreter loads this folder by path, so it uses relative imports and the standard
library alone. It never imports `typing` at run time: that would slow every start.
"""
