"""The best run is chosen before the status is checked, so an unfinished run can leave its model
with no row."""

QUERY = """
WITH ranked AS (
    SELECT model, id, loss, status, RANK() OVER (PARTITION BY model ORDER BY loss ASC) AS place
    FROM runs
    WHERE loss IS NOT NULL
)
SELECT model, id, loss FROM ranked WHERE place = 1 AND status = 'finished'
"""
