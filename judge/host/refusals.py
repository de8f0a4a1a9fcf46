"""A request that is not carried out."""

from judge.errors import InputError


class RefusedError(InputError):
    """The text is for whoever asked, and `status` is HTTP's."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status
