"""All that runs beside untrusted code.

Any supported interpreter loads this folder by path, so it uses relative imports and the standard
library alone. It imports all that it needs at its start: later, a solution's own module could
stand in for one of Python's.
"""

import sys

# What plain Python has imported before it runs a file. A solution's modules cannot replace these.
BUILT_IN = frozenset((*sys.modules, *sys.builtin_module_names)) - {__name__}
