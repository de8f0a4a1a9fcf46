"""Any later event saves a user from churning here. Only those of the 14 days should."""

QUERY = """
WITH aged AS (
    SELECT user_id, CAST(julianday(:cutoff) - julianday(date(happened_at)) AS INTEGER) AS age
    FROM events
)
SELECT user_id,
       COUNT(*) AS recent_events,
       MIN(age) AS days_idle,
       user_id NOT IN (SELECT user_id FROM aged WHERE age <= 0) AS churned
FROM aged
WHERE age >= 1 AND age <= 30
GROUP BY user_id
"""
