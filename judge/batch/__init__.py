"""Grade in bulk: a class, or a file of model samples. Both run through `runner`."""
