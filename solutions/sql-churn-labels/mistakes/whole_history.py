"""Events from before the 30 days are counted too."""

QUERY = """
WITH aged AS (
    SELECT user_id, CAST(julianday(:cutoff) - julianday(date(happened_at)) AS INTEGER) AS age
    FROM events
)
SELECT user_id,
       COUNT(*) AS recent_events,
       MIN(age) AS days_idle,
       user_id NOT IN (SELECT user_id FROM aged WHERE age <= 0 AND age > -14) AS churned
FROM aged
WHERE age >= 1
GROUP BY user_id
"""
