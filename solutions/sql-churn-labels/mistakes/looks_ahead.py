"""`days_idle` comes from the user's last event of all, which may lie after the cutoff. That leaks
the label."""

QUERY = """
WITH aged AS (
    SELECT user_id, CAST(julianday(:cutoff) - julianday(date(happened_at)) AS INTEGER) AS age
    FROM events
)
SELECT user_id,
       COUNT(*) AS recent_events,
       (SELECT MIN(age) FROM aged AS b WHERE b.user_id = aged.user_id) AS days_idle,
       user_id NOT IN (SELECT user_id FROM aged WHERE age <= 0 AND age > -14) AS churned
FROM aged
WHERE age >= 1 AND age <= 30
GROUP BY user_id
"""
