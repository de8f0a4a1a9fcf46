QUERY = """
SELECT user_id,
       SUM(happened_at < :cutoff) AS recent_events,
       julianday(:cutoff)
           - julianday(date(MAX(CASE WHEN happened_at < :cutoff THEN happened_at END)))
           AS days_idle,
       MAX(happened_at) < :cutoff AS churned
FROM events
WHERE happened_at >= date(:cutoff, '-30 days') AND happened_at < date(:cutoff, '+14 days')
GROUP BY user_id
HAVING recent_events > 0
"""
