"""Purchases from before a user was assigned are being counted."""

QUERY = """
SELECT arm,
       COUNT(DISTINCT a.user_id) AS users,
       COUNT(DISTINCT p.user_id) AS buyers,
       1.0 * COUNT(DISTINCT p.user_id) / COUNT(DISTINCT a.user_id) AS conversion
FROM assignments AS a
LEFT JOIN purchases AS p ON p.user_id = a.user_id
GROUP BY arm
ORDER BY conversion DESC, arm ASC
"""
