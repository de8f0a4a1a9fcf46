QUERY = """
WITH ranked AS (
    SELECT model, id, loss, RANK() OVER (PARTITION BY model ORDER BY loss ASC) AS place
    FROM runs
    WHERE status = 'finished' AND loss IS NOT NULL
)
SELECT model, id, loss FROM ranked WHERE place = 1
"""
