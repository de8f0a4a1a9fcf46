"""The rate is cut down to a whole number. In SQLite, one integer divided by another is an
integer."""

QUERY = """
SELECT arm,
       COUNT(DISTINCT a.user_id) AS users,
       COUNT(DISTINCT p.user_id) AS buyers,
       COUNT(DISTINCT p.user_id) / COUNT(DISTINCT a.user_id) AS conversion
FROM assignments AS a
LEFT JOIN purchases AS p ON p.user_id = a.user_id AND bought_at >= assigned_at
GROUP BY arm
ORDER BY conversion DESC, arm ASC
"""
