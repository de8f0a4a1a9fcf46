"""A run with no loss is taking first place, as NULL sorts before every number."""

QUERY = """
WITH ranked AS (
    SELECT model, id, loss, RANK() OVER (PARTITION BY model ORDER BY loss ASC) AS place
    FROM runs
    WHERE status = 'finished'
)
SELECT model, id, loss FROM ranked WHERE place = 1
"""
