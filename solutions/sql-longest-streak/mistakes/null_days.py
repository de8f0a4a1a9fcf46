"""A user who never logged in has NULL for `days`. It should be 0."""

QUERY = """
WITH active AS (
    SELECT DISTINCT user_id, date(logged_at) AS day FROM logins
), numbered AS (
    SELECT *, julianday(day) - ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY day) AS streak
    FROM active
), streaks AS (
    SELECT user_id, COUNT(*) AS days, MIN(day) AS first_day FROM numbered GROUP BY user_id, streak
), ranked AS (
    SELECT *, RANK() OVER (PARTITION BY user_id ORDER BY days DESC, first_day ASC) AS place
    FROM streaks
)
SELECT users.user_id, days, first_day
FROM users
LEFT JOIN ranked ON ranked.user_id = users.user_id AND place = 1
"""
