"""Users who never logged in have no row. Keep every row of `users`."""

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
SELECT users.user_id, COALESCE(days, 0) AS days, first_day
FROM users
JOIN ranked ON ranked.user_id = users.user_id AND place = 1
"""
