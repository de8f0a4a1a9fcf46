"""`days_idle` counts whole spans of 24 hours. Count calendar days, by taking the event's date
first."""

QUERY = """
WITH aged AS (
    SELECT *, CAST(julianday(:cutoff) - julianday(date(happened_at)) AS INTEGER) AS age
    FROM events
)
SELECT user_id,
       COUNT(*) AS recent_events,
       CAST(julianday(:cutoff) - julianday(MAX(happened_at)) AS INTEGER) AS days_idle,
       user_id NOT IN (SELECT user_id FROM aged WHERE age <= 0 AND age > -14) AS churned
FROM aged
WHERE age >= 1 AND age <= 30
GROUP BY user_id
"""
