title: Sensor readings from long to wide
difficulty: easy
topic: Data Preparation
collection: Data Work in pandas
order: 3103
statement: |
  A weather station logs one reading a row, in no particular order. Turn the log into a table with
  one row for each distinct `time`, and one column for each of the three sensors.

  - A sensor may report several times at one `time`. Its cell is then the mean of the values that
    are not missing, and a repeated value counts each time.
  - A cell with no value is NaN. Do not fill it.
  - Keep a time even if all its values are missing, and a sensor's column even if it never reports.

  Return a DataFrame whose index holds the times, from the earliest to the latest.
constraints:
  - '`readings` has from 1 to 1,000 rows. Only `value` may be missing.'
  - Values are from -2,000 to 2,000.
function: to_wide
parameters: {readings: dataframe}
columns:
  readings: {time: datetime, sensor: [heat, rain, wind], value: float}
returns: {$index: datetime, heat: float, rain: float, wind: float}
teaching:
  background: |
    Logs are long, because that makes a new sensor cheap to add. A model wants them wide, and wants
    the same columns on every day, whichever sensors happened to report.
  approach: |
    Reduce each pair of time and sensor to one value, and move the sensor into the columns. Then
    make sure that every row and column is there.
  pitfalls: |
    - `pivot` refuses duplicates. `pivot_table` averages them, but drops empty rows and columns.
    - Whether `groupby` keeps an unused category depends on `observed`, whose default changed in
      pandas 3. State it.
generate: {cases: 14, seed: 1}
examples:
  - input:
      readings:
        - [2024-05-01 10:05, heat, 21]
        - [2024-05-01 10:00, heat, 18]
        - [2024-05-01 10:00, wind, 4]
        - [2024-05-01 10:00, heat, 19]
    output: {'$dataframe': {'heat': [18.5, 21.0], 'rain': [null, null], 'wind': [4.0, null]}, '$index': ['2024-05-01T10:00:00', '2024-05-01T10:05:00']}
    reasoning: |
      `heat` reports twice at 10:00, and the mean is 18.5. `rain` never reports, but has its column.
hidden:
  - label: one reading
    input: {readings: [[2024-01-01, rain, 0]]}
    output: {'$dataframe': {'heat': [null], 'rain': [0.0], 'wind': [null]}, '$index': ['2024-01-01']}
  - label: only missing values
    input: {readings: [[2024-01-02, rain, null], [2024-01-01, heat, null]]}
    output: {'$dataframe': {'heat': [null, null], 'rain': [null, null], 'wind': [null, null]}, '$index': ['2024-01-01', '2024-01-02']}
  - label: a time whose values are all missing
    input: {readings: [[2024-01-01, heat, 1], [2024-01-02, heat, null], [2024-01-03, wind, 2], [2024-01-03, rain, 3]]}
    output: {'$dataframe': {'heat': [1.0, null, null], 'rain': [null, null, 3.0], 'wind': [null, null, 2.0]}, '$index': ['2024-01-01', '2024-01-02', '2024-01-03']}
  - label: a missing value among duplicates
    input: {readings: [[2024-01-01, heat, 6], [2024-01-01, heat, null], [2024-01-01, heat, -1]]}
    output: {'$dataframe': {'heat': [2.5], 'rain': [null], 'wind': [null]}, '$index': ['2024-01-01']}
  - label: a repeated value
    input: {readings: [[2024-01-01, wind, 1], [2024-01-01, wind, 1], [2024-01-01, wind, 8]]}
    output: {'$dataframe': {'heat': [null], 'rain': [null], 'wind': [3.3333333333]}, '$index': ['2024-01-01']}
  - label: times a second apart
    input: {readings: [[2024-01-01 08:00:01, wind, 1], [2024-01-01 08:00:00, wind, 2]]}
    output: {'$dataframe': {'heat': [null, null], 'rain': [null, null], 'wind': [2.0, 1.0]}, '$index': ['2024-01-01T08:00:00', '2024-01-01T08:00:01']}
  - label: values at the ends of the range
    input: {readings: [[2024-03-01 09:00, heat, -2000], [2024-03-01 09:00, wind, 2000], [2024-03-01 09:00, rain, -999]]}
    output: {'$dataframe': {'heat': [-2000.0], 'rain': [-999.0], 'wind': [2000.0]}, '$index': ['2024-03-01T09:00:00']}
  - label: 'missing values'
    input:
      readings: {'$dataframe': {'time': ['2024-01-01', '2024-01-01T00:10:00', '2024-01-01T00:10:00', '2024-01-01'], 'sensor': ['heat', 'wind', 'wind', 'wind'], 'value': [7.25, 2.0, null, null]}}
    output: {'$dataframe': {'heat': [7.25, null], 'rain': [null, null], 'wind': [null, 2.0]}, '$index': ['2024-01-01', '2024-01-01T00:10:00']}
    generated: true
  - label: 'all sensors'
    input:
      readings: {'$dataframe': {'time': ['2024-01-01T00:10:00'], 'sensor': ['wind'], 'value': [2.0]}}
    output: {'$dataframe': {'heat': [null], 'rain': [null], 'wind': [2.0]}, '$index': ['2024-01-01T00:10:00']}
    generated: true
  - label: 'all sensors'
    input:
      readings: {'$dataframe': {'time': ['2024-01-01', '2023-12-31T23:50:00'], 'sensor': ['heat', 'rain'], 'value': [0.0, 12.0]}}
    output: {'$dataframe': {'heat': [null, 0.0], 'rain': [12.0, null], 'wind': [null, null]}, '$index': ['2023-12-31T23:50:00', '2024-01-01']}
    generated: true
  - label: 'all sensors'
    input:
      readings: {'$dataframe': {'time': ['2023-12-31T23:50:00', '2024-01-01', '2023-12-31T23:50:00', '2024-01-01T00:10:00'], 'sensor': ['wind', 'wind', 'heat', 'wind'], 'value': [-3.5, 12.0, 12.0, 2.0]}}
    output: {'$dataframe': {'heat': [12.0, null, null], 'rain': [null, null, null], 'wind': [-3.5, 12.0, 2.0]}, '$index': ['2023-12-31T23:50:00', '2024-01-01', '2024-01-01T00:10:00']}
    generated: true
  - label: 'a silent sensor'
    input:
      readings: {'$dataframe': {'time': ['2024-01-01', '2024-01-01T00:10:00', '2024-01-01'], 'sensor': ['rain', 'heat', 'rain'], 'value': [7.25, 0.0, 12.0]}}
    output: {'$dataframe': {'heat': [null, 0.0], 'rain': [9.625, null], 'wind': [null, null]}, '$index': ['2024-01-01', '2024-01-01T00:10:00']}
    generated: true
  - label: 'all sensors'
    input:
      readings: {'$dataframe': {'time': ['2023-12-31T23:50:00', '2024-01-01', '2023-12-31T23:50:00', '2023-12-31T23:50:00', '2024-01-01', '2023-12-31T23:50:00'], 'sensor': ['wind', 'heat', 'rain', 'wind', 'heat', 'heat'], 'value': [-3.5, 7.25, 12.0, -3.5, 7.25, 0.0]}}
    output: {'$dataframe': {'heat': [0.0, 7.25], 'rain': [12.0, null], 'wind': [-3.5, null]}, '$index': ['2023-12-31T23:50:00', '2024-01-01']}
    generated: true
  - label: 'a silent sensor'
    input:
      readings: {'$dataframe': {'time': ['2024-01-01', '2024-01-01T00:10:00', '2024-01-01T00:10:00', '2024-01-01'], 'sensor': ['rain', 'heat', 'rain', 'heat'], 'value': [-3.5, 12.0, 7.25, 0.0]}}
    output: {'$dataframe': {'heat': [0.0, 12.0], 'rain': [-3.5, 7.25], 'wind': [null, null]}, '$index': ['2024-01-01', '2024-01-01T00:10:00']}
    generated: true
  - label: 'missing values'
    input:
      readings: {'$dataframe': {'time': ['2023-12-31T23:50:00'], 'sensor': ['rain'], 'value': [-3.5]}}
    output: {'$dataframe': {'heat': [null], 'rain': [-3.5], 'wind': [null]}, '$index': ['2023-12-31T23:50:00']}
    generated: true
  - label: 'all sensors'
    input:
      readings: {'$dataframe': {'time': ['2024-01-01', '2024-01-01T00:10:00'], 'sensor': ['rain', 'heat'], 'value': [-3.5, 7.25]}}
    output: {'$dataframe': {'heat': [null, 7.25], 'rain': [-3.5, null], 'wind': [null, null]}, '$index': ['2024-01-01', '2024-01-01T00:10:00']}
    generated: true
  - label: 'all sensors'
    input:
      readings: {'$dataframe': {'time': ['2023-12-31T23:50:00'], 'sensor': ['wind'], 'value': [-3.5]}}
    output: {'$dataframe': {'heat': [null], 'rain': [null], 'wind': [-3.5]}, '$index': ['2023-12-31T23:50:00']}
    generated: true
  - label: 'missing values'
    input:
      readings: {'$dataframe': {'time': ['2024-01-01T00:10:00', '2024-01-01T00:10:00'], 'sensor': ['wind', 'rain'], 'value': [2.0, 12.0]}}
    output: {'$dataframe': {'heat': [null], 'rain': [12.0], 'wind': [2.0]}, '$index': ['2024-01-01T00:10:00']}
    generated: true
  - label: 'missing values'
    input:
      readings: {'$dataframe': {'time': ['2023-12-31T23:50:00', '2024-01-01', '2024-01-01T00:10:00', '2024-01-01', '2023-12-31T23:50:00', '2023-12-31T23:50:00', '2023-12-31T23:50:00'], 'sensor': ['wind', 'wind', 'wind', 'heat', 'wind', 'wind', 'wind'], 'value': [0.0, 7.25, 2.0, -3.5, 2.0, null, -3.5]}}
    output: {'$dataframe': {'heat': [null, -3.5, null], 'rain': [null, null, null], 'wind': [-0.5, 7.25, 2.0]}, '$index': ['2023-12-31T23:50:00', '2024-01-01', '2024-01-01T00:10:00']}
    generated: true
  - label: 'missing values'
    input:
      readings: {'$dataframe': {'time': ['2023-12-31T23:50:00', '2024-01-01T00:10:00', '2024-01-01'], 'sensor': ['rain', 'wind', 'rain'], 'value': [0.0, null, 7.25]}}
    output: {'$dataframe': {'heat': [null, null, null], 'rain': [0.0, 7.25, null], 'wind': [null, null, null]}, '$index': ['2023-12-31T23:50:00', '2024-01-01', '2024-01-01T00:10:00']}
    generated: true
  - label: 'all sensors'
    input:
      readings: {'$dataframe': {'time': ['2024-01-01T00:10:00', '2023-12-31T23:50:00', '2023-12-31T23:50:00', '2023-12-31T23:50:00', '2023-12-31T23:50:00'], 'sensor': ['rain', 'heat', 'rain', 'wind', 'wind'], 'value': [12.0, 7.25, 2.0, 0.0, 7.25]}}
    output: {'$dataframe': {'heat': [7.25, null], 'rain': [2.0, 12.0], 'wind': [3.625, null]}, '$index': ['2023-12-31T23:50:00', '2024-01-01T00:10:00']}
    generated: true
