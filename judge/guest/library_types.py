"""The types of value that belong to a library: how each is built, read and written as Python."""

import sys
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

INDEX, SERIES, ANY_IN_SQL = "$index", "$series", "ANY"
# One unit of time, so that a column is the same on every version of pandas.
DTYPES = {"int": "int64", "nullable int": "Int64", "float": "float64", "category": "category"}
DTYPES |= {"bool": "bool", "nullable bool": "boolean", "timedelta": "timedelta64[ns]"}
DTYPES |= {"date": "datetime64[ns]", "datetime": "datetime64[ns]"}
DTYPES |= {"utc datetime": "datetime64[ns, UTC]", "INTEGER": "Int64", "REAL": "float64"}
_FAMILIES = {"i": "int", "u": "int", "f": "float", "b": "bool", "m": "timedelta", "M": "datetime"}


class Table(NamedTuple):
    """A DataFrame or a Series as plain data, with None for each missing value.

    `rows` are the labels of the index, or None if they count up from 0. A Series has one column.
    `types` are those that a problem declares, and `dtypes` those that an answer was found to have.
    """

    columns: dict[Any, list[Any]]
    rows: list[Any] | None = None
    is_series: bool = False
    types: dict[Any, Any] | None = None
    dtypes: dict[Any, str] | None = None

    @classmethod
    def of(cls, columns: dict[Any, Any], rows: list[Any] | None, is_series: bool) -> "Table":
        """Raise ValueError unless the columns are lists, each as long as the index."""
        lists = [*columns.values(), *([] if rows is None else [rows])]
        if set(map(type, lists)) - {list} or len(set(map(len, lists))) > 1:
            raise ValueError("its columns and its index must be lists of one length")
        if is_series and list(columns) != [0]:
            raise ValueError("a Series has one column")
        counts_up = rows is not None and columns and rows == list(range(len(rows)))
        return cls(columns, None if counts_up else rows, is_series)

    @classmethod
    def series(cls, values: list[Any], rows: list[Any] | None = None) -> "Table":
        return cls.of({0: values}, rows, True)

    @property
    def kind(self) -> str:
        return "series" if self.is_series else "dataframe"

    @property
    def labels(self) -> list[Any]:
        height = len(next(iter(self.columns.values()), ()))
        return list(range(height)) if self.rows is None else self.rows


def by_label(types: dict[str, Any]) -> dict[Any, Any]:
    """Key declared types as a Table keys its columns."""
    return {0 if name == SERIES else name: declared for name, declared in types.items()}


def with_unique_labels(columns: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    found: dict[Any, Any] = {}
    for position, (label, column) in enumerate(columns):
        found[f"{label}.{position}" if label in found else label] = column
    return found


class LibraryType(NamedTuple):
    """`build` takes the library and plain data. `reduce` gives plain data, or a NumPy array."""

    library: str
    alias: str
    type_name: str
    constructor: str
    build: Callable[[Any, Any], Any]
    reduce: Callable[[Any, Any], Any]


def _array(numpy: Any, value: Any) -> Any:
    return numpy.asarray(value)


def _unmasked(numpy: Any, array: Any) -> Any:
    masked = sys.modules.get("numpy.ma")
    return array.tolist() if masked and masked.is_masked(array) else numpy.asarray(array)


def _tensor(torch: Any, value: Any) -> Any:
    tensor = torch.tensor(value)
    return tensor.float() if tensor.is_floating_point() else tensor


def _tensor_values(torch: Any, tensor: Any) -> Any:
    tensor = tensor.detach()
    if tensor.is_nested:
        return list(tensor.unbind())
    tensor = tensor.dequantize() if tensor.is_quantized else tensor.to_dense()
    if tensor.is_floating_point() and tensor.dtype != torch.float64:
        tensor = tensor.float()  # NumPy has no bfloat16.
    return tensor.numpy(force=True) if "numpy" in sys.modules else tensor.tolist()


def _pandas(pandas: Any, table: Any) -> Any:
    if type(table) is not Table:
        return table
    types = table.types or {}
    columns = {
        name: _column(pandas, cells, types.get(name)) for name, cells in table.columns.items()
    }
    rows = _column(pandas, table.labels, types[INDEX]) if INDEX in types else table.rows
    index = None if rows is None else pandas.Index(rows)
    if table.is_series:
        return pandas.Series(columns[0], index=index)
    return pandas.DataFrame(columns, index=index)


def _column(pandas: Any, cells: list[Any], declared: Any) -> Any:
    if declared in (None, ANY_IN_SQL):
        return cells
    if type(declared) is not str:
        return pandas.Categorical(cells, list(declared), ordered=True)
    if declared in DTYPES:
        return pandas.Series(cells, dtype=DTYPES[declared]).array
    # Text is as read_csv gives it: objects before pandas 3, and NaN where it is missing.
    text = [float("nan") if cell is None else cell for cell in cells]
    return pandas.Series(text, dtype=pandas.Series([""]).dtype).values


def _family(pandas: Any, values: Any) -> str:
    """Name a dtype as a problem would declare it, whatever its width and version."""
    dtype = values.dtype
    if dtype.name == "category":
        return "category"
    if dtype.kind in _FAMILIES:
        return "utc datetime" if getattr(dtype, "tz", None) else _FAMILIES[dtype.kind]
    return "str" if pandas.api.types.infer_dtype(values) == "string" else str(dtype)


def _cell(pandas: Any, value: Any) -> Any:
    if type(value) in (str, int, bool):
        return value
    if type(value) is tuple:
        return tuple(_cell(pandas, part) for part in value)
    if pandas.isna(value) is True:
        return None
    if isinstance(value, (pandas.Period, pandas.Interval, pandas.Timedelta)):
        return str(value)
    return value.isoformat().removesuffix("T00:00:00") if hasattr(value, "isoformat") else value


def _cells(pandas: Any, values: Any) -> list[Any]:
    cells: list[Any] = values.tolist()
    if values.dtype.kind in "biuf" and not values.hasnans:
        return cells
    return [_cell(pandas, value) for value in cells]


def _series_table(pandas: Any, series: Any) -> Table:
    return _table(pandas, {0: series}, series.index, True)


def _frame_table(pandas: Any, frame: Any) -> Table:
    columns = with_unique_labels((_cell(pandas, label), each) for label, each in frame.items())
    return _table(pandas, columns, frame.index, False)


def _table(pandas: Any, columns: dict[Any, Any], index: Any, is_series: bool) -> Table:
    cells = {label: _cells(pandas, column) for label, column in columns.items()}
    dtypes = {label: _family(pandas, each) for label, each in (columns | {INDEX: index}).items()}
    return Table.of(cells, _cells(pandas, index), is_series)._replace(dtypes=dtypes)


LIBRARY_TYPES = {
    "ndarray": LibraryType("numpy", "np", "ndarray", "np.array", _array, _unmasked),
    "tensor": LibraryType("torch", "torch", "Tensor", "torch.tensor", _tensor, _tensor_values),
    "dataframe": LibraryType("pandas", "pd", "DataFrame", "pd.DataFrame", _pandas, _frame_table),
    "series": LibraryType("pandas", "pd", "Series", "pd.Series", _pandas, _series_table),
}


def libraries_for(parameters: dict[str, Any]) -> frozenset[str]:
    """Name the libraries whose objects these declared parameters are."""
    types = filter(None, map(LIBRARY_TYPES.get, parameters.values()))
    return frozenset(each.library for each in types)


def built(kind: str, value: Any) -> Any:
    return LIBRARY_TYPES[kind].build(__import__(LIBRARY_TYPES[kind].library), value)


def reduced(value: Any) -> Any:
    """Return plain data or a bare array for a value of one of these types, and any other as is."""
    for kind in LIBRARY_TYPES.values():
        library = sys.modules.get(kind.library)
        if library and isinstance(value, getattr(library, kind.type_name, ())):
            return kind.reduce(library, value)
    return value
