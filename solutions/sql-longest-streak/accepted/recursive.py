QUERY = """
WITH RECURSIVE walk(user_id, first_day, days) AS (
    SELECT user_id, date(logged_at), 1 FROM logins
    UNION
    SELECT user_id, first_day, days + 1
    FROM walk JOIN logins USING (user_id)
    WHERE date(logged_at) = date(first_day, days || ' days')
)
SELECT user_id,
       IFNULL((SELECT MAX(days) FROM walk WHERE user_id = u.user_id), 0) AS days,
       (SELECT first_day FROM walk WHERE user_id = u.user_id ORDER BY days DESC, first_day)
           AS first_day
FROM users AS u
"""
