"""These are the runs with the highest loss. The best has the lowest."""

QUERY = """
WITH ranked AS (
    SELECT model, id, loss, RANK() OVER (PARTITION BY model ORDER BY loss DESC) AS place
    FROM runs
    WHERE status = 'finished' AND loss IS NOT NULL
)
SELECT model, id, loss FROM ranked WHERE place = 1
"""
