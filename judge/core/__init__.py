"""Problems, results and the rule of comparison. Nothing here reads a file or runs code."""
