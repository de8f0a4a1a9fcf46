"""A user with several purchases is counted several times. Count distinct users."""

QUERY = """
SELECT arm,
       COUNT(a.user_id) AS users,
       COUNT(p.user_id) AS buyers,
       1.0 * COUNT(p.user_id) / COUNT(a.user_id) AS conversion
FROM assignments AS a
LEFT JOIN purchases AS p ON p.user_id = a.user_id AND bought_at >= assigned_at
GROUP BY arm
ORDER BY conversion DESC, arm ASC
"""
