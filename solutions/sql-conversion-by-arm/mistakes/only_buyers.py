"""Users who did not buy are lost, so every rate is 1. An inner join does that, and so does a WHERE
on the purchase after a LEFT JOIN."""

QUERY = """
SELECT arm,
       COUNT(DISTINCT a.user_id) AS users,
       COUNT(DISTINCT p.user_id) AS buyers,
       1.0 * COUNT(DISTINCT p.user_id) / COUNT(DISTINCT a.user_id) AS conversion
FROM assignments AS a
LEFT JOIN purchases AS p ON p.user_id = a.user_id WHERE bought_at >= assigned_at
GROUP BY arm
ORDER BY conversion DESC, arm ASC
"""
