"""Your block runs only once, with recording on, so its activations are all kept."""


def checkpoint(block, x):
    return block(x)
